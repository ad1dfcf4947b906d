import { itemAt } from '../core/lists';
import { hash } from '../core/random';
import { FEWEST_PLAYERS, present, type Match, type NextTurn, type Turn } from './match';
import { placed, type Placed } from './places';

const POINTS_BY_PLACE = [10, 7, 5, 4, 3, 2, 1, 0];

export interface TournamentStanding {
  player: number;
  points: number;
  wins: number;
}

/** In their order. Each event is opened by the next player along. */
function stillToPlay(match: Match, event: number): number[] {
  const count = match.players.length;
  const waitOf = (player: number): number => (player + count - (event % count)) % count;
  return present(match)
    .filter((player) => !match.turns.some((turn) => turn.event === event && turn.player === player))
    .toSorted((one, other) => waitOf(one) - waitOf(other));
}

export function eventsFinished(match: Match): number {
  const open = match.events.findIndex((_, event) => stillToPlay(match, event).length > 0);
  return open < 0 ? match.events.length : open;
}

export function nextTournamentTurn(match: Match): NextTurn | null {
  const event = eventsFinished(match);
  if (event === match.events.length || present(match).length < FEWEST_PLAYERS) return null;
  const player = itemAt(stillToPlay(match, event), 0);
  // A seed of one's own, so that watching an earlier turn gives nothing away.
  return { player, event, seed: hash(`${match.seed}/${event}/${player}`) };
}

/** Equal scores share the better place and its points. */
export function eventResults(match: Match, event: number): Placed<Turn & { points: number }>[] {
  const turns = match.turns.filter((turn) => turn.event === event);
  return placed(turns, ({ score }) => [score]).map((turn) => ({
    ...turn,
    points: itemAt(POINTS_BY_PLACE, turn.place - 1),
  }));
}

/** After so many events: by points, then by events won. Those who dropped out come last. */
export function tournamentStandings(
  match: Match,
  events = eventsFinished(match),
): Placed<TournamentStanding>[] {
  const results = match.events.slice(0, events).flatMap((_, event) => eventResults(match, event));
  const entries = match.players.map((_, player) => {
    const own = results.filter((result) => result.player === player);
    return {
      player,
      points: own.reduce((sum, { points }) => sum + points, 0),
      wins: own.filter(({ place }) => place === 1).length,
    };
  });
  return placed(entries, ({ player, points, wins }) => [
    Number(!match.dropouts.includes(player)),
    points,
    wins,
  ]);
}
