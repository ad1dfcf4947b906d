import { clamp } from './math';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are the top left corner. */
export interface Box extends Point, Size {}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(from: Point, to: Point): number {
  return lengthOf(to.x - from.x, to.y - from.y);
}

export function centreOf(size: Size): Point {
  return { x: size.width / 2, y: size.height / 2 };
}

export function isInside(point: Point, size: Size): boolean {
  return point.x >= 0 && point.x <= size.width && point.y >= 0 && point.y <= size.height;
}

export function distanceToBox(point: Point, box: Box): number {
  return lengthOf(
    point.x - clamp(point.x, box.x, box.x + box.width),
    point.y - clamp(point.y, box.y, box.y + box.height),
  );
}

export function pointBetween(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The point nearest to `place` on the stretch between `from` and `to`. */
export function nearestOnLine(place: Point, from: Point, to: Point): Point {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const along = ((place.x - from.x) * x + (place.y - from.y) * y) / (x * x + y * y || 1);
  return pointBetween(from, to, clamp(along, 0, 1));
}
