// A map is proved winnable by a way through it, found by search and played on the real rules with all
// that moves. The search shares nothing with the generator, nor with the bot.
import { steering } from '../../src/core/input';
import { startRun, stepRun } from '../../src/games/coin-collector/rules/night/nightRun';
import { VERSION_2 } from '../../src/games/coin-collector/rules/night/version2';

const ARROWS = [0, 4, 8, 12, 16, 20, 24, 28].map(steering);
/** It changes keys no more than five times a second. */
const HOLD_TICKS = 12;
const SAFE_START = 150;
const BEAM_WIDTHS = [3, 16, 120, 300];

const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** The worst way to arrive: one life, no combo, and only the time that this map adds. */
export function arriveAt(seed, number, table = VERSION_2) {
  const run = startRun(table, seed, number);
  run.timer.ticksLeft = run.map.ticksAllowed;
  return Object.assign(run, { stage: 'playing', lives: 1 });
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

const SIDE = 11;
const lineOf = (place) => Math.round((place - 75) / 85);
const cellOf = ({ x, y }) => lineOf(y) * SIDE + lineOf(x);
const middleOf = (cell) => ({ x: 75 + 85 * (cell % SIDE), y: 75 + 85 * Math.floor(cell / SIDE) });

/** By a flood from the mouse: how far it must walk to each cell, round the walls. */
function walksOf({ mouse, map }) {
  const start = cellOf(mouse);
  const walks = new Map([[start, 0]]);
  for (const [cell, walk] of walks) {
    const column = cell % SIDE;
    const beside = [
      cell - SIDE,
      cell + SIDE,
      column > 0 ? cell - 1 : -1,
      column < SIDE - 1 ? cell + 1 : -1,
    ];
    for (const next of beside)
      if (next >= 0 && next < SIDE * SIDE && map.walls[next] !== '#' && !walks.has(next))
        walks.set(next, cell === start ? gap(mouse, middleOf(next)) : walk + 85);
  }
  return walks;
}

function remoteness(run) {
  const { map, isGateOpen, gathered } = run;
  const walks = walksOf(run);
  const goals = isGateOpen ? [map.gate] : map.things.filter(({ kind }) => kind === 'coin');
  const toGo = Math.min(...goals.map((goal) => walks.get(cellOf(goal)) ?? 1e5));
  return toGo + (isGateOpen ? 0 : 2000 * (28 - gathered));
}

function canClear(start, width) {
  for (let beam = [start]; beam.length > 0;) {
    const next = beam
      .flatMap((run) => ARROWS.map((input) => held(run, input)))
      // A life that is won on the way is no help either.
      .filter(({ fate, mouse }) => !fate && mouse.graceTicks === 0);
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
  const walks = walksOf(run);
  return [
    fixed.some((thing) => !isOutside(thing) && !walks.has(cellOf(thing))) && 'walled in',
    fixed.some((one) => fixed.some((other) => overlaps(one, other))) && 'overlap',
    fixed.some(isOutside) && 'outside the field',
    map.things.some(
      (thing) => thing.role === 'hazard' && gap(mouse, thing) < SAFE_START + thing.radius,
    ) && 'unsafe start',
    !BEAM_WIDTHS.some((width) => canClear(run, width)) && 'cannot be cleared in time',
  ].filter(Boolean);
}

export function faultsInNightMap(seed, number, table) {
  return faultsOnArrival(arriveAt(seed, number, table));
}
