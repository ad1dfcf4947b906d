import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';

// jsdom has no pictures, fonts, scrolling or media queries. Art never arrives, so no canvas ever starts;
// the browser tests cover that side.
HTMLImageElement.prototype.decode = () => new Promise(() => {});
Element.prototype.scrollIntoView = () => {};
document.fonts = { load: () => Promise.resolve([]) };
window.matchMedia = () => Object.assign(new EventTarget(), { matches: false });

afterEach(cleanup);
