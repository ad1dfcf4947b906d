import type { Size } from '../core/geometry';
import type { Layer, Pen } from '../core/view';
import { pictureAt } from './pictures';

/** How far a layer reaches from its own centre, across and down. */
export function reachOf({ width, height, turn }: Size & { turn: number }): Size {
  const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  return { width: (width * cos + height * sin) / 2, height: (width * sin + height * cos) / 2 };
}

/** Around the origin, where the picture that they are measured by is `pixels` wide. */
export function drawLayers(context: Pen, layers: readonly Layer[], pixels: number): void {
  for (const { url, x, y, width, height, turn, isMirrored } of layers) {
    const [across, down] = [width * pixels, height * pixels];
    context.save();
    context.translate(x * pixels, y * pixels);
    context.rotate(turn);
    context.scale(isMirrored ? -1 : 1, 1);
    context.drawImage(pictureAt(url), -across / 2, -down / 2, across, down);
    context.restore();
  }
}
