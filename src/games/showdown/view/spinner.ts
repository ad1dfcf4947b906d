import { pointFrom } from '../rules/ring';
import type { Spinner } from '../rules/spinner';
import type { Frame } from './contestView';
import { CREAM, drawPlate, INK, withPen } from './pen';
import { colourOf, drawBadge } from './players';

/** Where it is between two ticks. */
export function asDrawn<Body extends Spinner>(body: Body, { ahead }: Frame): Body {
  const { x, y, vx, vy, aim, spin } = body;
  return { ...body, x: x + vx * ahead, y: y + vy * ahead, aim: aim + spin * ahead };
}

/** The disc that it stands on, which is as large as it is to the rules, and streaks behind it. */
export function drawDisc(frame: Frame, player: number, { x, y, vx, vy, radius }: Spinner): void {
  const colour = colourOf(frame, player);
  withPen(frame.painter, (pen) => {
    pen.moveTo(x, y);
    pen.lineTo(x - 0.14 * vx, y - 0.14 * vy);
    Object.assign(pen, { strokeStyle: `${colour}88`, lineWidth: 1.6 * radius }).stroke();
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineWidth: 7 }).fill();
    pen.stroke();
  });
}

/** On the front of its disc, since above its head it would land on a neighbour. */
export function drawDiscBadge(frame: Frame, player: number, { x, y, radius }: Spinner): void {
  if (frame.isReady) return;
  const at = { x, y: y + 0.8 * radius };
  drawPlate(frame.painter, { x: at.x - 31, y: at.y - 31, width: 62, height: 62 }, INK);
  drawBadge(frame, player, at, 62);
}

/** From its tail to its tip and back: how far along, and how far to the side. */
const ARROW = [
  [0, -11],
  [30, -11],
  [26, -29],
  [72, 0],
  [26, 29],
  [30, 11],
  [0, 11],
] as const;

/** It has a shaft, so as not to be taken for the triangle's badge. */
export function drawArrow(frame: Frame, player: number, spinner: Spinner): void {
  const { x, y } = pointFrom(spinner, spinner.aim, spinner.radius + 6);
  withPen(frame.painter, (pen) => {
    pen.translate(x, y);
    pen.rotate(2 * Math.PI * spinner.aim);
    for (const [along, aside] of ARROW) pen.lineTo(along, aside);
    pen.closePath();
    Object.assign(pen, { strokeStyle: CREAM, lineWidth: 17 }).stroke();
    const fillStyle = colourOf(frame, player);
    Object.assign(pen, { fillStyle, strokeStyle: INK, lineWidth: 7 }).fill();
    pen.stroke();
  });
}
