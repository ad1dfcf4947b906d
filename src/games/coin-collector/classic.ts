import type { Game } from '../../core/game';
import { createBot } from './bot';
import { rulesOn } from './rules/classic';
import type { CoinCollectorGame, CollectorEvent } from './rules/coinCollectorGame';
import { SQUARE } from './rules/square';
import type { DifficultyId } from './rules/tuning';
import { nextWaypoint } from './rules/wayfinding';
import { createView } from './view/view';

export function gameOn(difficulty: DifficultyId): Game<CoinCollectorGame, CollectorEvent> {
  return {
    ...rulesOn(difficulty),
    createView,
    createBot,
    waypoint: (game) => nextWaypoint(game, SQUARE),
  };
}
