import type { Bearing } from '../audio/cues';
import type { SchemeId } from '../core/game';
import { lengthOf, type Point, type Size } from '../core/geometry';
import type { Input } from '../core/input';
import type { Scene, Thing } from '../core/scene';
import type { Speaker } from '../core/sound';
import type { Moment, Painter } from '../core/view';
import type { Gesture } from '../graphics/controlPictures';

/** A pointer's place is in field units. */
export interface Pointer extends Point {
  id: number;
  isTouch: boolean;
}

/** Turns what a player does into `Input`. It knows the game only through its `Scene`. */
export interface Controller {
  pointerDown(pointer: Pointer): void;
  pointerMove(pointer: Pointer): void;
  pointerUp(pointer: Pointer): void;
  /** The direction held on keys or a stick; each part runs from -1 to 1. */
  push(x: number, y: number): void;
  /** The action key, or a number key, from 0. */
  press(digit?: number): void;
  /** Whether any pointer, action key or gamepad button is held, in play or ahead of it. */
  hold?(isDown: boolean): void;
  /** Once a tick. */
  input(scene: Scene): Input;
  /** Once a frame, after its ticks. */
  update(scene: Scene, elapsed: number, fraction: number): void;
}

/** What a scheme draws over the field. */
export interface Overlay {
  crosshair?: Point;
  draw(moment: Moment, painter: Painter, showsKeyAids: boolean): void;
  /** While a run that was paused in mid-hold waits. */
  askForHold?(moment: Moment, painter: Painter): void;
}

/** What play by ear sounds. */
export interface Guide {
  /** The reward that a press would take now. */
  ready(): Thing | undefined;
  /** Where to head, and what to avoid. */
  lead(scene: Scene): (Point & { kind?: string }) | undefined;
  threat(scene: Scene): Thing | undefined;
  bearingOf(place: Point, scene: Scene): Bearing;
}

export interface Controls {
  controller: Controller;
  overlay: Overlay;
  guide: Guide;
}

export interface SchemeContext {
  field: Size;
  speaker: Speaker;
  /** The game's own advice on where to head, if it has any. */
  waypoint: () => Point | undefined;
}

export interface ControlsModule {
  createControls(context: SchemeContext): Controls;
}

/** One way to play. Its hints are the messages `hint.<id>.<device>` and `ear.<id>`. */
export interface Scheme {
  id: SchemeId;
  /**
   * The pointer is dragged, from anywhere and ahead of time, to lead a character over a map. The
   * map must stay in sight, so prompts keep off the field. Otherwise things are pressed.
   */
  drags: boolean;
  /** Only the moment of a press matters, so it may fall anywhere. */
  takesAnyPress?: boolean;
  /** Letting go is a move, so a run that was paused in mid-hold waits to be held again. */
  holds?: boolean;
  usesDigits: boolean;
  cursor: 'auto' | 'pointer' | 'none';
  /** Its code is fetched with the modes that use it. */
  load(): Promise<ControlsModule>;
}

export function gestureOf({ drags, holds, takesAnyPress }: Scheme): Gesture {
  if (holds) return 'hold';
  if (drags) return 'steer';
  return takesAnyPress ? 'press' : 'pick';
}

/** A key press takes a hazard only once it has been in the sights for this many ticks. */
export const HAZARD_GRACE_TICKS = 30;

/** Keeps the direction true, and reaches the far left or top at `span` away. */
export function bearingBetween(from: Point, to: Point, span: number): Bearing {
  const across = to.x - from.x;
  const up = from.y - to.y;
  const reach = Math.max(span, lengthOf(across, up));
  return { pan: across / reach, height: up / reach };
}
