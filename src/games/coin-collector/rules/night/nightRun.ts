import { distance, type Point } from '../../../../core/geometry';
import type { Input } from '../../../../core/input';
import { message } from '../../../../core/message';
import {
  breakCombo,
  createCombo,
  isFever,
  slipCombo,
  tickCombo,
} from '../../../shared/rules/combo';
import { addCounts } from '../../../shared/rules/counts';
import { SQUARE } from '../square';
import { runTimer, secondPassed } from '../timer';
import { calm, moveNightCat } from './cats';
import { countEvent } from './counts';
import { burnFuse, rollCart, sweepLight } from './hazards';
import { createMap } from './maps';
import { createMouse, moveMouse, slipOn } from './mouse';
import { discard, reachFor, rout, snapTrail } from './rewards';
import {
  coinsToOpen,
  type Mishap,
  type NightEvent,
  type NightFate,
  type NightMap,
  type NightRun,
} from './state';
import {
  hurtsWithin,
  isCat,
  isOnTrail,
  type Explosive,
  type NightCat,
  type NightThing,
} from './things';
import {
  CATS,
  CLOCK_TICKS,
  EXPLOSIVE,
  GRACE_TICKS,
  INTRO_TICKS,
  LIVES,
  type NightTable,
} from './tuning';
import { blownOpen, cellsBarring } from './walls';

/** `start` is the number of the first map. */
export function startRun(table: NightTable, seed: number, start: number): NightRun {
  const map = createMap({ table, seed }, start);
  return {
    table,
    seed,
    stage: 'intro',
    stageTicks: INTRO_TICKS.debut,
    map,
    nextMap: null,
    mouse: createMouse(),
    gathered: 0,
    wholeTrails: 0,
    isGateOpen: false,
    timer: {
      ticksAllowed: CLOCK_TICKS,
      ticksLeft: Math.min(CLOCK_TICKS, table.headStartTicks + map.ticksAllowed),
    },
    lives: table.lives ?? LIVES,
    combo: createCombo(),
    ticksSinceReward: 0,
    cheeseTicks: 0,
    score: 0,
    banked: 0,
    mapsCleared: 0,
    startBonus: table.startBonuses[start] ?? 0,
    counts: {},
    fate: null,
  };
}

export function enterMap(run: NightRun, map: NightMap): NightEvent {
  run.map = map;
  run.nextMap = null;
  run.stage = 'intro';
  run.stageTicks = map.plan.debut ? INTRO_TICKS.debut : INTRO_TICKS.usual;
  run.mouse = createMouse();
  run.gathered = 0;
  run.wholeTrails = 0;
  run.isGateOpen = false;
  run.ticksSinceReward = 0;
  run.cheeseTicks = 0;
  return { type: 'mapBegan', number: map.number, place: map.plan.place };
}

export function stepRun(run: NightRun, { steer }: Input): NightEvent[] {
  if (run.fate) return [];
  if (run.stage === 'playing') {
    const events = play(run, steer);
    for (const event of events) countEvent(run, event);
    return events;
  }
  if (--run.stageTicks > 0) return [];
  if (run.nextMap) return [enterMap(run, run.nextMap)];
  run.stage = 'playing';
  return [{ type: 'go' }];
}

function play(run: NightRun, steer: number): NightEvent[] {
  const { mouse, timer, combo } = run;
  const events: NightEvent[] = [];
  let mishap: Mishap | undefined = moveMouse(mouse, steer, run.map.walls) ? 'splash' : undefined;
  if (runTimer(timer)) events.push(secondPassed(timer));
  tickCombo(combo, events);
  if (run.cheeseTicks > 0 && --run.cheeseTicks === 0) endCheese(run, events);
  if (!isFever(combo) && ++run.ticksSinceReward === run.table.patienceTicks) {
    run.ticksSinceReward = 0;
    slipCombo(combo, events);
  }

  // The list is replaced, never changed, when something goes, so this loop meets each thing once.
  const { things } = run.map;
  for (const thing of things) {
    if (run.map.things === things || run.map.things.includes(thing))
      mishap = meet(run, thing, events) ?? mishap;
  }
  if (!run.isGateOpen && coinsToOpen(run) === 0) openGate(run, events);

  // The gate beats a loss on the same tick.
  if (run.stage === 'exit') return events;
  if (mishap && mouse.graceTicks === 0 && !isFever(combo)) hurt(run, mishap, events);
  if (!run.fate && timer.ticksLeft === 0) end(run, 'timeUp', events);
  return events;
}

/** Moves one thing, and settles what passes between it and the mouse. */
function meet(run: NightRun, thing: NightThing, events: NightEvent[]): Mishap | undefined {
  const { mouse } = run;
  if (isCat(thing)) return meetCat(run, thing, events);
  if (thing.kind === 'cart') {
    rollCart(thing, events);
    return distance(mouse, thing) < hurtsWithin(mouse, thing) ? 'cart' : undefined;
  }
  if (thing.kind === 'searchlight')
    return sweepLight(thing, mouse, run.map.walls, events) ? 'searchlight' : undefined;
  if (thing.kind === 'explosive')
    return burnFuse(thing, mouse, events) ? explode(run, thing, events) : undefined;
  if (thing.kind === 'slick') slipOn(thing, mouse, run.map.walls, events);
  else reachFor(run, thing, events);
  return undefined;
}

function meetCat(run: NightRun, cat: NightCat, events: NightEvent[]): Mishap | undefined {
  const { mouse } = run;
  moveNightCat(cat, mouse, run.map.walls, events);
  const gap = distance(mouse, cat);
  if (cat.mood === 'fleeing') {
    if (gap > mouse.radius + cat.radius) return undefined;
    addCounts(run.counts, { catsCaught: 1 });
    rout(run, cat, events);
    return undefined;
  }
  if (cat.mood === 'recovering' || gap >= hurtsWithin(mouse, cat)) return undefined;
  // It stops to gloat, or it would still be on top of the mouse when the grace ran out.
  calm(cat, GRACE_TICKS + CATS.recoveryTicks);
  return 'cat';
}

function explode(run: NightRun, explosive: Explosive, events: NightEvent[]): Mishap | undefined {
  const { map, table } = run;
  const isNear = (place: Point): boolean => distance(place, explosive) < EXPLOSIVE.blastRadius;
  const rubble = cellsBarring(map.walls, 'cat')
    .map((cell) => SQUARE.centreOf(cell))
    .filter(isNear);
  events.push({ type: 'blast', at: { x: explosive.x, y: explosive.y }, rubble });
  map.walls = blownOpen(map.walls, explosive, EXPLOSIVE.blastRadius);
  const caught = map.things.filter(isNear);
  addCounts(run.counts, { catsBlasted: caught.filter(isCat).length });
  for (const thing of caught) {
    if (isCat(thing)) rout(run, thing, events);
    else if (thing === explosive || (thing.role === 'reward' && thing.kind !== 'gate'))
      discard(run, thing);
    if (thing.kind === 'coin' && table.countsBlownCoins) run.gathered++;
  }
  const oneATrail = new Map(caught.filter(isOnTrail).map((coin) => [coin.trail, coin]));
  for (const coin of oneATrail.values()) snapTrail(run, coin, events);
  return isNear(run.mouse) ? 'explosive' : undefined;
}

function endCheese(run: NightRun, events: NightEvent[]): void {
  for (const cat of run.map.things.filter(isCat)) calm(cat, CATS.recoveryTicks);
  events.push({ type: 'cheeseEnded', say: message('say.cheeseEnded') });
}

function openGate(run: NightRun, events: NightEvent[]): void {
  const { gate, things } = run.map;
  run.isGateOpen = true;
  run.map.things = [...things, gate];
  events.push({ type: 'gateOpened', at: { x: gate.x, y: gate.y }, say: message('say.gateOpened') });
}

function hurt(run: NightRun, kind: Mishap, events: NightEvent[]): void {
  const { mouse } = run;
  const lives = --run.lives;
  mouse.graceTicks = GRACE_TICKS;
  events.push({
    type: 'hurt',
    kind,
    at: { x: mouse.x, y: mouse.y },
    say: lives > 0 ? message('say.hurt', { lives }) : undefined,
  });
  breakCombo(run.combo, events);
  if (lives === 0) end(run, kind, events);
}

function end(run: NightRun, fate: NightFate, events: NightEvent[]): void {
  run.fate = fate;
  events.push({ type: 'ended', fate });
}
