import type { Bearing } from '../../audio/cues';
import { EFFECTS } from '../../audio/effects';
import { isInside, type Point, type Size } from '../../core/geometry';
import type { Input } from '../../core/input';
import { itemAt } from '../../core/lists';
import { cheapest, clamp } from '../../core/math';
import { isRewardInView, ticksToLeave, type Scene, type Thing } from '../../core/scene';
import type { Speaker } from '../../core/sound';
import type { Lettering, Moment, Painter } from '../../core/view';
import { Particles, type Burst } from '../../graphics/particles';
import { MARKERS } from '../../graphics/markers';
import { HAZARD_GRACE_TICKS, type Controller, type Pointer } from '../scheme';
import { PressQueue } from '../pressQueue';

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

/** For things that fall: point at them, or choose a lane and grab the one marked in it. */
export class LanesController implements Controller {
  readonly #field: Size;
  readonly #speaker: Speaker;
  readonly #queue: PressQueue;
  readonly #ripples = new Particles(MARKERS.ripple, 8);
  readonly #lanes: Lane[] = Array.from({ length: LANES }, () => ({
    marked: undefined,
    ticksMarked: 0,
  }));
  #chosen = (LANES - 1) / 2;
  #lean = 0;
  #areLanesShown = false;

  constructor(field: Size, speaker: Speaker) {
    this.#field = field;
    this.#speaker = speaker;
    this.#queue = new PressQueue(field);
  }

  pointerDown(pointer: Pointer): void {
    this.#areLanesShown = false;
    this.#queue.addPointed(pointer, pointer.isTouch);
    this.#ripples.burst(pointer, RIPPLE);
  }

  showKeyAids(): void {
    this.#areLanesShown = true;
  }

  push(x: number): void {
    const lean = Math.abs(x) < 0.5 ? 0 : Math.sign(x);
    if (lean !== 0 && lean !== this.#lean) {
      this.#chosen = clamp(this.#chosen + lean, 0, LANES - 1);
      this.#speaker.play(EFFECTS.select, 1, panOfLane(this.#chosen));
    }
    this.#lean = lean;
  }

  press(lane = this.#chosen): void {
    this.#chosen = lane;
    const { marked, ticksMarked } = itemAt(this.#lanes, lane);
    const isMeant = marked?.role === 'reward' || ticksMarked >= HAZARD_GRACE_TICKS;
    const foot = { x: ((lane + 0.5) / LANES) * this.#field.width, y: this.#field.height * 0.95 };
    this.#queue.addAimed(isMeant ? marked : undefined, foot);
    this.#ripples.burst(marked && isMeant ? marked : foot, RIPPLE);
  }

  release(): void {
    this.#lean = 0;
  }

  input({ things }: Scene): Input {
    for (let index = 0; index < LANES; index++) itemAt(this.#lanes, index).ticksMarked++;
    return this.#queue.take(things);
  }

  /** Marks the lowest reward in each lane, or the lowest hazard where there is no reward. */
  update({ things }: Scene, _elapsed: number, fraction: number): void {
    this.#queue.fraction = fraction;
    for (let index = 0; index < LANES; index++) {
      let marked: Thing | undefined;
      for (const thing of things) {
        if (this.#laneOf(thing) !== index || !isInside(thing, this.#field)) continue;
        const isBetter = thing.role === marked?.role ? thing.y > marked.y : thing.role === 'reward';
        if (!marked || isBetter) marked = thing;
      }
      const lane = itemAt(this.#lanes, index);
      if (marked !== lane.marked) lane.ticksMarked = 0;
      lane.marked = marked;
    }
  }

  #laneOf({ x }: Point): number {
    return clamp(Math.floor((x / this.#field.width) * LANES), 0, LANES - 1);
  }

  draw({ fraction, elapsed }: Moment, painter: Painter): void {
    this.#ripples.draw(painter, elapsed);
    if (!this.#areLanesShown) return;
    const { height } = this.#field;
    const width = this.#field.width / LANES;
    painter.fill('#fff4d626', this.#chosen * width, 0, width, height);
    for (let index = 0; index < LANES; index++) {
      const lettering = index === this.#chosen ? CHOSEN_NUMBER : NUMBER;
      if (index > 0) painter.fill('#fff4d680', index * width - 1, 0, 3, height);
      painter.write(index + 1, lettering, (index + 0.5) * width, height - 48);
      const { marked, ticksMarked } = itemAt(this.#lanes, index);
      if (!marked || (marked.role === 'hazard' && ticksMarked < HAZARD_GRACE_TICKS)) continue;
      const mark = marked.role === 'hazard' ? MARKERS.wideMark : MARKERS.mark;
      painter.draw(mark, 0, marked.x + marked.vx * fraction, marked.y + marked.vy * fraction);
    }
  }

  get ready(): Thing | undefined {
    const { marked } = itemAt(this.#lanes, this.#chosen);
    return marked?.role === 'reward' ? marked : undefined;
  }

  lead({ things }: Scene): Thing | undefined {
    return cheapest(things, (thing) => {
      const ticks = ticksToLeave(thing, this.#field);
      const isWorthIt = isRewardInView(thing, this.#field) && ticks > LEAST_TICKS_TO_CHASE;
      return isWorthIt ? ticks - thing.value : Infinity;
    });
  }

  threat(): Thing | undefined {
    const { marked } = itemAt(this.#lanes, this.#chosen);
    return marked?.role === 'hazard' ? marked : undefined;
  }

  bearingOf(place: Point): Bearing {
    return { pan: panOfLane(this.#laneOf(place)), height: 1 - (2 * place.y) / this.#field.height };
  }
}

function panOfLane(lane: number): number {
  return (2 * lane) / (LANES - 1) - 1;
}
