import type { Point } from '../../../core/geometry';
import { Grid } from './grid';
import type { Random } from '../../../core/random';
import { CELL_SIZE, FIELD } from './tuning';

export const SQUARE = new Grid(FIELD, CELL_SIZE);
export const START_CELL = (SQUARE.cells.length - 1) / 2;

/** In random order, every cell that is neither taken nor within a step of the start. */
export function vacantCells(taken: ReadonlySet<number>, random: Random): number[] {
  const start = SQUARE.centreOf(START_CELL);
  const isByStart = ({ x, y }: Point): boolean =>
    Math.max(Math.abs(x - start.x), Math.abs(y - start.y)) <= SQUARE.stride;
  return random.shuffled(
    SQUARE.cells.filter((cell) => !taken.has(cell) && !isByStart(SQUARE.centreOf(cell))),
  );
}

export function somewhereIn(cell: number, scatter: number, random: Random): Point {
  const { x, y } = SQUARE.centreOf(cell);
  return { x: x + random.between(-scatter, scatter), y: y + random.between(-scatter, scatter) };
}

/** The least and the greatest x or y that anything on foot can reach. */
export const NEAR_EDGE = SQUARE.centreOf(0).x;
export const FAR_EDGE = FIELD.width - NEAR_EDGE;
