import type { Point } from '../../../core/geometry';
import type { Painter } from '../../../core/view';

export interface Ring {
  radius: number;
  width: number;
  colour: string;
  alpha: number;
  /** How much of it is drawn, clockwise from the top. */
  share?: number;
}

/** Its size changes on every frame, so it is stroked, not baked. */
export function drawRing(
  { x, y }: Point,
  ring: Ring,
  { context, scale, left, top }: Painter,
): void {
  const { radius, width, colour, alpha, share = 1 } = ring;
  context.beginPath();
  context.arc(
    left + x * scale,
    top + y * scale,
    radius * scale,
    -Math.PI / 2,
    (2 * share - 0.5) * Math.PI,
  );
  context.globalAlpha = alpha;
  context.lineWidth = width * scale;
  context.strokeStyle = colour;
  context.stroke();
  context.globalAlpha = 1;
}
