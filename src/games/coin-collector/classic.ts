import type { Game } from '../../core/game';
import { createBot } from './bot';
import { rulesOn } from './rules/classic';
import type { CoinCollectorGame, CollectorEvent } from './rules/coinCollectorGame';
import { BY_SECONDS_LEFT, BY_SHARE_LEFT, scoreOf } from './rules/scoring';
import { SQUARE } from './rules/square';
import { MEDALS } from './rules/medals';
import type { DifficultyId } from './rules/tuning';
import { nextWaypoint } from './rules/wayfinding';
import { createView } from './view/view';

export function gameOn(
  difficulty: DifficultyId,
  version: 1 | 2,
): Game<CoinCollectorGame, CollectorEvent> {
  const scoring = version === 1 ? BY_SECONDS_LEFT : BY_SHARE_LEFT;
  const [, , gold] = MEDALS[difficulty];
  const isSplendid = (game: CoinCollectorGame): boolean =>
    scoreOf(game, BY_SHARE_LEFT).score >= gold;
  const rules = rulesOn(difficulty, scoring);
  return {
    ...rules,
    status(game) {
      const status = rules.status(game);
      const isGrand = game.fate === 'won' && isSplendid(game);
      return { ...status, ending: status.ending && { ...status.ending, isGrand } };
    },
    createView: (words) => createView(words, isSplendid),
    createBot,
    waypoint: (game) => nextWaypoint(game, SQUARE),
  };
}
