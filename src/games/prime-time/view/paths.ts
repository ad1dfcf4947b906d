// Lines and shapes that change too freely to be sprites.
import type { Point } from '../../../core/geometry';
import type { Painter } from '../../../core/view';

/** The colour of every outline. */
export const INK = '#2a0f3d';

function trace(points: readonly Point[], { context, scale, left, top }: Painter): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(left + x * scale, top + y * scale);
}

export function drawLine(
  points: readonly Point[],
  colour: string,
  width: number,
  painter: Painter,
): void {
  const { context, scale } = painter;
  trace(points, painter);
  context.strokeStyle = colour;
  context.lineWidth = width * scale;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.stroke();
}

/** A line with an outline. */
export function drawCord(
  points: readonly Point[],
  colour: string,
  width: number,
  painter: Painter,
): void {
  drawLine(points, INK, width + 10, painter);
  drawLine(points, colour, width, painter);
}

export function fillShape(points: readonly Point[], colour: string, painter: Painter): void {
  trace(points, painter);
  painter.context.fillStyle = colour;
  painter.context.fill();
}

/** The ends of `pieces` pieces of a curve, which `pointAt` gives from 0 to 1. */
export function curve(pieces: number, pointAt: (share: number) => Point): Point[] {
  return Array.from({ length: pieces + 1 }, (_, index) => pointAt(index / pieces));
}
