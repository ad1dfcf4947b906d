import { expect, test } from 'vitest';
import { Particles } from '../../src/graphics/particles';
import { fading } from '../../src/graphics/sprites';
import { blindPainter } from '../support/painter';

function countDrawn(count, isShedding) {
  const particles = new Particles(fading('dollar.svg', 34), 100);
  particles.burst({ x: 500, y: 500 }, { count, speed: 300, seconds: 1 });
  let drawn = 0;
  particles.draw(blindPainter({ isShedding, draw: () => drawn++ }), 0.1);
  return drawn;
}

test('shedding thins a burst to a third, and never to nothing', () => {
  expect([1, 8, 36].map((count) => countDrawn(count, false))).toEqual([1, 8, 36]);
  expect([1, 8, 36].map((count) => countDrawn(count, true))).toEqual([1, 3, 12]);
});
