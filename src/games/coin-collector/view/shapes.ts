import type { Point } from '../../../core/geometry';
import type { Painter } from '../../../core/view';

// Marks on the ground, drawn as paths because their sizes change.

export function strokeLine(
  points: readonly Point[],
  width: number,
  colour: string,
  painter: Painter,
): void {
  const { context, scale, left, top } = painter;
  context.beginPath();
  for (const { x, y } of points)
    context.lineTo(Math.round(left + x * scale), Math.round(top + y * scale));
  stroke(width, colour, painter);
}

/** `share` of a circle, clockwise from noon. */
export function strokeArc(
  centre: Point,
  radius: number,
  share: number,
  width: number,
  colour: string,
  painter: Painter,
): void {
  traceArc(centre, radius, share, painter);
  stroke(width, colour, painter);
}

export function fillCircle(centre: Point, radius: number, colour: string, painter: Painter): void {
  traceArc(centre, radius, 1, painter);
  painter.context.fillStyle = colour;
  painter.context.fill();
}

function traceArc(
  centre: Point,
  radius: number,
  share: number,
  { context, scale, left, top }: Painter,
): void {
  const noon = -Math.PI / 2;
  context.beginPath();
  context.arc(
    Math.round(left + centre.x * scale),
    Math.round(top + centre.y * scale),
    Math.round(radius * scale),
    noon,
    noon + share * 2 * Math.PI,
  );
}

function stroke(width: number, colour: string, { context, scale }: Painter): void {
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.lineWidth = Math.ceil(width * scale);
  context.strokeStyle = colour;
  context.stroke();
}
