import { expect, test } from 'vitest';
import { playByEar } from '../balance/listeningBot';
import { gameOf, mainModes, seeds } from '../support/games';

test.each(mainModes.filter(({ info }) => !info.isEndless))(
  '$name can be won from its cues, and not without them',
  (game) => {
    const results = (options) => seeds(5).map((seed) => playByEar(game, seed, options));
    const wins = (list) => list.filter(({ outcome }) => outcome === 'won').length;
    const guessed = results({ isDeaf: true });
    expect(wins(results())).toBeGreaterThanOrEqual(4);
    expect(wins(guessed)).toBe(0);
    expect(
      guessed.every(({ moves }) => moves > 10),
      'the deaf bot does play',
    ).toBe(true);
  },
);

test('Prime Time’s daily show goes far better by ear than by guesses', () => {
  const won = (options) =>
    seeds(4).reduce(
      (sum, seed) => sum + playByEar(gameOf('prime-time', 'daily'), seed, options).score,
      0,
    );
  expect(won()).toBeGreaterThan(4 * 8);
  expect(won({ isDeaf: true })).toBeLessThan(4 * 4);
});
