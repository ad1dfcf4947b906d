import type { Box, Size } from '../core/geometry';
import { itemAt } from '../core/lists';
import type { BakedSprite, Layer, Lettering, Pen, Shape, Sprite } from '../core/view';
import { drawLayers, reachOf } from './layers';

const INK = '#2a0f3d';
const NIGHT = '#0d0820';

function createSheet(
  width: number,
  height: number,
  alpha = true,
): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)));
  const context = canvas.getContext('2d', { alpha });
  if (!context) throw new Error('This browser would not give the game a canvas.');
  return context;
}

function bakeFrames(
  { width, height }: Size,
  { frames, isOpaque }: Pick<Sprite, 'frames' | 'isOpaque'>,
  paint: (context: OffscreenCanvasRenderingContext2D, frame: number) => void,
): BakedSprite {
  const halfWidth = Math.ceil(width / 2);
  const halfHeight = Math.ceil(height / 2);
  const sheet = createSheet(2 * halfWidth, 2 * halfHeight, !isOpaque);
  const bitmaps = Array.from({ length: frames }, (_, frame) => {
    sheet.save();
    sheet.translate(halfWidth, halfHeight);
    paint(sheet, frame);
    sheet.restore();
    return sheet.canvas.transferToImageBitmap();
  });
  return { bitmaps, halfWidth, halfHeight };
}

/** An even size centres the picture on whole pixels. */
const even = (size: number): number => 2 * Math.round(size / 2);

function plainPicture(image: HTMLImageElement, pixels: number): OffscreenCanvas {
  const sheet = createSheet(
    even(pixels),
    even((pixels * image.naturalHeight) / image.naturalWidth),
  );
  sheet.drawImage(image, 0, 0, sheet.canvas.width, sheet.canvas.height);
  return sheet.canvas;
}

/** It grows evenly round its centre to hold them, so whoever wears them stays in place and in size. */
function layeredPicture(
  layers: readonly Layer[],
  pixels: number,
  isSquare: boolean,
): OffscreenCanvas {
  const across = Math.max(0.1, ...layers.map((one) => Math.abs(one.x) + reachOf(one).width));
  const down = Math.max(0.1, ...layers.map((one) => Math.abs(one.y) + reachOf(one).height));
  const side = isSquare ? Math.max(across, down) : 0;
  const sheet = createSheet(even(2 * pixels * (side || across)), even(2 * pixels * (side || down)));
  sheet.translate(sheet.canvas.width / 2, sheet.canvas.height / 2);
  drawLayers(sheet, layers, pixels);
  return sheet.canvas;
}

/** One bitmap a frame, so that drawing needs no transform and no alpha. */
export function bakeSprite(sprite: Sprite, image: HTMLImageElement, pixels: number): BakedSprite {
  const mayTurn = sprite.room > 1 && image.naturalWidth === image.naturalHeight;
  const picture = sprite.layers
    ? layeredPicture(sprite.layers, pixels, mayTurn)
    : plainPicture(image, pixels);
  const size = { width: picture.width * sprite.room, height: picture.height * sprite.room };
  return bakeFrames(size, sprite, (context, frame) => sprite.paint(context, picture, frame));
}

/** Its first frame, around the origin. */
export function drawPosed(
  pen: Pen,
  { bitmaps, halfWidth, halfHeight }: BakedSprite,
  turn: number,
  scaleX: number,
  scaleY: number,
): void {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  pen.transform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, 0, 0);
  pen.drawImage(itemAt(bitmaps, 0), -halfWidth, -halfHeight);
}

export function bakePose(
  baked: BakedSprite,
  turn: number,
  scaleX: number,
  scaleY: number,
): BakedSprite {
  const width = 2 * baked.halfWidth * Math.abs(scaleX);
  const height = 2 * baked.halfHeight * Math.abs(scaleY);
  const reach = reachOf({ width, height, turn });
  const size = { width: 2 * reach.width, height: 2 * reach.height };
  return bakeFrames(size, { frames: 1 }, (pen) => drawPosed(pen, baked, turn, scaleX, scaleY));
}

export function paintShape(pen: Pen, shape: Shape, scale: number): void {
  pen.scale(scale, scale);
  pen.beginPath();
  shape.paint(pen);
}

export function bakeShape(shape: Shape, scale: number): BakedSprite {
  const size = { width: shape.width * scale, height: shape.height * scale };
  return bakeFrames(size, { frames: 1 }, (pen) => paintShape(pen, shape, scale));
}

const fontOf = (pixels: number): string => `${pixels}px 'Lilita One', sans-serif`;

export function bakeText(
  text: string,
  { size, colour }: Lettering,
  scale: number,
  widest: number,
): BakedSprite {
  const ruler = createSheet(1, 1);
  ruler.font = fontOf(size);
  const width = ruler.measureText(text).width + size * 0.3;
  // A long translation shrinks to fit.
  const fitted = scale * Math.min(1, widest / width);
  const pixels = size * fitted;
  const font = fontOf(pixels);
  const box = { width: width * fitted, height: pixels * 1.3 };
  return bakeFrames(box, { frames: 1 }, (context) => {
    context.font = font;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.lineWidth = pixels * 0.24;
    context.strokeStyle = INK;
    context.fillStyle = colour;
    context.strokeText(text, 0, 0);
    context.fillText(text, 0, 0);
  });
}

/** The scenery at the window's size. Its box is in device pixels. */
export function bakeBackdrop(image: HTMLImageElement, scenery: Box, window: Size): ImageBitmap {
  const sheet = createSheet(window.width, window.height, false);
  const x = Math.round(scenery.x);
  const y = Math.round(scenery.y);
  const width = Math.round(scenery.width);
  const height = Math.round(scenery.height);
  // A window wider than the scenery gets its mirror image beyond the edge.
  for (const copy of [-1, 0, 1]) {
    const left = x + copy * width;
    if (left >= window.width || left + width <= 0) continue;
    sheet.setTransform(copy === 0 ? 1 : -1, 0, 0, 1, left + width / 2, y);
    sheet.drawImage(image, -width / 2, 0, width, height);
  }
  sheet.resetTransform();
  // In a taller one it fades into the dark, where a mirror would stand people on their heads.
  const fade = sheet.createLinearGradient(0, y, 0, y + height);
  for (const edge of [0, 1]) {
    fade.addColorStop(edge, NIGHT);
    fade.addColorStop(Math.abs(edge - 0.06), `${NIGHT}00`);
  }
  sheet.fillStyle = fade;
  sheet.fillRect(0, 0, window.width, window.height);
  return sheet.canvas.transferToImageBitmap();
}

/** A copy of a backdrop in another light. It is far quicker than drawing the scenery again. */
export function relight(
  backdrop: ImageBitmap,
  field: Box,
  isCalm: boolean,
  tint?: string,
): ImageBitmap {
  const { width, height } = backdrop;
  const sheet = createSheet(width, height, false);
  sheet.drawImage(backdrop, 0, 0);
  if (tint) {
    sheet.globalCompositeOperation = 'color';
    sheet.fillStyle = tint;
    sheet.fillRect(0, 0, width, height);
    sheet.globalCompositeOperation = 'source-over';
  }

  if (isCalm) {
    sheet.fillStyle = `${NIGHT}cc`;
    sheet.fillRect(0, 0, width, height);
    sheet.strokeStyle = '#fff4d6';
    sheet.lineWidth = field.width / 125;
    sheet.strokeRect(field.x, field.y, field.width, field.height);
    sheet.fillStyle = NIGHT;
    sheet.fillRect(field.x, field.y, field.width, field.height);
  }
  return sheet.canvas.transferToImageBitmap();
}

/** In the middle of the field, on whole pixels. */
export function drawCover(pen: Pen, cover: ImageBitmap, { x, y, width, height }: Box): void {
  const [spareAcross, spareDown] = [width - cover.width, height - cover.height];
  pen.drawImage(cover, x + Math.round(spareAcross / 2), y + Math.round(spareDown / 2));
}

export function bakeCovered(backdrop: ImageBitmap, cover: ImageBitmap, field: Box): ImageBitmap {
  const sheet = createSheet(backdrop.width, backdrop.height, false);
  sheet.drawImage(backdrop, 0, 0);
  sheet.rect(field.x, field.y, field.width, field.height);
  sheet.clip();
  drawCover(sheet, cover, field);
  return sheet.canvas.transferToImageBitmap();
}
