import type { Bearing } from '../audio/cues';
import { lengthOf, type Point } from '../core/geometry';
import type { Input } from '../core/input';
import type { Scene, Thing } from '../core/scene';
import type { Moment, Painter } from '../core/view';

/** A pointer's place is in field units. */
export interface Pointer extends Point {
  id: number;
  isTouch: boolean;
}

/** Turns what hands do into `Input`, knowing the game only through its `Scene`. */
export interface Controller {
  /** The pointer is dragged, from anywhere, rather than pressed on things. */
  readonly drags?: boolean;
  pointerDown(pointer: Pointer): void;
  pointerMove?(pointer: Pointer): void;
  pointerUp?(pointer: Pointer): void;
  /** The direction held on keys or a stick; each part runs from -1 to 1. */
  push(x: number, y: number): void;
  /** The action key, or a lane's number key. */
  press?(lane?: number): void;
  /** A key or button has been used. */
  showKeyAids?(): void;
  /** Lets go of everything that is held. */
  release(): void;

  /** Once a tick. */
  input(scene: Scene): Input;
  /** Once a frame, after its ticks. */
  update?(scene: Scene, elapsed: number, fraction: number): void;
  draw(moment: Moment, painter: Painter): void;
  readonly crosshair?: Point;

  /** For play by ear: the reward that a press would take now, where to head, and what to avoid. */
  readonly ready?: Thing;
  lead(scene: Scene): (Point & { kind: string }) | undefined;
  threat(scene: Scene): Thing | undefined;
  bearingOf(place: Point, scene: Scene): Bearing;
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
