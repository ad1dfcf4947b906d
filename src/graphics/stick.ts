// The joystick that stands in the steering place.
import { lengthOf, type Box, type Point } from '../core/geometry';
import type { Painter } from '../core/view';
import { MARKERS, STICK_RADIUS } from './markers';
import { drawRoundedBox, type BoxLook } from './roundedBox';

const MARGIN = 12;
/** How far the ball leans, as a share of the radius. */
const THROW = 0.55;
const MAT: BoxLook = { colour: '#1b0b33c0', edge: '#6a2bbd', edgeWidth: 5, radius: 40 };

export interface Stick extends Point {
  radius: number;
}

export function restingStick({ x, y, width, height }: Box): Stick {
  const radius = Math.min(STICK_RADIUS, height / 2 - MARGIN);
  return { x: x + width / 2, y: y + height / 2, radius };
}

/** Where its ball is. A `lean` of length 1 is all the way over. */
export function ballOf({ x, y, radius }: Stick, lean: Point): Point {
  const reach = (THROW * radius) / Math.max(1, lengthOf(lean.x, lean.y));
  return { x: x + lean.x * reach, y: y + lean.y * reach };
}

export function drawStick(stick: Stick, ball: Point, painter: Painter): void {
  const size = stick.radius / STICK_RADIUS;
  painter.pose(MARKERS.stickWell, stick.x, stick.y, 0, size);
  painter.pose(MARKERS.stickBall, ball.x, ball.y, 0, size);
}

/** A shaded mat, which says that all of it takes a thumb. */
export function drawSteeringPlace(place: Box, painter: Painter): void {
  drawRoundedBox(place, MAT, painter);
}
