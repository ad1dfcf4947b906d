import { distance, type Point } from '../../../../core/geometry';
import { message } from '../../../../core/message';
import { extendCombo, isFever, multiplierOf } from '../../../shared/rules/combo';
import { addCounts, countTaken } from '../../../shared/rules/counts';
import { secondsLeft, type Timer } from '../timer';
import { scare } from './cats';
import { createMap } from './maps';
import type { NightEvent, NightRun } from './state';
import {
  isCat,
  isOnTrail,
  type Loot,
  type NightCat,
  type NightThing,
  type TrailCoin,
} from './things';
import { breakTrail, coinsOn, isOutOfTurn, passTurn } from './trails';
import {
  CHEESE_TICKS,
  CLOCK_TICKS,
  EXIT_TICKS,
  FEVER,
  LIVES,
  LOOT,
  OVERTIME,
  POINTS,
  TRAIL,
} from './tuning';

export function discard(run: NightRun, thing: NightThing): void {
  run.map.things = run.map.things.filter((other) => other !== thing);
}

/** Pays for a reward, by the combo that it extends. */
function earn(run: NightRun, value: number, events: NightEvent[]): number {
  const factor = isFever(run.combo) ? FEVER.factor : 1;
  const points = value * factor * extendCombo(run.combo, events);
  run.score += points;
  run.ticksSinceReward = 0;
  return points;
}

export function rout(run: NightRun, cat: NightCat, events: NightEvent[]): void {
  discard(run, cat);
  events.push({
    type: 'catRouted',
    at: { x: cat.x, y: cat.y },
    points: earn(run, POINTS.cat, events),
  });
}

function isTreasure({ kind }: Loot): boolean {
  return kind === 'coin' || kind === 'gem';
}

/** In a fever, coins and gems come from much further off, but never so as to break a trail. */
function reachOf({ mouse, combo }: NightRun, loot: Loot): number {
  const touching = mouse.radius + loot.radius;
  if (!isTreasure(loot) || isOutOfTurn(loot)) return touching;
  if (isFever(combo)) return FEVER.reach;
  return isOnTrail(loot) ? TRAIL.reach : touching;
}

/** Takes the loot if it is within reach. */
export function reachFor(run: NightRun, loot: Loot, events: NightEvent[]): void {
  const { mouse, combo } = run;
  const { kind } = loot;
  if (distance(mouse, loot) > reachOf(run, loot)) return;
  const at = { x: loot.x, y: loot.y };
  if (kind === 'gate') {
    leave(run, at, events);
    return;
  }

  discard(run, loot);
  countTaken(run.counts, kind);
  if (kind === 'coin') run.gathered++;
  const value = isOutOfTurn(loot) ? LOOT.coin.value : loot.value;
  const factor = isTreasure(loot) && run.isGateOpen ? OVERTIME.factor : 1;
  events.push({
    type: 'taken',
    kind,
    at,
    points: earn(run, value * factor, events),
    seconds: kind === 'gem' ? topUp(run.timer, run.table.gemTicks) : 0,
    streak: combo.streak,
    turn: isOnTrail(loot) && loot.isDue ? loot.turn : undefined,
    say: kind === 'cheese' ? message('say.cheese') : undefined,
  });
  if (isOnTrail(loot)) followTrail(run, loot, events);
  if (kind === 'cheese') {
    run.cheeseTicks = CHEESE_TICKS;
    for (const cat of run.map.things.filter(isCat)) scare(cat);
  } else if (++mouse.collected === run.map.treasures) {
    const points = award(run, POINTS.sweep);
    const seconds = topUp(run.timer, OVERTIME.sweepTicks);
    events.push({ type: 'swept', at, points, seconds, say: message('say.swept') });
  }
}

/** For a coin that has just gone out of its turn, or in a blast. */
export function snapTrail(
  { map }: NightRun,
  { x, y, trail }: TrailCoin,
  events: NightEvent[],
): void {
  const rest = coinsOn(map.things, trail).map((coin) => ({ x: coin.x, y: coin.y }));
  breakTrail(map, trail);
  events.push({ type: 'trailBroken', at: { x, y }, rest, say: message('say.trailBroken') });
}

function followTrail(run: NightRun, coin: TrailCoin, events: NightEvent[]): void {
  if (!coin.isDue) {
    snapTrail(run, coin, events);
    return;
  }
  if (passTurn(run.map, coin.trail)) return;
  const at = { x: coin.x, y: coin.y };
  const points = award(run, TRAIL.points);
  const seconds = topUp(run.timer, TRAIL.ticks);
  addCounts(run.counts, { trails: 1 });
  events.push({ type: 'trailEnded', at, points, seconds, say: message('say.trailEnded') });
  if (++run.wholeTrails === run.table.trails?.length && run.lives < (run.table.lives ?? LIVES)) {
    run.lives++;
    events.push({ type: 'lifeWon', at, say: message('say.lifeWon') });
  }
}

/** Pays a bonus, by the combo as it stands. */
function award(run: NightRun, value: number): number {
  const points = value * multiplierOf(run.combo);
  run.score += points;
  return points;
}

/** Returns the seconds that the clock had room for. */
function topUp(timer: Timer, ticks: number): number {
  const before = secondsLeft(timer);
  timer.ticksLeft = Math.min(CLOCK_TICKS, timer.ticksLeft + ticks);
  return secondsLeft(timer) - before;
}

function leave(run: NightRun, at: Point, events: NightEvent[]): void {
  run.nextMap = createMap(run, run.map.number + 1);
  run.stage = 'exit';
  run.stageTicks = EXIT_TICKS;
  run.mapsCleared++;
  const points = award(run, run.table.gatePoints * run.map.number);
  if (run.startBonus > 0) events.push({ type: 'startPaid', points: run.startBonus });
  run.score += run.startBonus;
  run.startBonus = 0;
  run.banked = run.score;
  events.push({ type: 'cleared', at, points, seconds: topUp(run.timer, run.nextMap.ticksAllowed) });
}
