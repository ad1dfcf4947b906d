import { autoplay } from '../../src/core/bots/autoplay';
import { gameIn } from '../../src/games/prime-time/game';
import { REPERTOIRE } from '../../src/games/prime-time/repertoire';
import { rulesOf } from '../../src/games/prime-time/rules/rules';
import { VERSION_2 } from '../../src/games/prime-time/rules/versions';
import { gameOf } from './games';

export const microgames = REPERTOIRE.map(({ rules }) => rules);

/** A show of just one round. */
export function roundOf(microgame, tier, pace = 1) {
  const format = { ...VERSION_2.formats.classic, lives: undefined, rounds: 1 };
  const planOf = () => ({ microgame, tier, pace });
  const alone = gameIn('turn', { ...VERSION_2, microgames: [microgame.id] });
  return { ...gameOf('prime-time', 'turn'), ...alone, ...rulesOf({ format, microgames, planOf }) };
}

export function winsRound(game, seed, skill, options) {
  return autoplay(game, seed, skill, options).simulation.status.total === 1;
}
