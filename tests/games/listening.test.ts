import { expect, test } from 'vitest';
import { playByEar } from '../balance/listeningBot';
import { loadedGames, seeds } from '../support/games';

test.each(loadedGames)(
  '$info.title can be won from its cues, and not without them',
  async (game) => {
    const results = (options) =>
      Promise.all(
        seeds(5).map((seed) =>
          playByEar(game, { seed, mode: game.info.modes[0].id, rules: 1 }, options),
        ),
      );
    const wins = (list) => list.filter(({ outcome }) => outcome === 'won').length;
    const guessed = await results({ isDeaf: true });
    expect(wins(await results())).toBeGreaterThanOrEqual(4);
    expect(wins(guessed)).toBe(0);
    expect(
      guessed.every(({ moves }) => moves > 10),
      'the deaf bot does play',
    ).toBe(true);
  },
);
