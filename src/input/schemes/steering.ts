import type { Bearing } from '../../audio/cues';
import { distance, pointBetween, type Point, type Size } from '../../core/geometry';
import { Grid } from '../../core/grid';
import { headingOf, HEADINGS, steering, STOP, type Input } from '../../core/input';
import { cheapest } from '../../core/math';
import type { Scene, Thing } from '../../core/scene';
import type { Moment, Painter } from '../../core/view';
import { nextWaypoint } from '../../core/wayfinding';
import { MARKERS } from '../../graphics/markers';
import { bearingBetween, type Controller, type Pointer } from '../scheme';

/** In field units. */
export const BEACON_SPAN = 260;
const DEAD_ZONE = 18;
const LEASH = 80;
const EARSHOT = 140;
/** A wobbling thumb would fill a link with tiny turns, so those wait. Sharp turns never do. */
const TICKS_BETWEEN_SLIGHT_TURNS = 7;
const SLIGHT_TURN = 3;

interface Drag {
  id: number;
  base: Point;
  knob: Point;
  heading: number;
}

/** Keys or a stick steer. So does a drag, from wherever it starts, so a thumb can keep clear. */
export class SteeringController implements Controller {
  readonly drags = true;
  readonly #grid: Grid;
  /** Oldest first. The latest that points somewhere steers, and failing that the keys do. */
  #drags: Drag[] = [];
  #pushed = STOP;
  #wanted = STOP;
  /** A direction that was tapped and let go between two ticks. */
  #tapped = STOP;
  #heading = STOP;
  #ticksOnHeading = 0;

  constructor(field: Size, stride: number) {
    this.#grid = new Grid(field, stride);
  }

  pointerDown(pointer: Pointer): void {
    this.pointerUp(pointer);
    this.#drags.push({ id: pointer.id, base: pointer, knob: pointer, heading: STOP });
  }

  pointerMove(pointer: Pointer): void {
    const drag = this.#drags.find(({ id }) => id === pointer.id);
    if (!drag) return;
    const away = distance(drag.base, pointer);
    // The base trails the finger, so turning round never takes a long drag back.
    if (away > LEASH) drag.base = pointBetween(pointer, drag.base, LEASH / away);
    drag.knob = pointer;
    drag.heading =
      away < DEAD_ZONE ? STOP : headingOf(pointer.x - drag.base.x, pointer.y - drag.base.y);
    this.#follow();
  }

  pointerUp({ id }: Pointer): void {
    this.#drags = this.#drags.filter((drag) => drag.id !== id);
    this.#follow();
  }

  push(x: number, y: number): void {
    this.#pushed = headingOf(x, y);
    this.#follow();
  }

  #follow(): void {
    this.#wanted = this.#drags.findLast(({ heading }) => heading !== STOP)?.heading ?? this.#pushed;
    if (this.#heading === STOP && this.#wanted !== STOP) this.#tapped = this.#wanted;
  }

  release(): void {
    this.#drags = [];
    this.#pushed = STOP;
    this.#wanted = STOP;
    this.#tapped = STOP;
  }

  input(): Input {
    const wanted = this.#wanted === STOP ? this.#tapped : this.#wanted;
    const apart = Math.abs(wanted - this.#heading);
    const isSlight =
      wanted !== STOP && this.#heading !== STOP && Math.min(apart, HEADINGS - apart) <= SLIGHT_TURN;
    this.#tapped = STOP;
    this.#ticksOnHeading++;
    if (apart > 0 && (!isSlight || this.#ticksOnHeading >= TICKS_BETWEEN_SLIGHT_TURNS)) {
      this.#heading = wanted;
      this.#ticksOnHeading = 0;
    }
    return steering(this.#heading);
  }

  draw(_moment: Moment, painter: Painter): void {
    const drag = this.#drags.at(-1);
    if (!drag) return;
    const { base, knob } = drag;
    painter.draw(MARKERS.stickBase, 0, base.x, base.y);
    painter.draw(MARKERS.stickKnob, 0, knob.x, knob.y);
  }

  lead(scene: Scene): (Point & { kind: string }) | undefined {
    const waypoint = nextWaypoint(scene, this.#grid);
    const reward = scene.things.find(({ role }) => role === 'reward');
    return waypoint && reward && { ...waypoint, kind: reward.kind };
  }

  threat({ player, things }: Scene): Thing | undefined {
    return cheapest(things, (thing) => {
      const away = player && thing.role === 'hazard' ? distance(player, thing) : Infinity;
      return away <= EARSHOT ? away : Infinity;
    });
  }

  bearingOf(place: Point, { player }: Scene): Bearing {
    return bearingBetween(player ?? place, place, BEACON_SPAN);
  }
}
