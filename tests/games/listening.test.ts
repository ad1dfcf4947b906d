import { expect, test } from 'vitest';
import { playByEar } from '../balance/listeningBot';
import { loadedGames, seeds } from '../support/games';

test.each(loadedGames)(
  '$info.title can be won from its cues, and not without them',
  async (game) => {
    const outcomes = (options) =>
      Promise.all(
        seeds(5).map(
          async (seed) =>
            (await playByEar(game, { seed, mode: game.info.modes[0].id, rules: 1 }, options))
              .outcome,
        ),
      );
    expect((await outcomes()).filter((outcome) => outcome === 'won').length).toBeGreaterThanOrEqual(
      4,
    );
    expect(await outcomes({ isDeaf: true })).not.toContain('won');
  },
);
