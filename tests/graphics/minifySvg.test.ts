import { expect, test } from 'vitest';
import { minifySvg } from '../../scripts/buildPlugins.js';

test('a shared part with no outline gains none from the group that uses it', () => {
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
    <defs><g id="lamp"><circle r="4" stroke="none"/><path d="M0 0h3v3z"/></g></defs>
    <g stroke="#000"><use href="#lamp"/><use href="#lamp" x="5"/></g>
  </svg>`;
  expect(minifySvg(picture)).toMatch(/<circle[^>]* stroke="none"/);
});
