import { SKILLS } from '../../src/core/bots/bot';
import { IDLE } from '../../src/core/input';
import { microgames, roundOf, winsRound } from '../support/microgames';

/** Yields, for each microgame, the share of rounds that each bot wins, and whether that is on target. */
export function* measureMicrogames(seeds) {
  for (const microgame of microgames) {
    const wins = (skill, tier, pace, options) => {
      const game = roundOf(microgame, tier, pace);
      return (
        (100 * seeds.filter((seed) => winsRound(game, seed, SKILLS[skill], options)).length) /
        seeds.length
      );
    };
    const figures = [
      wins('novice', 1, 1),
      wins('expert', 3, 1),
      wins('novice', 1, 1, { bot: () => IDLE }),
      wins('novice', 3, 1.3),
      wins('regular', 3, 1.8),
      wins('expert', 3, 2.4),
    ];
    const [novice, expert, idle] = figures;
    yield {
      id: microgame.id,
      figures,
      isMet: novice >= 70 && expert >= 80 && idle === (microgame.id === 'resist' ? 100 : 0),
    };
  }
}
