import { nextPotatoTurn } from './hotPotato';
import type { Match, NextTurn } from './match';
import { nextTournamentTurn } from './tournament';

/** The turn that is in play or comes next. There is none once the match is over. */
export function nextTurn(match: Match): NextTurn | null {
  return match.format === 'potato' ? nextPotatoTurn(match) : nextTournamentTurn(match);
}

/** Begins the next turn, or notes its score so far. From here on it cannot be taken again. */
export function scoreTurn(match: Match, score: number): Match {
  const next = nextTurn(match);
  if (!next || match.inPlay?.score === score) return match;
  return { ...match, inPlay: { player: next.player, event: next.event, score } };
}
