import { pointBetween, type Point } from '../../../core/geometry';
import { clamp } from '../../../core/math';

/** Where a thrown thing is, `share` of the way through a flight that rises `height` over the straight line. */
export function tossed(from: Point, to: Point, height: number, share: number): Point {
  const flown = clamp(share, 0, 1);
  const { x, y } = pointBetween(from, to, flown);
  return { x, y: y - 4 * height * flown * (1 - flown) };
}
