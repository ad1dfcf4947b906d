// A map is proved winnable by a way through it, found by search and played on the real rules with all
// that moves. The search shares nothing with the generator, nor with the bot.
import { steering } from '../../src/core/input';
import { createMap } from '../../src/games/coin-collector/rules/night/maps';
import { enterMap, startRun, stepRun } from '../../src/games/coin-collector/rules/night/nightRun';

const ARROWS = [0, 4, 8, 12, 16, 20, 24, 28].map(steering);
/** It changes keys no more than five times a second. */
const HOLD_TICKS = 12;
const SAFE_START = 150;
const BEAM_WIDTHS = [3, 16, 120, 300];

const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** The worst way to arrive: one life, no combo, and only the time that this map adds. */
export function arriveAt(seed, number) {
  const run = startRun(seed);
  enterMap(run, createMap(seed, number));
  run.timer.ticksLeft = run.map.ticksAllowed;
  return Object.assign(run, { stage: 'playing', lives: 1, mapsCleared: number - 1 });
}

function held(from, input) {
  const run = {
    ...from,
    mouse: { ...from.mouse },
    timer: { ...from.timer },
    // With no streak, no fever can help it.
    combo: { ...from.combo, streak: 0 },
    map: { ...from.map, things: from.map.things.map((thing) => ({ ...thing })) },
  };
  for (let tick = 0; tick < HOLD_TICKS && run.stage === 'playing'; tick++) stepRun(run, input);
  return run;
}

function remoteness({ mouse, map, isGateOpen, coinsLeft }) {
  if (isGateOpen) return gap(mouse, map.gate);
  const coins = map.things.filter(({ kind }) => kind === 'coin');
  return 1000 * coinsLeft + Math.min(...coins.map((coin) => gap(mouse, coin)));
}

function canClear(start, width) {
  for (let beam = [start]; beam.length > 0;) {
    const next = beam
      .flatMap((run) => ARROWS.map((input) => held(run, input)))
      .filter(({ fate }) => !fate);
    if (next.some(({ stage }) => stage === 'exit')) return true;
    const byPlace = new Map();
    for (const { run } of next
      .map((one) => ({ run: one, cost: remoteness(one) }))
      .toSorted((one, other) => one.cost - other.cost)) {
      const place = [Math.round(run.mouse.x / 40), Math.round(run.mouse.y / 40)].join();
      if (!byPlace.has(place)) byPlace.set(place, run);
    }
    beam = [...byPlace.values()].slice(0, width);
  }
  return false;
}

/** What is wrong with the map of a run that has just arrived; nothing, for a good one. */
export function faultsOnArrival(run) {
  const { mouse, map } = run;
  const fixed = [...map.things, map.gate].filter(
    ({ kind }) => !['cart', 'searchlight'].includes(kind),
  );
  const overlaps = (one, other) => one !== other && gap(one, other) < one.radius + other.radius;
  const isOutside = ({ x, y, radius }) => Math.min(x, y) < radius || Math.max(x, y) > 1000 - radius;
  return [
    fixed.some((one) => fixed.some((other) => overlaps(one, other))) && 'overlap',
    fixed.some(isOutside) && 'outside the field',
    map.things.some(
      (thing) => thing.role === 'hazard' && gap(mouse, thing) < SAFE_START + thing.radius,
    ) && 'unsafe start',
    !BEAM_WIDTHS.some((width) => canClear(run, width)) && 'cannot be cleared in time',
  ].filter(Boolean);
}

export function faultsInNightMap(seed, number) {
  return faultsOnArrival(arriveAt(seed, number));
}
