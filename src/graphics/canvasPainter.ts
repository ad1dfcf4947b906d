import type { Box, Size } from '../core/geometry';
import { itemAt } from '../core/lists';
import type { BakedSprite, Dress, Lettering, Painter, Scenery, Shape, Sprite } from '../core/view';
import { Backdrops } from './backdrops';
import { BakedTexts } from './bakedTexts';
import { bakePose, bakeShape, bakeSprite, drawCover, drawPosed, paintShape } from './baking';
import { pixelDensity } from './fit';
import { KeptPictures } from './keptPictures';
import { mascotIn } from './mascot';
import { pictureAt } from './pictures';

/** Where things stand in the window, in CSS pixels. */
export interface StageLayout {
  window: Size;
  field: Box;
  mascot: Box | null;
  tray: Box | null;
  steeringPlace: Box | null;
  devicePixelRatio: number;
}

export interface Look {
  isCalm: boolean;
  reducesMotion: boolean;
}

/** Owns the bitmaps for one layout. When the layout changes, dispose of it and make another. */
export class CanvasPainter implements Painter {
  readonly context: CanvasRenderingContext2D;
  readonly scale: number;
  readonly left: number;
  readonly top: number;
  readonly field: Size;
  readonly mascot: Painter['mascot'];
  readonly tray: Box | null;
  readonly steeringPlace: Box | null;
  readonly isCalm: boolean;
  readonly reducesMotion: boolean;
  isShedding = false;
  readonly #dress: Dress | undefined;
  readonly #sprites = new Map<Sprite, BakedSprite>();
  readonly #texts: BakedTexts;
  readonly #kept = new KeptPictures();
  readonly #fieldClip = new Path2D();
  readonly #fieldBox: Box;
  readonly #backdrops: Backdrops;
  #lastCover: Sprite | undefined;
  #coverInScenery: ImageBitmap | undefined;

  constructor(
    context: CanvasRenderingContext2D,
    field: Size,
    layout: StageLayout,
    look: Look,
    sprites: readonly Sprite[],
    dress?: Dress,
  ) {
    const density = pixelDensity(layout.window, layout.devicePixelRatio);
    const { canvas } = context;
    canvas.width = Math.round(layout.window.width * density);
    canvas.height = Math.round(layout.window.height * density);
    this.context = context;
    this.field = field;
    this.#dress = dress;
    this.scale = (layout.field.width * density) / field.width;
    this.#texts = new BakedTexts(this.scale, field.width * 0.96);
    this.left = Math.round(layout.field.x * density);
    this.top = Math.round(layout.field.y * density);
    this.isCalm = look.isCalm;
    this.reducesMotion = look.reducesMotion;

    const unit = layout.field.width / field.width;
    const inUnits = (box: Box | null): Box | null =>
      box && {
        x: (box.x - layout.field.x) / unit,
        y: (box.y - layout.field.y) / unit,
        width: box.width / unit,
        height: box.height / unit,
      };
    const mascot = inUnits(layout.mascot);
    const dressed = sprites.map((sprite) => dress?.sprite(sprite) ?? sprite);
    this.mascot = mascot && mascotIn(mascot, -layout.field.y / unit, dressed);
    this.tray = inUnits(layout.tray);
    this.steeringPlace = inUnits(layout.steeringPlace);

    const clip = this.#inPixels({ x: 0, y: 0, ...field });
    this.#fieldClip.rect(clip.x, clip.y, clip.width, clip.height);
    this.#fieldBox = clip;
    this.#backdrops = new Backdrops(canvas, clip, look.isCalm);
    for (const sprite of sprites) this.baked(sprite);
  }

  get showsDecoration(): boolean {
    return !this.isCalm && !this.isShedding;
  }

  #inPixels({ x, y, width, height }: Box): Box {
    return {
      x: this.left + Math.round(x * this.scale),
      y: this.top + Math.round(y * this.scale),
      width: Math.round(width * this.scale),
      height: Math.round(height * this.scale),
    };
  }

  /** It begins a frame. What covered the field in the last one is drawn as part of it. */
  drawScenery(scenery: Scenery): void {
    const cover = this.#lastCover && this.#sprites.get(this.#lastCover)?.bitmaps[0];
    this.#coverInScenery = cover;
    this.#lastCover = undefined;
    this.#kept.beginFrame();
    const bitmap = this.#backdrops.bitmapOf(scenery, this.#inPixels(scenery.box), cover);
    this.context.drawImage(bitmap, 0, 0);
  }

  coverField(sprite: Sprite): void {
    const cover = itemAt(this.baked(sprite).bitmaps, 0);
    this.#lastCover = sprite;
    if (cover !== this.#coverInScenery) drawCover(this.context, cover, this.#fieldBox);
  }

  #widthOf({ width }: Sprite): number {
    if (width === 'mascot') return this.mascot?.size ?? 0;
    if (typeof width === 'number') return width;
    return this.tray ? width(this.tray) : 0;
  }

  baked(sprite: Sprite): BakedSprite {
    let baked = this.#sprites.get(sprite);
    if (!baked) {
      const dressed = this.#dress?.sprite(sprite) ?? sprite;
      baked = bakeSprite(dressed, pictureAt(dressed.url), this.#widthOf(dressed) * this.scale);
      this.#sprites.set(sprite, baked);
    }
    return baked;
  }

  prepare(sprites: readonly Sprite[]): void {
    const next = sprites.find((sprite) => !this.#sprites.has(sprite));
    if (next) this.baked(next);
  }

  release(sprites: readonly Sprite[]): void {
    for (const sprite of sprites) {
      for (const bitmap of this.#sprites.get(sprite)?.bitmaps ?? []) bitmap.close();
      this.#sprites.delete(sprite);
    }
  }

  keepOnly(sprites: readonly Sprite[]): void {
    this.release([...this.#sprites.keys()].filter((sprite) => !sprites.includes(sprite)));
  }

  pose(
    sprite: Sprite,
    x: number,
    y: number,
    turn: number,
    scaleX = 1,
    scaleY = Math.abs(scaleX),
    alpha = 1,
  ): void {
    const { context } = this;
    if (alpha <= 0) return;
    context.globalAlpha = Math.min(alpha, 1);
    context.imageSmoothingEnabled = !sprite.isGlow && !this.isShedding;
    this.#stampPosed(this.baked(sprite), x, y, turn, scaleX, scaleY);
    context.imageSmoothingEnabled = true;
    context.globalAlpha = 1;
  }

  #stampPosed(
    baked: BakedSprite,
    x: number,
    y: number,
    turn: number,
    scaleX: number,
    scaleY: number,
  ): void {
    const { context } = this;
    const kept = this.#kept.find(baked, `${turn} ${scaleX} ${scaleY}`, () =>
      bakePose(baked, turn, scaleX, scaleY),
    );
    context.resetTransform();
    if (kept) {
      this.#stamp(kept, 0, x, y);
      return;
    }
    this.#moveTo(x, y);
    drawPosed(context, baked, turn, scaleX, scaleY);
    context.resetTransform();
  }

  #moveTo(x: number, y: number): void {
    const { context, scale, left, top } = this;
    context.translate(left + Math.round(x * scale), top + Math.round(y * scale));
  }

  drawShape(shape: Shape, x: number, y: number): void {
    const { context, scale } = this;
    const key = `${shape.width} ${shape.height} ${shape.look}`;
    const kept = this.#kept.find('shapes', key, () => bakeShape(shape, scale));
    if (kept) {
      this.#stamp(kept, 0, x, y);
      return;
    }
    context.save();
    this.#moveTo(x, y);
    paintShape(context, shape, scale);
    context.restore();
  }

  draw(sprite: Sprite, frame: number, x: number, y: number): void {
    this.#stamp(this.baked(sprite), frame, x, y);
  }

  write(
    text: string | number,
    lettering: Lettering,
    x: number,
    y: number,
    zoom = 1,
    turn = 0,
  ): void {
    const baked = this.#texts.get(text, lettering);
    if (zoom === 1 && turn === 0) this.#stamp(baked, 0, x, y);
    else this.#stampPosed(baked, x, y, turn, zoom, zoom);
  }

  #stamp(
    { bitmaps, halfWidth, halfHeight }: BakedSprite,
    frame: number,
    x: number,
    y: number,
  ): void {
    const bitmap = bitmaps[frame % bitmaps.length];
    if (!bitmap) return;
    this.context.drawImage(
      bitmap,
      this.left + Math.round(x * this.scale) - halfWidth,
      this.top + Math.round(y * this.scale) - halfHeight,
    );
  }

  fill(colour: string, x: number, y: number, width: number, height: number): void {
    this.context.fillStyle = colour;
    this.context.fillRect(
      this.left + Math.round(x * this.scale),
      this.top + Math.round(y * this.scale),
      Math.ceil(width * this.scale),
      Math.ceil(height * this.scale),
    );
  }

  clipToField(): void {
    this.context.save();
    this.context.clip(this.#fieldClip);
  }

  unclip(): void {
    this.context.restore();
  }

  dispose(): void {
    this.keepOnly([]);
    this.#texts.dispose();
    this.#kept.dispose();
    this.#backdrops.dispose();
  }
}
