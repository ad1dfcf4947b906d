import { itemAt } from '../core/lists';
import { minBy } from '../core/math';
import { hash } from '../core/random';
import { FEWEST_PLAYERS, MOST_TURNS_A_PLAYER, present, type Match, type NextTurn } from './match';
import { placed, type Placed } from './places';

/** A show's every eleventh round is a boss, so after the first lap every fourth is a lap of bosses. */
const ROUNDS_A_LAP = 11 / 4;

export interface PotatoStanding {
  player: number;
  lives: number;
  roundsWon: number;
}

export function livesOf({ lives, turns }: Match, player: number): number {
  return lives - turns.filter((turn) => turn.player === player && turn.score === 0).length;
}

export function survivors(match: Match): number[] {
  return present(match).filter((player) => livesOf(match, player) > 0);
}

function lapsOf({ turns }: Match, player: number): number {
  return turns.filter((turn) => turn.player === player).length;
}

/** Each player has a show of their own, and all in a lap play the same round of theirs. */
function nextInLap(match: Match): NextTurn | null {
  const alive = survivors(match);
  const player = minBy(alive, (one) => lapsOf(match, one));
  if (player === undefined) return null;
  const lap = lapsOf(match, player);
  const isLapBegun = present(match).some((other) => lapsOf(match, other) > lap);
  if (lap === MOST_TURNS_A_PLAYER || (alive.length < FEWEST_PLAYERS && !isLapBegun)) return null;
  const turnsBefore = Math.max(0, Math.round(lap * ROUNDS_A_LAP) - 1);
  return { player, event: 0, seed: hash(`${match.seed}/${player}`), parameters: { turnsBefore } };
}

export function nextPotatoTurn(match: Match): NextTurn | null {
  if (match.hasLaps) return nextInLap(match);
  const { turns, players, seed } = match;
  const alive = survivors(match);
  if (alive.length < FEWEST_PLAYERS || turns.length >= MOST_TURNS_A_PLAYER * players.length)
    return null;
  const last = turns.at(-1)?.player ?? -1;
  return {
    player: alive.find((player) => player > last) ?? itemAt(alive, 0),
    event: 0,
    // One show goes on from hand to hand.
    seed,
    parameters: { turnsBefore: turns.length },
  };
}

/** By lives, then by who lasted longer. Those who dropped out come last. */
export function potatoStandings(match: Match): Placed<PotatoStanding>[] {
  const { players, turns, dropouts } = match;
  const entries = players.map((_, player) => ({
    player,
    lives: livesOf(match, player),
    roundsWon: turns.filter((turn) => turn.player === player && turn.score > 0).length,
  }));
  const lasted = (player: number): number =>
    match.hasLaps ? lapsOf(match, player) : turns.findLastIndex((turn) => turn.player === player);
  return placed(entries, ({ player, lives }) =>
    dropouts.includes(player)
      ? [-1, dropouts.indexOf(player)]
      : [lives, lives > 0 ? 0 : lasted(player)],
  );
}
