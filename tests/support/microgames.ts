import { autoplay } from '../../src/core/bots/autoplay';
import { ACTS } from '../../src/games/prime-time/game';
import { rulesOf } from '../../src/games/prime-time/rules/rules';
import { gameOf } from './games';

export const microgames = ACTS.map(({ rules }) => rules);

/** A show of just one round. */
export function roundOf(microgame, tier, pace = 1) {
  const format = { rounds: 1, planOf: () => ({ microgame, tier, pace }) };
  return { ...gameOf('prime-time', 'turn'), ...rulesOf({ format, microgames }) };
}

export function winsRound(game, seed, skill, options) {
  return autoplay(game, seed, skill, options).simulation.status.total === 1;
}
