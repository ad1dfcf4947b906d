import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';
import { installHandClock } from './handClock.js';
import { rememberedStyle } from './rememberedStyle.js';

vi.stubEnv('SSR', false);

// jsdom has no canvas, pictures, fonts, scrolling or media queries. Runs are played by their real
// rules and loop, and not drawn; the browser tests cover that side.
vi.mock('../../src/runtime/display', () => import('./blindDisplay'));
HTMLImageElement.prototype.decode = () => Promise.resolve();
Element.prototype.scrollIntoView = () => {};
document.fonts = { load: () => Promise.resolve([]) };
document.hasFocus = () => true;
window.matchMedia = () => Object.assign(new EventTarget(), { matches: false });
window.getComputedStyle = rememberedStyle;
installHandClock();

afterEach(cleanup);

// Nor has it modal dialogs.
const openers = new WeakMap();
Element.prototype.scrollTo = () => {};
HTMLDialogElement.prototype.showModal = function () {
  openers.set(this, document.activeElement);
  this.open = true;
  this.querySelector('[autofocus]').focus();
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
  openers.get(this).focus();
};

// Its matches for a list of selectors can come selector by selector, and not in the page's order.
HTMLDialogElement.prototype.querySelectorAll = function (selectors) {
  const all = Element.prototype.querySelectorAll.call(this, '*');
  return [...all].filter((element) => element.matches(selectors));
};
