import type { Point, Size } from '../../../core/geometry';
import { clamp } from '../../../core/math';

/** Square cells centred on a square field, numbered row by row. */
export class Grid {
  readonly stride: number;
  readonly side: number;
  readonly cells: readonly number[];
  readonly #firstCentre: number;

  constructor(field: Size, stride: number) {
    this.stride = stride;
    this.side = Math.floor(Math.min(field.width, field.height) / stride);
    this.cells = Array.from({ length: this.side * this.side }, (_, cell) => cell);
    this.#firstCentre = (field.width - (this.side - 1) * stride) / 2;
  }

  centreOf(cell: number): Point {
    return {
      x: this.#firstCentre + (cell % this.side) * this.stride,
      y: this.#firstCentre + Math.floor(cell / this.side) * this.stride,
    };
  }

  /** The column at this x, or the row at this y. */
  lineAt(place: number): number {
    return clamp(Math.round((place - this.#firstCentre) / this.stride), 0, this.side - 1);
  }

  cellAt(point: Point): number {
    return this.lineAt(point.y) * this.side + this.lineAt(point.x);
  }

  /** The cell `across` and `down` from this one, unless that is off the grid. */
  beside(cell: number, across: number, down: number): number | undefined {
    const column = (cell % this.side) + across;
    const row = Math.floor(cell / this.side) + down;
    const isOnGrid = column >= 0 && column < this.side && row >= 0 && row < this.side;
    return isOnGrid ? row * this.side + column : undefined;
  }

  /** The shortest walk, without diagonals, to the nearest goal. It leaves out `start`. */
  walk(start: number, goals: ReadonlySet<number>, blocked: ReadonlySet<number>): number[] | null {
    const cameFrom = new Map<number, number>([[start, start]]);
    // A Map visits keys added on the way, which makes it the search's queue too.
    for (const cell of cameFrom.keys()) {
      if (goals.has(cell)) {
        const steps: number[] = [];
        for (let at = cell; at !== start; at = cameFrom.get(at) ?? start) steps.unshift(at);
        return steps;
      }
      for (const { x, y } of WAYS) {
        const next = this.beside(cell, x, y);
        if (next !== undefined && !blocked.has(next) && !cameFrom.has(next)) {
          cameFrom.set(next, cell);
        }
      }
    }
    return null;
  }
}

export const WAYS = [
  { way: 'up', x: 0, y: -1 },
  { way: 'left', x: -1, y: 0 },
  { way: 'right', x: 1, y: 0 },
  { way: 'down', x: 0, y: 1 },
] as const;
