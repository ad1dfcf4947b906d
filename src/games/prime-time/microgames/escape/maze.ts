import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import type { Random } from '../../../../core/random';
import { ALL_WAYS, WAYS, type Way } from '../../rules/choices';

export const CELL = 180;
const MIDDLE: Point = { x: 500, y: 560 };
export const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

export interface Cell extends Point {
  exits: Way[];
  /** The ways from here to the mouse hole. */
  route: Way[];
}

export interface Maze {
  columns: number;
  /** Row by row. */
  cells: Cell[];
}

export function cellAt({ columns, cells }: Maze, { x, y }: Point): Cell {
  const corner = itemAt(cells, 0);
  const column = clamp(Math.round((x - corner.x) / CELL), 0, columns - 1);
  const row = clamp(Math.round((y - corner.y) / CELL), 0, cells.length / columns - 1);
  return itemAt(cells, row * columns + column);
}

/** At the edge of the maze, it is the same cell. */
export function neighbour(maze: Maze, { x, y }: Cell, way: Way): Cell {
  return cellAt(maze, { x: x + WAYS[way][0] * CELL, y: y + WAYS[way][1] * CELL });
}

/** Digs outwards from the hole, depth first, so each cell has one route there. */
export function digMaze(columns: number, rows: number, random: Random): Maze {
  const cells = Array.from({ length: columns * rows }, (_, index): Cell => ({
    x: MIDDLE.x + ((index % columns) - (columns - 1) / 2) * CELL,
    y: MIDDLE.y + (Math.floor(index / columns) - (rows - 1) / 2) * CELL,
    exits: [],
    route: [],
  }));
  const maze = { columns, cells };
  const dig = (cell: Cell): void => {
    for (const way of random.shuffled(ALL_WAYS)) {
      const next = neighbour(maze, cell, way);
      if (next === cell || next.exits.length > 0) continue;
      cell.exits.push(way);
      next.exits.push(OPPOSITE[way]);
      next.route = [OPPOSITE[way], ...cell.route];
      dig(next);
    }
  };
  dig(random.pick(cells));
  return maze;
}
