import type { Box } from '../core/geometry';
import type { Painter, Sprite } from '../core/view';

/** How far below a mascot's middle its feet are, as a share of its size. */
const FEET = 0.4;

/** It fills its place, unless its hat would pass the window's `top`. Then it shrinks on its feet. */
export function mascotIn(place: Box, top: number, sprites: readonly Sprite[]): Painter['mascot'] {
  const full = Math.min(place.width, place.height * 1.1);
  const feet = place.y + place.height / 2 + FEET * full;
  const layers = sprites.flatMap((sprite) => (sprite.width === 'mascot' && sprite.layers) || []);
  const size = Math.min(
    full,
    ...layers.map(({ y, height }) => (feet - top) / (FEET - y + height / 2)),
  );
  return { x: place.x + place.width / 2, y: feet - FEET * size, size };
}
