import type { Choice, Rules } from '../../../core/game';
import { headingOf, IDLE, steering } from '../../../core/input';
import { message, type Message } from '../../../core/message';
import {
  startGame,
  stepGame,
  type CoinCollectorGame,
  type CollectorEvent,
} from './coinCollectorGame';
import { WAYS } from './grid';
import { isStill } from './player';
import type { Scoring } from './scoring';
import { SQUARE } from './square';
import { statusOf } from './status';
import { PLAYER, type DifficultyId } from './tuning';
import { cellsOf, safeWalk } from './wayfinding';

/** The first thing met by walking straight from a cell. */
function whatLies({ things }: CoinCollectorGame, from: number, x: number, y: number): Message {
  for (let steps = 1; ; steps++) {
    const cell = SQUARE.beside(from, x * steps, y * steps);
    if (cell === undefined) return message(steps === 1 ? 'way.wall' : 'way.clear');
    const thing = things.find((candidate) => cellsOf(candidate, SQUARE).includes(cell));
    if (thing) return message(`way.${thing.kind}`, { steps });
  }
}

function fourWays(game: CoinCollectorGame): Choice[] {
  const here = SQUARE.cellAt(game.player);
  const best = safeWalk(game, SQUARE)?.[0];
  return WAYS.map(({ way, x, y }) => {
    const next = SQUARE.beside(here, x, y);
    const about = whatLies(game, here, x, y);
    if (next === undefined) return { id: way, way, about, input: IDLE, ticks: 1 };
    return {
      id: way,
      way,
      about: next === best ? message('way.best', { ahead: about }) : about,
      isAdvised: next === best,
      input: steering(headingOf(x, y)),
      ticks: SQUARE.stride / PLAYER.speed,
    };
  });
}

export function rulesOn(
  difficulty: DifficultyId,
  scoring: Scoring,
): Rules<CoinCollectorGame, CollectorEvent> {
  return {
    start: (seed) => startGame(seed, difficulty),
    step: stepGame,
    status: (game) => statusOf(game, scoring),
    scene: ({ player, things }) => ({ player, things }),
    choices: (game) =>
      game.readyTicks === 0 && !game.fate && isStill(game.player) ? fourWays(game) : [],
  };
}
