import { distance } from '../../../../core/geometry';
import { HEADINGS, vectorOf } from '../../../../core/input';
import { itemAt } from '../../../../core/lists';
import { Random } from '../../../../core/random';
import { TICKS_PER_SECOND, ticksIn } from '../../../../core/time';
import { WAYS } from '../grid';
import { SQUARE } from '../square';
import { FIELD, PLAYER } from '../tuning';
import { createCat } from './cats';
import { cellsAround, cellsBeside, isInner, MapDraft, rowOf } from './draft';
import { ENTRY_CELL } from './mouse';
import type { NightMap, NightRun } from './state';
import { createLoot, hazardAt, isCart, type Cart } from './things';
import { layTrails, outlastsBlasts, stepsAlongTrails } from './trailLaying';
import {
  CART,
  COINS_A_MAP,
  COINS_TO_SPARE,
  EXPLOSIVE,
  FOLLOWER,
  PATROLLER,
  planOf,
  SEARCHLIGHT,
  SLICK,
  type HazardKind,
  type MapPlan,
  type NightTable,
} from './tuning';
import { bars, mirrored, WALL, type Walls } from './walls';

const ENTRY = SQUARE.centreOf(ENTRY_CELL);
const IDS_A_MAP = 100;
const GEMS = 3;
const RING_COINS = 8;

interface Site {
  draft: MapDraft;
  /** Loose coins keep out of harm's way, or ring it. Trails lead right through it. */
  hasTrails: boolean;
  pace: number;
  dozeTicks: number;
}

function isBeyond(cell: number, cells: number): boolean {
  return distance(ENTRY, SQUARE.centreOf(cell)) >= cells * SQUARE.stride;
}

function beatFrom(cell: number, across: number): (number | undefined)[] {
  return Array.from({ length: PATROLLER.beatCells }, (_, step) =>
    SQUARE.beside(cell, across * step, (1 - across) * step),
  );
}

/** Each adds one hazard, and returns the cells at its mercy where a gem could lie. */
const BUILDERS: Readonly<Record<HazardKind, (site: Site) => number[]>> = {
  explosive({ draft, hasTrails }) {
    const isByWall = (cell: number): boolean =>
      cellsBeside(cell).some((next) => draft.walls[next] === WALL);
    const hub = hasTrails
      ? draft.find((cell) => isInner(cell, 1) && isBeyond(cell, 4) && isByWall(cell))
      : draft.addRing((cell) => isBeyond(cell, 4));
    const body = hazardAt(draft.nextId(), SQUARE.centreOf(hub), EXPLOSIVE.radius);
    draft.addHazard({ ...body, kind: 'explosive', fuseTicks: 0 }, [hub]);
    return cellsAround(hub);
  },

  cart({ draft, pace }) {
    const { random, things } = draft;
    const carts = things.filter(isCart);
    const isClear = (cell: number): boolean =>
      !draft.walls
        .slice(rowOf(cell) * SQUARE.side, (rowOf(cell) + 1) * SQUARE.side)
        .includes(WALL) &&
      carts.every(({ y }) => Math.abs(y - SQUARE.centreOf(cell).y) > 2 * SQUARE.stride);
    const row = rowOf(draft.find((cell) => isInner(cell, 2) && isBeyond(cell, 2) && isClear(cell)));
    const { y } = SQUARE.centreOf(row * SQUARE.side);
    const x = random.pick(CART.ends);
    const cart: Cart = {
      ...hazardAt(draft.nextId(), { x, y }, CART.radius),
      kind: 'cart',
      ticksLeft: CART.bellTicks + 1 + carts.length * CART.restTicks,
      speed: CART.speed * pace,
      goal: { x: FIELD.width - x, y },
    };
    draft.addHazard(cart, []);
    return SQUARE.cells.filter((cell) => rowOf(cell) === row && isInner(cell, 2));
  },

  searchlight({ draft, pace }) {
    const { random, things } = draft;
    const isApart = (cell: number): boolean =>
      things.every(
        (thing) =>
          thing.kind !== 'searchlight' ||
          distance(thing.hub, SQUARE.centreOf(cell)) > 2.5 * SEARCHLIGHT.orbit,
      );
    const cell = draft.find((place) => isInner(place, 2) && isBeyond(place, 5) && isApart(place));
    const hub = SQUARE.centreOf(cell);
    const { x, y } = vectorOf(random.below(HEADINGS));
    const { orbit, radius, speed } = SEARCHLIGHT;
    const body = hazardAt(draft.nextId(), { x: hub.x + x * orbit, y: hub.y + y * orbit }, radius);
    const turn = (random.pick([-1, 1]) * speed * pace) / (2 * orbit);
    draft.addHazard({ ...body, kind: 'searchlight', hub, turn, glareTicks: 0 }, []);
    return WAYS.flatMap((way) => SQUARE.beside(cell, 2 * way.x, 2 * way.y) ?? []);
  },

  patroller({ draft, hasTrails, pace, dozeTicks }) {
    const across = draft.random.below(2);
    // Two beats side by side would be too much to read where a trail leads through them.
    const isApart = (cell: number): boolean =>
      !hasTrails || [cell, ...cellsBeside(cell)].every((near) => !draft.beats.has(near));
    const first = draft.find((start) =>
      beatFrom(start, across).every(
        (cell) => draft.isFree(cell) && isApart(cell) && isInner(cell, 1) && isBeyond(cell, 2.5),
      ),
    );
    const beat = beatFrom(first, across).filter((cell) => cell !== undefined);
    const ends = draft.random.shuffled([first, itemAt(beat, beat.length - 1)]);
    const [home, goal] = [SQUARE.centreOf(itemAt(ends, 0)), SQUARE.centreOf(itemAt(ends, 1))];
    // There is no getting past it in an alley.
    const isAlley = (cell: number): boolean =>
      [-1, 1].every((side) =>
        bars(draft.walls, SQUARE.beside(cell, (1 - across) * side, across * side), 'mouse'),
      );
    const cat = createCat('patroller', draft.nextId(), { home, goal }, pace, dozeTicks);
    draft.addHazard(cat, hasTrails ? beat.filter(isAlley) : beat);
    draft.claim([itemAt(ends, 0), itemAt(beat, 2)]);
    for (const cell of beat) draft.beats.add(cell);
    return [itemAt(beat, 2)];
  },

  ambusher({ draft, pace, dozeTicks }) {
    const cell = draft.find(
      (place) => isInner(place, 1) && isBeyond(place, 4) && !draft.beats.has(place),
    );
    const home = SQUARE.centreOf(cell);
    draft.addHazard(createCat('ambusher', draft.nextId(), { home }, pace, dozeTicks), [cell]);
    return cellsAround(cell);
  },

  slick({ draft }) {
    const { blocked, walls } = draft;
    const cell = draft.find(
      (place) =>
        isInner(place, 2) &&
        isBeyond(place, 3) &&
        !cellsAround(place).some((next) => blocked.has(next) && walls[next] !== WALL),
    );
    const body = hazardAt(draft.nextId(), SQUARE.centreOf(cell), SLICK.radius);
    draft.addHazard({ ...body, kind: 'slick' }, [cell]);
    return cellsAround(cell);
  },

  follower({ draft, pace, dozeTicks }) {
    const cell = draft.find((place) => isBeyond(place, 7));
    const sleep = Math.max(dozeTicks, FOLLOWER.wakeTicks);
    const home = SQUARE.centreOf(cell);
    draft.addHazard(createCat('follower', draft.nextId(), { home }, pace, sleep), [cell]);
    return [];
  },
};

/** Those that need most room come first. */
const BUILDING_ORDER: readonly HazardKind[] = [
  'cart',
  'searchlight',
  'explosive',
  'patroller',
  'ambusher',
  'slick',
  'follower',
];

function addHazards(draft: MapDraft, table: NightTable, number: number): void {
  const { hazards, debut } = planOf(table, number);
  const pace = table.pace.first + table.pace.gainEachMap * (number - 1);
  const hasTrails = table.trails !== undefined;
  let gems = 0;
  for (const kind of BUILDING_ORDER) {
    const dozeTicks = debut && debut !== kind ? table.dozeTicks : 0;
    for (let count = 0; count < (hazards[kind] ?? 0) && draft.isWhole; count++) {
      const cells = BUILDERS[kind]({ draft, hasTrails, pace, dozeTicks });
      // A patroller has claimed the cell in the middle of its beat for its gem.
      const vacant = cells.filter((cell) => kind === 'patroller' || draft.isFree(cell));
      if (vacant.length > 0 && gems++ < GEMS) draft.addLoot('gem', draft.random.pick(vacant));
    }
  }
}

/** Steps on a good route: to the nearest coin until the gate opens, then out. None if any is cut off. */
function stepsToGate({ things, blocked }: MapDraft, gate: number): number | null {
  const coins = new Set(
    things.filter(({ kind }) => kind === 'coin').map((coin) => SQUARE.cellAt(coin)),
  );
  let cell = ENTRY_CELL;
  let steps = 0;
  let total: number | null = null;
  while (coins.size > 0) {
    const walk = SQUARE.walk(cell, coins, blocked);
    if (!walk) return null;
    cell = itemAt(walk, walk.length - 1);
    steps += walk.length;
    coins.delete(cell);
    if (coins.size !== COINS_TO_SPARE) continue;
    const wayOut = SQUARE.walk(cell, new Set([gate]), blocked);
    total = wayOut && steps + wayOut.length;
  }
  return total;
}

/** This and the next lay the coins and the cheese, and return the steps on a good route, if there is one. */
function addLooseCoins(draft: MapDraft, { hazards }: MapPlan, gate: number): number | null {
  if (hazards.explosive) {
    draft.addLoot(
      'cheese',
      draft.find((cell) => isBeyond(cell, 4)),
    );
  } else {
    const hub = draft.addRing((cell) => isBeyond(cell, 3));
    if (hazards.follower) draft.addLoot('cheese', hub);
  }
  draft.addLooseTrails(COINS_A_MAP - (hazards.explosive ?? 1) * RING_COINS, ENTRY_CELL);
  return draft.isWhole ? stepsToGate(draft, gate) : null;
}

function addTrails(
  draft: MapDraft,
  { hazards }: MapPlan,
  gate: number,
  lengths: readonly number[],
  number: number,
): number | null {
  if (hazards.follower)
    draft.addLoot(
      'cheese',
      draft.find((cell) => isBeyond(cell, 4)),
    );
  const trails = layTrails(draft, lengths, number === 1);
  return draft.isWhole && outlastsBlasts(draft) ? stepsAlongTrails(draft, trails, gate) : null;
}

function pickWalls({ layouts }: NightTable, { place }: MapPlan, random: Random): Walls {
  if (!layouts) return '';
  const walls = random.pick(layouts[place]);
  return random.pick([walls, mirrored(walls)]);
}

/** A map depends only on the seed and its number, so rivals meet the same maps however they play. */
export function createMap(
  { table, seed }: Pick<NightRun, 'table' | 'seed'>,
  number: number,
): NightMap {
  const random = new Random(seed, `night ${number}`);
  const plan = planOf(table, number);
  const { first, lostEachMap, least } = table.slack;
  const slack = Math.max(least, first - lostEachMap * (number - 1));
  for (;;) {
    const draft = new MapDraft(random, number * IDS_A_MAP, pickWalls(table, plan, random));
    const gateCell = 1 + random.below(SQUARE.side - 2);
    draft.claim([ENTRY_CELL, gateCell, ...cellsAround(gateCell)]);
    addHazards(draft, table, number);
    const steps = table.trails
      ? addTrails(draft, plan, gateCell, table.trails, number)
      : addLooseCoins(draft, plan, gateCell);
    if (steps === null) continue;

    const { things, walls } = draft;
    const seconds = (slack * steps * SQUARE.stride) / PLAYER.speed / TICKS_PER_SECOND;
    return {
      number,
      plan,
      walls,
      things,
      gate: createLoot('gate', draft.nextId(), SQUARE.centreOf(gateCell)),
      ticksAllowed: ticksIn(Math.ceil(seconds)),
      treasures: things.filter(({ kind }) => kind === 'coin' || kind === 'gem').length,
    };
  }
}
