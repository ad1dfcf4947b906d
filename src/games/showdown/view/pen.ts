import type { Box, Point } from '../../../core/geometry';
import type { Painter } from '../../../core/view';
import { drawRoundedBox } from '../../../graphics/roundedBox';

export const INK = '#2a0f3d';
export const CREAM = '#fff4d6';

/** Lends the context in field units, for shapes that no sprite can be. Call no painter inside it. */
export function withPen(painter: Painter, draw: (pen: CanvasRenderingContext2D) => void): void {
  const { context, scale, left, top } = painter;
  context.save();
  context.setTransform(scale, 0, 0, scale, left, top);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.beginPath();
  draw(context);
  context.restore();
}

/** A line through the points, with the house outline. */
export function drawLine(
  painter: Painter,
  points: readonly Point[],
  colour: string,
  width: number,
): void {
  withPen(painter, (pen) => {
    for (const { x, y } of points) pen.lineTo(x, y);
    Object.assign(pen, { strokeStyle: INK, lineWidth: width + 10 }).stroke();
    Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke();
  });
}

/** A rounded box, with an outline. */
export function drawPlate(painter: Painter, box: Box, colour: string, edge = INK): void {
  const radius = Math.max(0, Math.min(36, box.width / 2, box.height / 2));
  drawRoundedBox(box, { colour, edge, edgeWidth: 8, radius }, painter);
}

export function drawShadow(painter: Painter, { x, y }: Point, width: number): void {
  withPen(painter, (pen) => {
    pen.ellipse(x, y, width / 2, width / 9, 0, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: `${INK}55` }).fill();
  });
}
