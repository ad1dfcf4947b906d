import { thingUnder } from '../../../core/aiming';
import type { Point } from '../../../core/geometry';
import { FRACTIONS, placeOf, type Input, type Press } from '../../../core/input';
import { remove } from '../../../core/lists';
import { message, type Message } from '../../../core/message';
import { Random } from '../../../core/random';
import { placeAfter } from '../../../core/scene';
import { secondsShown, TICKS_PER_SECOND } from '../../../core/time';
import { countCases, countTaken, type Counter } from '../../shared/rules/counts';
import { charge } from './charge';
import { countShot } from './counts';
import { drawUpFlock, fly, ticksToEscape, type Target } from './flock';
import {
  EMPTY_SHOT_COST,
  FIELD,
  MISS_COST,
  MISSES_ALLOWED,
  ROUND_TICKS,
  URGENT_SECONDS,
  WARNING_TICKS,
  type Kind,
} from './tuning';

export interface Round {
  tick: number;
  /** Those still to enter, in order. */
  flock: Target[];
  flying: Target[];
  score: number;
  misses: number;
  shots: number;
  hits: number;
  counts: Counter;
}

export type RoundEvent = { say?: Message } & (
  | { type: 'taken' | 'decoyHit'; kind: Kind; at: Point; points: number }
  | { type: 'emptyShot' | 'escaped'; at: Point; cost: number }
  | { type: 'escaping'; at: Point }
  | { type: 'second'; isUrgent: boolean }
  | { type: 'ended'; lasted: boolean; isPerfect: boolean }
);

export function startRound(seed: number): Round {
  const flock = drawUpFlock(new Random(seed, 'flock'));
  return { tick: 0, flock, flying: [], score: 0, misses: 0, shots: 0, hits: 0, counts: {} };
}

export function stepRound(round: Round, { presses }: Input): RoundEvent[] {
  const events: RoundEvent[] = [];
  if (isOver(round)) return events;

  for (const press of presses) events.push(shoot(round, press));
  round.tick++;
  moveTargets(round, events);
  if (round.tick % TICKS_PER_SECOND === 0) events.push(secondPassed(round));
  if (isOver(round)) events.push(end(round));
  return events;
}

function end(round: Round): RoundEvent {
  const lasted = hasLasted(round);
  countCases(round.counts, {
    wins: lasted,
    narrowWins: round.misses === MISSES_ALLOWED - 1,
    winsWithNoEscape: round.misses === 0,
    perfectWins: isPerfect(round),
  });
  return { type: 'ended', lasted, isPerfect: isPerfect(round) };
}

function shoot(round: Round, press: Press): RoundEvent {
  const target = thingUnder(round.flying, press, FIELD);
  round.shots++;
  countShot(round.counts, target);
  if (!target) {
    return { type: 'emptyShot', at: placeOf(press, FIELD), cost: charge(round, EMPTY_SHOT_COST) };
  }

  remove(round.flying, target);
  const { kind, value } = target;
  const at = placeAfter(target, press.fraction / FRACTIONS);
  if (target.role === 'hazard') {
    const cost = charge(round, -value);
    return { type: 'decoyHit', kind, at, points: -cost, say: message('say.decoy', { cost }) };
  }
  round.score += value;
  round.hits++;
  countTaken(round.counts, kind);
  return { type: 'taken', kind, at, points: value };
}

function moveTargets(round: Round, events: RoundEvent[]): void {
  for (const target of round.flying.toReversed()) {
    fly(target);
    const ticksLeft = ticksToEscape(target);
    if (ticksLeft === 0) remove(round.flying, target);
    if (target.role === 'hazard' || !hasLasted(round)) continue;
    if (ticksLeft === WARNING_TICKS) events.push({ type: 'escaping', at: placeAfter(target, 0) });
    if (ticksLeft === 0) events.push(countMiss(round, target));
  }

  const next = round.flock[0]?.entersAt === round.tick ? round.flock.shift() : undefined;
  if (next) round.flying.push(next);
}

function countMiss(round: Round, target: Target): RoundEvent {
  round.misses++;
  const say = message('say.miss', { count: round.misses, limit: MISSES_ALLOWED });
  return { type: 'escaped', at: placeAfter(target, 0), cost: charge(round, MISS_COST), say };
}

function secondPassed(round: Round): RoundEvent {
  const seconds = secondsLeft(round);
  const say =
    seconds === URGENT_SECONDS ? message('say.secondsLeft', { count: seconds }) : undefined;
  return { type: 'second', isUrgent: seconds <= URGENT_SECONDS, say };
}

export function secondsLeft(round: Round): number {
  return secondsShown(ROUND_TICKS - round.tick);
}

export function hasLasted(round: Round): boolean {
  return round.misses < MISSES_ALLOWED;
}

/** Nothing escaped, and every shot took a duck. */
export function isPerfect({ misses, hits, shots }: Round): boolean {
  return misses === 0 && hits === shots;
}

export function isOver(round: Round): boolean {
  return round.tick === ROUND_TICKS || !hasLasted(round);
}
