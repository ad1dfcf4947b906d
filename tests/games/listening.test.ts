import { expect, test } from 'vitest';
import { playByEar } from '../balance/listeningBot';
import { mainModes, seeds } from '../support/games';

test.each(mainModes)('$name can be won from its cues, and not without them', (game) => {
  const results = (options) => seeds(5).map((seed) => playByEar(game, seed, options));
  const wins = (list) => list.filter(({ outcome }) => outcome === 'won').length;
  const guessed = results({ isDeaf: true });
  expect(wins(results())).toBeGreaterThanOrEqual(4);
  expect(wins(guessed)).toBe(0);
  expect(
    guessed.every(({ moves }) => moves > 10),
    'the deaf bot does play',
  ).toBe(true);
});
