import { distance, distanceToBox, pointBetween, type Point } from '../../core/geometry';
import { headingOf, HEADINGS, steering as steerTo, STOP, type Input } from '../../core/input';
import { minBy } from '../../core/math';
import type { Scene, Thing } from '../../core/scene';
import type { Moment, Painter } from '../../core/view';
import { MARKERS } from '../../graphics/markers';
import {
  ballOf,
  drawSteeringPlace,
  drawStick,
  restingStick,
  type Stick,
} from '../../graphics/stick';
import {
  bearingBetween,
  type Controller,
  type Guide,
  type Overlay,
  type Pointer,
  type Controls,
  type SchemeContext,
} from '../scheme';
import { GRASP, Tracing } from '../tracing';

/** In field units. */
export const BEACON_SPAN = 260;
const DEAD_ZONE = 18;
const LEASH = 80;
/** The resting stick's arrows begin at this share of its radius. */
const ARROWS_FROM = 0.5;
const EARSHOT = 140;
/** A wobbling thumb would fill a link with tiny turns, so those wait. Sharp turns never do. */
const TICKS_BETWEEN_SLIGHT_TURNS = 7;
const SLIGHT_TURN = 3;

interface Drag {
  id: number;
  start: Point;
  base: Point;
  knob: Point;
  heading: number;
}

function isOnArrows(point: Point, stick: Stick): boolean {
  const share = distance(point, stick) / stick.radius;
  return share >= ARROWS_FROM && share <= 1;
}

class SteeringController implements Controller {
  /** Oldest first. The latest that points somewhere steers, and failing that the keys do. */
  drags: Drag[] = [];
  /** The steering place's stick, if it was at rest in the last picture. */
  resting: Stick | undefined;
  /** The latest drag, until there is a character for it to have begun on. */
  #newDrag: Drag | undefined;
  #tracing: Tracing | undefined;
  #pushed = STOP;
  #wanted = STOP;
  /** A direction that was tapped and let go between two ticks. */
  #tapped = STOP;
  #heading = STOP;
  #ticksOnHeading = 0;

  pointerDown(pointer: Pointer): void {
    this.pointerUp(pointer);
    // A touch on the stick's arrows steers at once. Any other waits to be dragged.
    const { resting } = this;
    const base = resting && isOnArrows(pointer, resting) ? resting : pointer;
    this.#newDrag = { id: pointer.id, start: pointer, base, knob: pointer, heading: STOP };
    this.drags.push(this.#newDrag);
    this.pointerMove(pointer);
  }

  pointerMove(pointer: Pointer): void {
    this.#tracing?.move(pointer.id, pointer);
    const drag = this.drags.find(({ id }) => id === pointer.id);
    if (!drag) return;
    const away = distance(drag.base, pointer);
    // The base trails the finger, so turning round never takes a long drag back.
    if (away > LEASH) drag.base = pointBetween(pointer, drag.base, LEASH / away);
    drag.knob = pointer;
    drag.heading =
      away < DEAD_ZONE ? STOP : headingOf(pointer.x - drag.base.x, pointer.y - drag.base.y);
    this.#follow();
  }

  pointerUp({ id }: Pick<Pointer, 'id'>): void {
    this.#tracing?.lift(id);
    this.drags = this.drags.filter((drag) => drag.id !== id);
    this.#follow();
  }

  push(x: number, y: number): void {
    this.#pushed = headingOf(x, y);
    this.#follow();
  }

  #follow(): void {
    this.#wanted = this.drags.findLast(({ heading }) => heading !== STOP)?.heading ?? this.#pushed;
    if (this.#heading === STOP && this.#wanted !== STOP) this.#tapped = this.#wanted;
  }

  press(): void {}

  update(): void {}

  /** Where a line is traced, a drag that begins on the character is no stick: it shows the way. */
  #tracedHeading({ player, isTraced }: Scene): number {
    if (!isTraced || this.#wanted !== STOP) this.#tracing = undefined;
    if (!player) return STOP;
    const drag = this.drags.find((one) => one === this.#newDrag);
    this.#newDrag = undefined;
    if (isTraced && drag && distance(drag.start, player) < GRASP) {
      this.pointerUp(drag);
      this.#tracing = new Tracing(drag.id, drag.knob);
    }
    return this.#tracing?.headingFrom(player) ?? STOP;
  }

  input(scene: Scene): Input {
    const traced = this.#tracedHeading(scene);
    const wanted = [this.#wanted, traced, this.#tapped].find((one) => one !== STOP) ?? STOP;
    const apart = Math.abs(wanted - this.#heading);
    const isSlight =
      wanted !== STOP && this.#heading !== STOP && Math.min(apart, HEADINGS - apart) <= SLIGHT_TURN;
    this.#tapped = STOP;
    this.#ticksOnHeading++;
    if (apart > 0 && (!isSlight || this.#ticksOnHeading >= TICKS_BETWEEN_SLIGHT_TURNS)) {
      this.#heading = wanted;
      this.#ticksOnHeading = 0;
    }
    return steerTo(this.#heading);
  }
}

function drawSticks(controller: SteeringController, { device }: Moment, painter: Painter): void {
  const drag = controller.drags.at(-1);
  const place = device === 'touch' || device === 'mouse' ? painter.steeringPlace : null;
  const home = place ? restingStick(place) : undefined;
  const isInPlace = drag && place && distanceToBox(drag.start, place) === 0;
  controller.resting = isInPlace ? undefined : home;
  if (place) drawSteeringPlace(place, painter);
  if (home && !isInPlace) drawStick(home, home, painter);
  if (!drag) return;
  const { base, knob } = drag;
  if (home && isInPlace) {
    // It follows the thumb, but never onto the field.
    const stick = { ...home, x: base.x, y: Math.max(base.y, place.y + home.radius) };
    const lean = { x: (knob.x - base.x) / LEASH, y: (knob.y - base.y) / LEASH };
    drawStick(stick, ballOf(stick, lean), painter);
  } else {
    // These can be seen through, since they may lie on the field.
    painter.draw(MARKERS.stickBase, 0, base.x, base.y);
    painter.draw(MARKERS.stickKnob, 0, knob.x, knob.y);
  }
}

function nearest({ player, things }: Scene, role: Thing['role'], limit: number): Thing | undefined {
  return minBy(things, (thing) => {
    const away = player && thing.role === role ? distance(player, thing) : Infinity;
    return away <= limit ? away : Infinity;
  });
}

function guideFor({ waypoint }: SchemeContext): Guide {
  return {
    ready: () => undefined,
    lead(scene) {
      const reward = nearest(scene, 'reward', Infinity);
      const place = waypoint() ?? reward;
      return place && { x: place.x, y: place.y, kind: reward?.kind };
    },
    threat: (scene) => nearest(scene, 'hazard', EARSHOT),
    bearingOf: (place, { player }) => bearingBetween(player ?? place, place, BEACON_SPAN),
  };
}

/** Keys or a stick steer. So does a drag, from wherever it starts, so a thumb can keep clear. */
export function createControls(context: SchemeContext): Controls {
  const controller = new SteeringController();
  const overlay: Overlay = { draw: (moment, painter) => drawSticks(controller, moment, painter) };
  return { controller, overlay, guide: guideFor(context) };
}
