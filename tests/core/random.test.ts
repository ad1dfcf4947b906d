import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { log } from '../../src/core/math';
import { Random } from '../../src/core/random';
import { fits, histogram } from '../support/statistics';

const draws = (random, count) => Array.from({ length: count }, () => random.between(0, 1));

test('a seed and a stream fix the sequence, and either one changes it', () => {
  const sequence = draws(new Random(7, 'a'), 5);
  expect(draws(new Random(7, 'a'), 5)).toEqual(sequence);
  expect(draws(new Random(8, 'a'), 5)).not.toEqual(sequence);
  expect(draws(new Random(7, 'b'), 5)).not.toEqual(sequence);
});

test('the first draws of neighbouring seeds are spread evenly', () => {
  const firsts = Array.from({ length: 5000 }, (_, seed) => new Random(seed, 'a').between(0, 1));
  expect(fits(histogram(firsts, 20))).toBe(true);
});

test('a shuffle gives every order equally often', () => {
  const random = new Random(1, 'shuffle');
  const counts = {};
  for (let round = 0; round < 24_000; round++) {
    const order = random.shuffled([1, 2, 3, 4]).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(24);
  expect(fits(Object.values(counts))).toBe(true);
});

test('our logarithm agrees with the engine’s', () => {
  fc.assert(
    fc.property(fc.double({ min: 1e-12, max: 1e6, noNaN: true }), (value) => {
      expect(log(value)).toBeCloseTo(Math.log(value), 12);
    }),
    { seed: 1 },
  );
  expect(() => log(0)).toThrow(RangeError);
});
