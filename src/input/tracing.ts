import { distance, type Point } from '../core/geometry';
import { headingOf, STOP } from '../core/input';

/** In field units. A pointer that goes down this near a character has taken hold of it. */
export const GRASP = 130;
/** Closer places would have the character stop and start on every tick. */
const SPACING = 24;
/** Further than a character goes in a tick, so that it never circles a place. */
const REACH = 36;

/** The way that a pointer has gone, for a character to follow at its own speed. */
export class Tracing {
  /** The pointer that draws it, until that is lifted. */
  #pointer: number | undefined;
  #last: Point;
  readonly #ahead: Point[];

  constructor(pointer: number, from: Point) {
    this.#pointer = pointer;
    this.#last = from;
    this.#ahead = [from];
  }

  move(pointer: number, to: Point): void {
    if (pointer !== this.#pointer || distance(this.#last, to) < SPACING) return;
    this.#last = to;
    this.#ahead.push(to);
  }

  lift(pointer: number): void {
    if (pointer === this.#pointer) this.#pointer = undefined;
  }

  headingFrom(place: Point): number {
    while (this.#ahead[0] && distance(place, this.#ahead[0]) < REACH) this.#ahead.shift();
    const [next] = this.#ahead;
    return next ? headingOf(next.x - place.x, next.y - place.y) : STOP;
  }
}
