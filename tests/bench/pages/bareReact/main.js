import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

const link = createElement('a', { href: '#/play' }, 'New Game');
createRoot(document.querySelector('#root')).render(createElement('nav', null, link));
void navigator.serviceWorker.register('./sw.js');
