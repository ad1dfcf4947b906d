import { cardAt } from '../../../core/deck';
import type { GameEvent, SeatStanding } from '../../../core/game';
import { SEATS, type Input } from '../../../core/input';
import { itemAt, itemWithId, repeated } from '../../../core/lists';
import { message, type Message } from '../../../core/message';
import { Random } from '../../../core/random';
import { ticksIn } from '../../../core/time';
import type { Contest, Effect, Entrant } from './contest';
import { startRound, stepRound, type Round } from './round';
import { changeIn, type Seating } from './seating';
import { FEWEST_SEATS, LEFT_TO_RIGHT, SEAT_CHARACTERS } from './tuning';
import type { Version } from './versions';

/** What a match is played by. */
export interface Terms {
  version: Version;
  /** Those that may be dealt. */
  contests: readonly Contest[];
  seating: Seating;
  isByEar: boolean;
}

export interface Match {
  seed: number;
  /** Those that are taken, in order. A seat's score is its wins. */
  seats: SeatStanding[];
  /** By seat, its wins when it was last left. They wait for whoever sits there next. */
  winsLeft: number[];
  /** By seat, for the corners' lights. */
  held: boolean[];
  /** Each contest goes through the first four. In a `demo`, the view shows bots playing it. */
  part: 'demo' | 'ready' | 'play' | 'verdict' | 'over';
  /** Ticks into the part, and its length. */
  tick: number;
  ticks: number;
  /** From 1. */
  number: number;
  contest: string;
  /** It is laid out anew whenever the seats change in its demo. */
  round: Round;
}

export type MatchEvent = GameEvent &
  (
    | { type: 'pressed' | 'seated' | 'left'; seat: number }
    | { type: 'effect'; contest: string; effect: Effect; seat: number | undefined }
    | { type: 'demo' | 'ready' | 'play' }
    | { type: 'verdict' | 'over'; seats: readonly number[] }
  );

export function nameOf(seat: number): Message {
  return message(`character.${itemAt(SEAT_CHARACTERS, seat)}`);
}

function deal(contests: readonly Contest[], seed: number, number: number): Contest {
  const shuffle = (lap: number): Contest[] => new Random(seed, `deck ${lap}`).shuffled(contests);
  return cardAt(number - 1, contests.length, shuffle);
}

export function isTrailing(
  { trailing }: Version,
  seats: readonly SeatStanding[],
  { score }: SeatStanding,
): boolean {
  const scores = seats.map((other) => other.score);
  return score === Math.min(...scores) && Math.max(...scores) - score >= trailing.wins;
}

function entrantsOf(version: Version, seats: readonly SeatStanding[]): Entrant[] {
  return LEFT_TO_RIGHT.flatMap((place) => seats.filter(({ seat }) => seat === place)).map(
    (one) => ({
      seat: one.seat,
      help:
        itemAt(version.handicaps, one.handicap) +
        (isTrailing(version, seats, one) ? version.trailing.help : 0),
    }),
  );
}

type Opening = Pick<Match, 'part' | 'tick' | 'ticks' | 'number' | 'contest' | 'round'>;

function opening(terms: Terms, seed: number, seats: Match['seats'], number: number): Opening {
  const { version, contests, isByEar } = terms;
  const { firstDemo, demo, earDemo } = version.seconds;
  const contest = deal(contests, seed, number);
  const whenNew = isByEar ? earDemo : firstDemo;
  return {
    part: 'demo',
    tick: 0,
    ticks: ticksIn(number <= contests.length ? whenNew : demo),
    number,
    contest: contest.id,
    round: startRound(contest, entrantsOf(version, seats), new Random(seed, `round ${number}`)),
  };
}

export function startMatch(terms: Terms, seed: number): Match {
  const seats = terms.seating.flatMap((handicap, seat) =>
    handicap === null ? [] : [{ seat, score: 0, handicap }],
  );
  return {
    seed,
    seats,
    winsLeft: repeated(0, SEATS),
    held: repeated(false, SEATS),
    ...opening(terms, seed, seats, 1),
  };
}

/** A contest that has begun keeps its players, so the change counts from the next. */
function reseat(terms: Terms, match: Match, answer: number): MatchEvent[] {
  const { seat, handicap } = changeIn(answer);
  const others = match.seats.filter((one) => one.seat !== seat);
  const score = match.seats.find((one) => one.seat === seat)?.score ?? itemAt(match.winsLeft, seat);
  const isAllowed =
    handicap === null ? others.length >= FEWEST_SEATS : handicap < terms.version.handicaps.length;
  if (!isAllowed) return [];
  match.winsLeft[seat] = score;
  match.seats =
    handicap === null
      ? others
      : [...others, { seat, score, handicap }].toSorted((a, b) => a.seat - b.seat);
  if (match.part === 'demo')
    match.round = opening(terms, match.seed, match.seats, match.number).round;
  return [{ type: handicap === null ? 'left' : 'seated', seat }];
}

export function leadersOf({ seats }: Match): SeatStanding[] {
  const best = Math.max(...seats.map(({ score }) => score));
  return seats.filter(({ score }) => score === best);
}

function enter(match: Match, part: Match['part'], seconds = 0): void {
  Object.assign(match, { part, tick: 0, ticks: ticksIn(seconds) });
}

function verdictOn([winner, ...more]: readonly SeatStanding[]): Message {
  if (!winner) return message('nobodyWins');
  if (more.length > 0) return message('tie');
  return message('wins', { name: nameOf(winner.seat) });
}

function play({ version, contests }: Terms, match: Match, { buttons = [] }: Input): MatchEvent[] {
  const { round, contest } = match;
  const seatOf = (player = -1): number | undefined => round.entrants[player]?.seat;
  const events = stepRound(itemWithId(contests, contest), round, buttons).map(
    (effect): MatchEvent => ({ type: 'effect', contest, effect, seat: seatOf(effect.player) }),
  );
  if (!round.winners) return events;
  const won = round.winners.map(seatOf);
  const winners = match.seats.filter(({ seat }) => won.includes(seat));
  for (const winner of winners) winner.score++;
  enter(match, 'verdict', version.seconds.verdict);
  const seats = winners.map(({ seat }) => seat);
  return [...events, { type: 'verdict', seats, say: verdictOn(winners) }];
}

/** Those who reach the last win together play on, until one leads alone. */
function moveOn(terms: Terms, match: Match): MatchEvent {
  const { winsNeeded, mostRounds, seconds } = terms.version;
  if (match.part === 'demo') {
    enter(match, 'ready', seconds.ready);
    return { type: 'ready' };
  }
  if (match.part === 'ready') {
    enter(match, 'play');
    return { type: 'play' };
  }
  const leaders = leadersOf(match);
  const isWon = leaders.length === 1 && itemAt(leaders, 0).score >= winsNeeded;
  if (isWon || match.number === mostRounds) {
    enter(match, 'over');
    return { type: 'over', seats: leaders.map(({ seat }) => seat) };
  }
  Object.assign(match, opening(terms, match.seed, match.seats, match.number + 1));
  return { type: 'demo' };
}

export function stepMatch(terms: Terms, match: Match, input: Input): MatchEvent[] {
  if (match.part === 'over') return [];
  const { answer, buttons = [] } = input;
  const events = answer === 0 ? [] : reseat(terms, match, answer);
  for (const { seat, isDown } of buttons) match.held[seat] = isDown;
  for (const { seat } of match.seats)
    if (buttons.some((button) => button.seat === seat && button.isDown))
      events.push({ type: 'pressed', seat });
  if (match.number === 1 && match.part === 'demo' && match.tick === 0)
    events.push({ type: 'demo' });
  match.tick++;
  if (match.part === 'play') events.push(...play(terms, match, input));
  else if (match.tick >= match.ticks) events.push(moveOn(terms, match));
  return events;
}
