import { pressBeside, pressOn, thingUnder } from '../core/aiming';
import type { Point, Size } from '../core/geometry';
import { IDLE, pressAt, pressing, type Input, type Press } from '../core/input';
import { PressLimiter } from '../core/recording';
import { thingWithId, type Thing } from '../core/scene';

interface Wish {
  place: Point;
  /** Present when the pointer chose the place itself. */
  press?: Press;
  thingId?: number;
}

/**
 * Holds presses from the event that made them to the next tick, so none is lost or repeated. Only
 * those beyond what a recording may hold are ignored.
 */
export class PressQueue {
  /** How far past the tick the last picture was drawn. */
  fraction = 0;
  readonly #field: Size;
  readonly #wishes: Wish[] = [];
  readonly #limiter = new PressLimiter();

  constructor(field: Size) {
    this.#field = field;
  }

  addPointed(place: Point, isTouch: boolean): void {
    this.#wishes.push({ place, press: pressAt(place, this.#field, this.fraction, isTouch) });
  }

  /** Takes `thing` and nothing else. Without one, it is an empty press near `place`. */
  addAimed(thing: Thing | undefined, place: Point): void {
    this.#wishes.push({ place, thingId: thing?.id });
  }

  take(things: readonly Thing[]): Input {
    this.#limiter.wait(1);
    if (this.#wishes.length === 0) return IDLE;
    const field = this.#field;
    let left = things;
    const admitted = this.#wishes.splice(0).filter(() => this.#limiter.admit());
    const presses = admitted.map(({ place, press, thingId }) => {
      const thing = thingWithId(left, thingId);
      const made = press ?? (thing ? pressOn(thing, left, field) : pressBeside(place, left, field));
      const taken = thingUnder(left, made, field);
      left = left.filter((other) => other !== taken);
      return made;
    });
    return pressing(...presses);
  }
}
