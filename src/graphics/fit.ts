import type { Box, Size } from '../core/geometry';

/** Beyond about this many pixels, drawing without a GPU costs more than the sharpness is worth. */
const MOST_PIXELS = 1920 * 1080;

/** The largest box of the field's shape that fits in `area`, centred. */
export function fitField(field: Size, area: Box): Box {
  const scale = Math.min(area.width / field.width, area.height / field.height);
  const width = field.width * scale;
  const height = field.height * scale;
  return {
    x: area.x + (area.width - width) / 2,
    y: area.y + (area.height - height) / 2,
    width,
    height,
  };
}

/** Canvas pixels to a CSS pixel. */
export function pixelDensity(window: Size, devicePixelRatio: number): number {
  return Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (window.width * window.height)));
}
