// Round fields, on which no place is better than another. Angles are in turns, clockwise from the right.
import { lengthOf, pointBetween, type Point } from '../../../core/geometry';
import { HEADINGS, vectorOf } from '../../../core/input';
import { sum } from '../../../core/math';
import type { Entrant } from './contest';

export const CENTRE: Point = { x: 500, y: 500 };

export function directionOf(turns: number): Point {
  const heading = (turns - Math.floor(turns)) * HEADINGS;
  const before = Math.floor(heading);
  const [from, to] = [vectorOf(before % HEADINGS), vectorOf((before + 1) % HEADINGS)];
  const { x, y } = pointBetween(from, to, heading - before);
  const length = lengthOf(x, y);
  return { x: x / length, y: y / length };
}

export function pointFrom(origin: Point, turns: number, length: number): Point {
  const { x, y } = directionOf(turns);
  return { x: origin.x + x * length, y: origin.y + y * length };
}

/** By player: evenly round the ring, and as near to their own corners as that allows. */
export function anglesOf(entrants: readonly Entrant[]): number[] {
  const steps = entrants.map(
    ({ seat }) => entrants.filter((other) => other.seat < seat).length / entrants.length,
  );
  const corners = entrants.map(({ seat }) => 3 / 8 - seat / 4);
  const first = (sum(corners) + sum(steps)) / entrants.length;
  return steps.map((step) => first - step);
}
