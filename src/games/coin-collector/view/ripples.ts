import type { Point } from '../../../core/geometry';
import type { Painter } from '../../../core/view';
import { strokeArc } from './shapes';

export interface Ripple {
  radius: number;
  width: number;
  colour: string;
  seconds: number;
}

export const COIN_RIPPLE: Ripple = { radius: 56, width: 9, colour: '#ffe9a8', seconds: 0.28 };
export const GRAND_RIPPLE: Ripple = { radius: 280, width: 26, colour: '#ffc933', seconds: 0.6 };
export const SHOCK_WAVE: Ripple = { radius: 200, width: 40, colour: '#ff9a4d', seconds: 0.45 };

/** With reduced motion a ring stays at this share of its size, and only thins. */
const STILL_SPREAD = 0.6;

/** Rings that spread from where something happened: the more it is worth, the further. */
export class Ripples {
  #spreading: { at: Point; ripple: Ripple; age: number }[] = [];

  add(at: Point, ripple: Ripple, secondsLater = 0): void {
    this.#spreading.push({ at, ripple, age: -secondsLater / ripple.seconds });
  }

  draw(painter: Painter, elapsed: number): void {
    for (const one of this.#spreading) one.age += elapsed / one.ripple.seconds;
    this.#spreading = this.#spreading.filter(({ age }) => age < 1);
    for (const { at, ripple, age } of this.#spreading) {
      if (age < 0) continue;
      const spread = painter.reducesMotion ? STILL_SPREAD : 1 - 0.8 * (1 - age) ** 3;
      strokeArc(at, ripple.radius * spread, 1, ripple.width * (1 - age), ripple.colour, painter);
    }
  }
}
