import { distance, pointBetween, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { minBy } from '../../../../core/math';
import { Random } from '../../../../core/random';
import { WAYS } from '../grid';
import { SQUARE, START_CELL } from '../square';
import { createLoot, type Hazard, type Loot, type NightThing } from './things';
import { RING_RADIUS } from './tuning';
import { cellsBarring, type Walls } from './walls';

/** Clockwise from the right, so that neighbours in the list are a gentle turn apart. */
const AROUND = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
] as const;
const LONGEST_TRAIL = 7;
const SHORTEST_TRAIL = 4;
/** How far a coin may be drawn from its cell's centre to round off a bend. */
const ROUNDING = 0.16;

export function rowOf(cell: number): number {
  return Math.floor(cell / SQUARE.side);
}

export function cellsAround(cell: number): number[] {
  return AROUND.flatMap(([across, down]) => SQUARE.beside(cell, across, down) ?? []);
}

export function isInner(cell: number, margin: number): boolean {
  return [-margin, margin].every((step) => SQUARE.beside(cell, step, step) !== undefined);
}

/** The middles of a row of cells, with its bends rounded off. */
export function placesAlong(cells: readonly number[]): Point[] {
  return cells
    .map((cell) => SQUARE.centreOf(cell))
    .map((place, index, places) => {
      const [before, after] = [places[index - 1], places[index + 1]];
      const bend = before && after ? pointBetween(before, after, 0.5) : place;
      return pointBetween(place, bend, 2 * ROUNDING);
    });
}

const BESIDE = SQUARE.cells.map((cell) =>
  WAYS.flatMap(({ x, y }) => SQUARE.beside(cell, x, y) ?? []),
);

export function cellsBeside(cell: number): readonly number[] {
  return itemAt(BESIDE, cell);
}

/** A map in the making: its things, and the cells that they have claimed. */
export class MapDraft {
  readonly things: NightThing[] = [];
  /** Cells that a good route keeps out of. */
  readonly blocked: Set<number>;
  /** Cells that patrollers walk. */
  readonly beats = new Set<number>();
  /** It stays true while everything asked for has found room. */
  isWhole = true;
  readonly random: Random;
  readonly walls: Walls;
  readonly #taken: Set<number>;
  #lastId: number;

  constructor(random: Random, firstId: number, walls: Walls) {
    this.random = random;
    this.walls = walls;
    this.blocked = new Set(cellsBarring(walls, 'mouse'));
    this.#taken = new Set(cellsBarring(walls, 'cat'));
    this.#lastId = firstId;
  }

  nextId(): number {
    return ++this.#lastId;
  }

  claim(cells: readonly number[]): void {
    for (const cell of cells) this.#taken.add(cell);
  }

  isFree(cell: number | undefined): cell is number {
    return cell !== undefined && !this.#taken.has(cell);
  }

  /** A free cell that suits, at random. If there is none, the draft is spoilt. */
  find(suits: (cell: number) => boolean): number {
    const cells = SQUARE.cells.filter((cell) => this.isFree(cell) && suits(cell));
    if (cells.length > 0) return this.random.pick(cells);
    this.isWhole = false;
    return START_CELL;
  }

  addLoot(kind: Loot['kind'], cell: number, at: Point = SQUARE.centreOf(cell)): void {
    this.claim([cell]);
    this.things.push(createLoot(kind, this.nextId(), at));
  }

  addHazard(hazard: Hazard, cells: readonly number[]): void {
    this.claim(cells);
    for (const cell of cells) this.blocked.add(cell);
    this.things.push(hazard);
  }

  /** Eight coins round a cell, which it claims and returns. */
  addRing(suits: (cell: number) => boolean): number {
    const hub = this.find(
      (cell) =>
        isInner(cell, 1) && suits(cell) && cellsAround(cell).every((next) => this.isFree(next)),
    );
    const centre = SQUARE.centreOf(hub);
    this.claim([hub]);
    for (const cell of cellsAround(hub)) {
      const place = SQUARE.centreOf(cell);
      this.addLoot(
        'coin',
        cell,
        pointBetween(centre, place, RING_RADIUS / distance(centre, place)),
      );
    }
    this.claimBeside(cellsAround(hub));
    return hub;
  }

  /** Winding trails, each beginning near the end of the last, until there are `count` more coins. */
  addLooseTrails(count: number, from: number): void {
    let end = from;
    for (let left = count; left > 0 && this.isWhole;) {
      const isLast = left <= LONGEST_TRAIL;
      const most = isLast ? left : Math.min(LONGEST_TRAIL, left - SHORTEST_TRAIL);
      const trail = this.#trailNear(end, isLast ? left : SHORTEST_TRAIL, most);
      for (const [index, place] of placesAlong(trail).entries())
        this.addLoot('coin', itemAt(trail, index), place);
      this.claimBeside(trail);
      end = trail.at(-1) ?? end;
      left -= trail.length;
    }
  }

  /** A margin keeps one trail or ring from blurring into the next. */
  claimBeside(cells: readonly number[]): void {
    this.claim(cells.flatMap(cellsBeside));
  }

  #trailNear(near: number, least: number, most: number): number[] {
    const centre = SQUARE.centreOf(near);
    const starts = this.random
      .shuffled(SQUARE.cells.filter((cell) => this.isFree(cell)))
      .toSorted(
        (one, other) =>
          distance(centre, SQUARE.centreOf(one)) - distance(centre, SQUARE.centreOf(other)),
      );
    for (const start of starts) {
      const first = this.random.below(AROUND.length);
      const trails = AROUND.map((_, turn) => this.#wander(start, first + turn, most));
      const longest = minBy(trails, (trail) => -trail.length) ?? [];
      if (longest.length >= least) return longest;
    }
    this.isWhole = false;
    return [];
  }

  /** It bends one way, gently, and the other way only to get round something. */
  #wander(start: number, firstWay: number, length: number): number[] {
    const trail = [start];
    const bend = this.random.pick([1, AROUND.length - 1]);
    for (let way = firstWay, cell = start; trail.length < length;) {
      const turns = trail.length % 2 === 0 ? [bend, 0] : [0, bend];
      const step = [...turns, AROUND.length - bend]
        .map((turn) => (way + turn) % AROUND.length)
        .map((next) => ({
          way: next,
          cell: SQUARE.beside(cell, itemAt(AROUND, next)[0], itemAt(AROUND, next)[1]),
        }))
        .find((next) => this.isFree(next.cell) && !trail.includes(next.cell));
      if (step?.cell === undefined) break;
      way = step.way;
      cell = step.cell;
      trail.push(cell);
    }
    return trail;
  }
}
