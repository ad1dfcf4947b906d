import { expect, test } from 'vitest';
import { BULBS, FeverFrame } from '../../../src/games/shared/view/feverFrame';
import { blindPainter } from '../../support/painter';

/** What is drawn in frames half a second apart, with these shares of the fever left. */
function film(shares, look) {
  const frame = new FeverFrame();
  return shares.map((left) => {
    const marks = [];
    const note = (...mark) => marks.push(mark);
    const field = { width: 1000, height: 1000 };
    const painter = blindPainter({ field, draw: note, pose: note, write: note, ...look });
    frame.draw('Fever!', left, { elapsed: 0.5 }, painter);
    return marks;
  });
}

test('the bulbs that are lit show how much of a fever is left', () => {
  const lit = (marks) => marks.filter(([sprite]) => BULBS.includes(sprite)).length;
  expect(film([1, 0.5, 0.1, 0]).map(lit)).toEqual([80, 40, 8, 0]);
});

test('with reduced motion, nothing of it moves or changes colour', () => {
  const [first, , later] = film([1, 1, 1], { reducesMotion: true });
  expect(later).toEqual(first);
});
