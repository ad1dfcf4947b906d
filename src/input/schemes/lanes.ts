import { EFFECTS } from '../../audio/effects';
import { isInside, type Point, type Size } from '../../core/geometry';
import type { Input } from '../../core/input';
import { itemAt } from '../../core/lists';
import { clamp, minBy } from '../../core/math';
import { isRewardInView, ticksToLeave, type Scene, type Thing } from '../../core/scene';
import type { Speaker } from '../../core/sound';
import type { Lettering, Painter } from '../../core/view';
import { MARKERS } from '../../graphics/markers';
import { Particles, type Burst } from '../../graphics/particles';
import { PressQueue } from '../pressQueue';
import {
  HAZARD_GRACE_TICKS,
  type Controller,
  type Guide,
  type Overlay,
  type Pointer,
  type Controls,
  type SchemeContext,
} from '../scheme';

const LANES = 5;

const NUMBER: Lettering = { size: 46, colour: '#fff4d6' };
const CHOSEN_NUMBER: Lettering = { size: 76, colour: '#ffc933' };
const RIPPLE: Burst = { count: 1, speed: 0, seconds: 0.25 };
/** Play by ear does not lead to a thing that will be gone before a press could land. */
const LEAST_TICKS_TO_CHASE = 20;

interface Lane {
  marked: Thing | undefined;
  ticksMarked: number;
}

class LanesController implements Controller {
  readonly #field: Size;
  readonly #speaker: Speaker;
  readonly #queue: PressQueue;
  readonly ripples = new Particles(MARKERS.ripple, 8);
  readonly lanes: Lane[] = Array.from({ length: LANES }, () => ({
    marked: undefined,
    ticksMarked: 0,
  }));
  chosen = (LANES - 1) / 2;
  catchLine: Scene['catchLine'];
  #lean = 0;

  constructor(field: Size, speaker: Speaker) {
    this.#field = field;
    this.#speaker = speaker;
    this.#queue = new PressQueue(field);
  }

  pointerDown(pointer: Pointer): void {
    this.#queue.addPointed(pointer, pointer.isTouch);
    this.ripples.burst(pointer, RIPPLE);
  }

  pointerMove(): void {}

  pointerUp(): void {}

  push(x: number): void {
    const lean = Math.abs(x) < 0.5 ? 0 : Math.sign(x);
    if (lean !== 0 && lean !== this.#lean) {
      this.chosen = clamp(this.chosen + lean, 0, LANES - 1);
      this.#speaker.play(EFFECTS.select, 1, panOfLane(this.chosen));
    }
    this.#lean = lean;
  }

  press(lane = this.chosen): void {
    this.chosen = lane;
    const { marked, ticksMarked } = itemAt(this.lanes, lane);
    const isMeant = marked?.role === 'reward' || ticksMarked >= HAZARD_GRACE_TICKS;
    const foot = { x: ((lane + 0.5) / LANES) * this.#field.width, y: this.#field.height * 0.95 };
    this.#queue.addAimed(isMeant ? marked : undefined, foot);
    this.ripples.burst(marked && isMeant ? marked : foot, RIPPLE);
  }

  input({ things }: Scene): Input {
    for (const lane of this.lanes) lane.ticksMarked++;
    return this.#queue.take(things);
  }

  /** Marks the lowest reward in each lane, or the lowest hazard where there is no reward. */
  update({ things, catchLine }: Scene, _elapsed: number, fraction: number): void {
    this.catchLine = catchLine;
    this.#queue.fraction = fraction;
    for (const [index, lane] of this.lanes.entries()) {
      let marked: Thing | undefined;
      const reach = index === this.chosen ? undefined : catchLine;
      for (const thing of things) {
        if (reach && (thing.y < reach.top || thing.y > reach.bottom)) continue;
        if (laneAt(thing, this.#field) !== index || !isInside(thing, this.#field)) continue;
        const isBetter = thing.role === marked?.role ? thing.y > marked.y : thing.role === 'reward';
        if (!marked || isBetter) marked = thing;
      }
      if (marked?.id !== lane.marked?.id) lane.ticksMarked = 0;
      lane.marked = marked;
    }
  }
}

function laneAt({ x }: Point, field: Size): number {
  return clamp(Math.floor((x / field.width) * LANES), 0, LANES - 1);
}

function panOfLane(lane: number): number {
  return (2 * lane) / (LANES - 1) - 1;
}

function drawLanes(
  { lanes: all, chosen, catchLine }: LanesController,
  fraction: number,
  painter: Painter,
): void {
  const { height } = painter.field;
  const width = painter.field.width / LANES;
  const numbersAt = catchLine ? (catchLine.top + catchLine.bottom) / 2 : height - 48;
  painter.fill('#fff4d640', chosen * width, 0, width, height);
  if (catchLine)
    painter.fill('#fff4d640', 0, catchLine.top, LANES * width, catchLine.bottom - catchLine.top);
  for (const [index, { marked, ticksMarked }] of all.entries()) {
    const lettering = index === chosen ? CHOSEN_NUMBER : NUMBER;
    if (index > 0) painter.fill('#2a0f3d99', index * width - 4, 0, 9, height);
    if (index > 0) painter.fill('#fff4d6b0', index * width - 1, 0, 3, height);
    painter.write(index + 1, lettering, (index + 0.5) * width, numbersAt);
    if (!marked || (marked.role === 'hazard' && ticksMarked < HAZARD_GRACE_TICKS)) continue;
    const mark = marked.role === 'hazard' ? MARKERS.wideMark : MARKERS.mark;
    painter.draw(mark, 0, marked.x + marked.vx * fraction, marked.y + marked.vy * fraction);
  }
}

function guideFor(controller: LanesController, field: Size): Guide {
  function markedAs(role: Thing['role']): Thing | undefined {
    const { marked } = itemAt(controller.lanes, controller.chosen);
    return marked?.role === role ? marked : undefined;
  }
  return {
    ready: () => markedAs('reward'),
    threat: () => markedAs('hazard'),
    lead: ({ things }) =>
      minBy(things, (thing) => {
        const ticks = ticksToLeave(thing, field);
        const isWorthIt = isRewardInView(thing, field) && ticks > LEAST_TICKS_TO_CHASE;
        return isWorthIt ? ticks - thing.value : Infinity;
      }),
    bearingOf: (place) => ({
      pan: panOfLane(laneAt(place, field)),
      height: 1 - (2 * place.y) / field.height,
    }),
  };
}

/** For things that fall: point at them, or choose a lane and grab the one marked in it. */
export function createControls({ field, speaker }: SchemeContext): Controls {
  const controller = new LanesController(field, speaker);
  const draw: Overlay['draw'] = ({ fraction, elapsed, device }, painter, showsKeyAids) => {
    controller.ripples.draw(painter, elapsed);
    // The lesson for keys speaks of the lanes before any key has been pressed in play.
    if (showsKeyAids || device === 'keyboard') drawLanes(controller, fraction, painter);
  };
  return { controller, overlay: { draw }, guide: guideFor(controller, field) };
}
