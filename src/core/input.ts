import { lengthOf, type Point, type Size } from './geometry';
import { clamp, minBy } from './math';

const GRID = 1024;
export const FRACTIONS = 16;
export const HEADINGS = 32;
export const STOP = HEADINGS;

export interface Press {
  /** The place on a `GRID` by `GRID` lattice laid over the field. */
  column: number;
  row: number;
  /** How far past the tick the pressed picture was drawn, in `FRACTIONS`. */
  fraction: number;
  touch: boolean;
}

export const SEATS = 4;

/** Where several play at once: one seat's button going down, or coming up. */
export interface SeatButton {
  seat: number;
  isDown: boolean;
  /** As in a `Press`. */
  fraction: number;
}

/** All that the rules hear in one tick: whole numbers, the same from every device. */
export interface Input {
  presses: readonly Press[];
  /** One of `HEADINGS`, clockwise from the right, or `STOP`. */
  steer: number;
  /** The answer, from 1, to a question that the rules asked, or `SECOND_ACTION`; otherwise 0. */
  answer: number;
  buttons?: readonly SeatButton[];
}

/** The answer that stands for the second action, while a status offers one. */
export const SECOND_ACTION = 255;

export const IDLE: Input = { presses: [], steer: STOP, answer: 0 };

export function steering(heading: number): Input {
  return { presses: [], steer: heading, answer: 0 };
}

/** A button that is held travels as a heading, and one that is let go as `STOP`. */
export const HOLD: Input = steering(0);

export function isHeld({ steer }: Pick<Input, 'steer'>): boolean {
  return steer !== STOP;
}

export function pressing(...presses: Press[]): Input {
  return { ...IDLE, presses };
}

/** Rounds a place on the field to the form that is recorded. */
export function pressAt(point: Point, field: Size, fraction = 0, touch = false): Press {
  return {
    column: clamp(Math.floor((point.x / field.width) * GRID), 0, GRID - 1),
    row: clamp(Math.floor((point.y / field.height) * GRID), 0, GRID - 1),
    fraction: clamp(Math.floor(fraction * FRACTIONS), 0, FRACTIONS - 1),
    touch,
  };
}

export function placeOf(press: Press, field: Size): Point {
  return {
    x: ((press.column + 0.5) / GRID) * field.width,
    y: ((press.row + 0.5) / GRID) * field.height,
  };
}

/** Halves the four right angles until there are enough, which needs no trigonometry. */
function compassRose(): Point[] {
  const right = { x: 1, y: 0 };
  let rose = [right, { x: 0, y: 1 }, { x: -1, y: 0 }, { x: 0, y: -1 }];
  while (rose.length < HEADINGS) {
    rose = rose.flatMap((point, index, all) => {
      const next = all[index + 1] ?? right;
      const length = lengthOf(point.x + next.x, point.y + next.y);
      return [point, { x: (point.x + next.x) / length, y: (point.y + next.y) / length }];
    });
  }
  return rose;
}

const ROSE = compassRose();
const STILL: Point = { x: 0, y: 0 };

export function vectorOf(heading: number): Readonly<Point> {
  return ROSE[heading] ?? STILL;
}

export function headingOf(x: number, y: number): number {
  if (x === 0 && y === 0) return STOP;
  return ROSE.indexOf(minBy(ROSE, (point) => -(point.x * x + point.y * y)) ?? STILL);
}
