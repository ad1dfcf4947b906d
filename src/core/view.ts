import type { Box, Point, Size } from './geometry';
import type { Device } from './playStyle';
import type { Music, Speaker, Tune } from './sound';

/** One picture within another. It is measured in widths of that other, and from its centre. */
export interface Layer extends Point, Size {
  url: string;
  /** In radians. */
  turn: number;
  isMirrored: boolean;
}

/** A recipe for bitmaps, which the painter bakes at the display's size. */
export interface Sprite {
  url: string;
  /** In field units: fixed, as large as the mascot's place, or worked out from the tray. */
  width: number | 'mascot' | ((tray: Box) => number);
  frames: number;
  /** How much larger than the picture a frame must be to hold it. */
  room: number;
  /** It covers its whole frame, which is then quicker to draw. */
  isOpaque?: boolean;
  /** It is soft light, which can be posed without smoothing, in a third of the time. */
  isGlow?: boolean;
  /** A prize of this kind takes its place. */
  slot?: 'hat' | 'crosshair' | 'shower';
  /** Whose hat and costume it wears. The pig and the mouse wear the player's unless it is given. */
  wearer?: 'player' | 'rival' | 'nobody';
  /** They are painted in place of its picture, which gives only their measure. */
  layers?: readonly Layer[];
  /** Paints one frame around the origin. */
  paint(context: OffscreenCanvasRenderingContext2D, picture: OffscreenCanvas, frame: number): void;
}

export interface BakedSprite {
  bitmaps: readonly ImageBitmap[];
  halfWidth: number;
  halfHeight: number;
}

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A drawing in paths, for what no sprite can be. Its size, in field units, includes its outline. */
export interface Shape extends Size {
  /** Shapes of one size and look are taken to be the same picture. */
  look: string;
  /** Around the origin, in field units. */
  paint(pen: Pen): void;
}

export interface Lettering {
  size: number;
  colour: string;
}

/** Draws in field units, on whole device pixels. */
export interface Painter {
  readonly context: CanvasRenderingContext2D;
  /** Device pixels in a field unit, and the field's corner in device pixels. */
  readonly scale: number;
  readonly left: number;
  readonly top: number;
  readonly field: Size;
  readonly mascot: (Point & { size: number }) | null;
  /**
   * A place outside the field for what the player holds. Its size in field units differs from
   * window to window, so a sprite for it takes its width from it.
   *
   * A mode that `hasTray` always has one on the stage: room for five squares of 40 to 64 CSS pixels,
   * in a row under the field in a tall window, and in one row or two beside it in a wide one.
   * Over readouts that are `below`, it is the room under the field in a tall window: from half the
   * field's width to all of it, and 44 to 140 CSS pixels high. Elsewhere, and behind menus, it is null.
   */
  readonly tray: Box | null;
  /** The room under the field from which a thumb steers, in a tall window. */
  readonly steeringPlace: Box | null;
  /** The player wants plain scenery. */
  readonly isCalm: boolean;
  /** The device cannot keep up. Leave out what only decorates, and nothing that informs play. */
  readonly isShedding: boolean;
  /** It is neither calm nor shedding, so there is room for audiences, lights and confetti. */
  readonly showsDecoration: boolean;
  readonly reducesMotion: boolean;
  baked(sprite: Sprite): BakedSprite;
  draw(sprite: Sprite, frame: number, x: number, y: number): void;
  /** Turned by `turn` radians, scaled and faded. While it changes it costs more than `draw`. */
  pose(
    sprite: Sprite,
    x: number,
    y: number,
    turn: number,
    scaleX?: number,
    scaleY?: number,
    alpha?: number,
  ): void;
  /**
   * An opaque sprite as large as the field, before all else. From the next frame it comes with the
   * scenery, so the frame after its last must cover the field in some other way.
   */
  coverField(sprite: Sprite): void;
  /** One that keeps its size and look is soon as quick as a sprite. */
  drawShape(shape: Shape, x: number, y: number): void;
  /** Bakes one more of these, so that no single frame takes long. */
  prepare(sprites: readonly Sprite[]): void;
  release(sprites: readonly Sprite[]): void;
  /** A `zoom` or a `turn` costs more, as `pose` does. */
  write(
    text: string | number,
    lettering: Lettering,
    x: number,
    y: number,
    zoom?: number,
    turn?: number,
  ): void;
  fill(colour: string, x: number, y: number, width: number, height: number): void;
  clipToField(): void;
  unclip(): void;
}

export interface Moment {
  /** How far past the last tick to draw, from 0 to 1. */
  fraction: number;
  /** Real seconds since the last frame, and since the first. They stand still in a pause. */
  elapsed: number;
  seconds: number;
  /** A paused field shows no targets, and nor does one that waits for its pictures. */
  showsThings: boolean;
  /** The one in the player's hand. */
  device: Device;
  /** Where the player's crosshair is, if one is shown. */
  crosshair?: Point;
}

/** A picture behind everything, and the part of the field's plane that it covers. */
export interface Scenery {
  url: string;
  box: Box;
  /** The colour of the light on it. The more opaque, the less of its own colours is left. */
  tint?: string;
  /** No run waits for it. It is fetched during play, and the first scenery stands in until then. */
  isLate?: boolean;
}

/** What the player's prizes put in place of a view's own. A view knows nothing of it. */
export interface Dress {
  sprite(sprite: Sprite): Sprite;
  scenery?(scenery: Scenery): Scenery;
  tune?: Tune;
  /** Behind all that the view draws. There is no `place` while nothing is steered or aimed. */
  drawTrail?(place: Point | undefined, elapsed: number, painter: Painter): void;
}

/** The code and pictures that a run cannot go on without. */
export interface ArtDue {
  hasCome(): boolean;
  fetch(): Promise<unknown>;
  /** Those that it is going to need after these. */
  fetchNext(): Promise<unknown>;
}

export interface View<State = unknown, Event = unknown> {
  /** All that a run may show. Without `sceneryOf`, it shows the first. */
  sceneries: readonly [Scenery, ...Scenery[]];
  sceneryOf?(state: State): Scenery;
  sprites: readonly Sprite[];
  /** Too many to keep baked. They are fetched with the rest, and the view prepares and releases them. */
  laterSprites?: readonly Sprite[];
  /**
   * Of a view that fetches its art as the run goes. The answer is the same object until it changes,
   * which must be at a moment when holding the run does the player no harm.
   */
  artDue?(state: State): ArtDue;
  /** Asked again after each tick that has events. Null is silence. */
  musicOf(state: State): Music | null;
  react(event: Event, speaker: Speaker, painter: Painter): void;
  draw(state: State, moment: Moment, painter: Painter): void;
}
