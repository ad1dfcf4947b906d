import { describe, expect, test } from 'vitest';
import { createLevel } from '../../../src/games/coin-drop/rules/level';
import { FIELD, LEVELS } from '../../../src/games/coin-drop/rules/tuning';
import { coinDrop, seeds } from '../../support/games';
import { deviation, fits, histogram, mean } from '../../support/statistics';
import { Table } from '../../support/table';

const NORMAL_SHARES = [0.0214, 0.1359, 0.3413, 0.3413, 0.1359, 0.0214].map(
  (share) => share / 0.9972,
);

describe.each([1, 2, 3])('over 1,000 seeds of level %i', (number) => {
  const levels = seeds(1000).map((seed) => createLevel(seed, number, LEVELS[number - 1]).waiting);
  const coins = levels.flat();
  const pace = 0.88 ** (number - 1);

  test('speeds are Gaussian, 8% about a 1.8 s fall, and within three deviations', () => {
    const meanSpeed = FIELD.height / (1.8 * pace * 60);
    const scores = coins.map(({ vy }) => (vy / meanSpeed - 1) / 0.08);
    expect(mean(scores)).toBeCloseTo(0, 1);
    expect(deviation(scores)).toBeCloseTo(0.987, 1);
    expect(scores.filter((score) => Math.abs(score) > 3)).toEqual([]);
    expect(
      fits(
        histogram(
          scores.map((score) => (score + 3) / 6),
          6,
        ),
        NORMAL_SHARES,
      ),
    ).toBe(true);
  });

  test('places across the top are uniform', () => {
    const shares = coins.map(({ x, radius }) => (x - radius) / (FIELD.width - 2 * radius));
    expect(fits(histogram(shares, 20))).toBe(true);
  });

  test('a Roman coin is as likely at any place in the order', () => {
    const orders = levels.map((level) => level.filter(({ kind }) => kind !== 'clock'));
    const counts = orders[0].map(
      (_, place) => orders.filter((order) => order[place].kind === 'roman').length,
    );
    expect(fits(counts)).toBe(true);
  });

  test('gaps vary, about a mean of 0.45 s at level 1’s pace', () => {
    const gaps = coins.map(({ gap }) => gap / 60 / pace);
    expect(mean(gaps)).toBeCloseTo(0.45, 2);
    expect(deviation(gaps)).toBeGreaterThan(0.1);
  });
});

test('no coin ever pokes out at the top or the sides, where the score area can be', () => {
  const strays = [];
  for (const seed of seeds(200)) {
    const table = new Table(coinDrop, 'classic', seed);
    table.until(() => {
      strays.push(
        ...table.things.filter(({ x, y, radius }) => Math.min(x, y, FIELD.width - x) < radius),
      );
      return table.status.phase === 'over';
    });
  }
  expect(strays).toEqual([]);
});

test('the fit test can fail', () => {
  expect(fits([1000, 1000, 1200])).toBe(false);
});
