import type { Choice, Rules } from '../../../core/game';
import { headingOf, IDLE, steering } from '../../../core/input';
import { message } from '../../../core/message';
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

/** The first thing met by walking straight from a cell, and whether the next step runs into it. */
function whatLies(
  { things }: CoinCollectorGame,
  from: number,
  x: number,
  y: number,
): Pick<Choice, 'about' | 'tone'> {
  for (let steps = 1; ; steps++) {
    const cell = SQUARE.beside(from, x * steps, y * steps);
    if (cell === undefined)
      return steps === 1
        ? { about: message('way.wall'), tone: 'idle' }
        : { about: message('way.clear') };
    const thing = things.find((candidate) => cellsOf(candidate, SQUARE).includes(cell));
    if (!thing) continue;
    const isHarmful = steps === 1 && thing.role === 'hazard';
    return {
      about: message(`way.${thing.kind}`, { steps }),
      tone: isHarmful ? 'harmful' : undefined,
    };
  }
}

function fourWays(game: CoinCollectorGame): Choice[] {
  const here = SQUARE.cellAt(game.player);
  const best = safeWalk(game, SQUARE)?.[0];
  return WAYS.map(({ way, x, y }): Choice => {
    const next = SQUARE.beside(here, x, y);
    const choice = { id: way, way, ...whatLies(game, here, x, y) };
    if (next === undefined) return { ...choice, input: IDLE, ticks: 1 };
    const step = {
      ...choice,
      input: steering(headingOf(x, y)),
      ticks: SQUARE.stride / PLAYER.speed,
    };
    if (next !== best) return step;
    const about = message('way.best', { ahead: choice.about });
    return { ...step, about, tone: 'good', isAdvised: true };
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
