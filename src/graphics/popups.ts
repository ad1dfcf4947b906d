import type { Point } from '../core/geometry';
import { itemAt } from '../core/lists';
import { clamp } from '../core/math';
import type { Lettering, Painter } from '../core/view';

export const GAIN: Lettering = { size: 50, colour: '#fff4d6' };
export const BIG_GAIN: Lettering = { size: 68, colour: '#ffc933' };
export const LOSS: Lettering = { size: 68, colour: '#ff8591' };
export const SMALL_LOSS: Lettering = { size: 40, colour: '#ff8591' };

const SECONDS = 0.75;
const RISE = 60;
/** More could not be read, and each costs time in every frame. */
const MOST_SHOWING = 16;

interface Popup extends Point {
  text: string;
  lettering: Lettering;
  age: number;
}

/** Words that float up from where something happened. */
export class Popups {
  readonly #showing: Popup[] = [];

  add(text: string, lettering: Lettering, { x, y }: Point): void {
    if (this.#showing.length === MOST_SHOWING) this.#showing.shift();
    const neighbours = this.#showing.filter(
      (other) => Math.abs(other.x - x) < 120 && Math.abs(other.y - y) < RISE && other.age < 0.5,
    );
    this.#showing.push({ text, lettering, x, y: y + neighbours.length * lettering.size, age: 0 });
  }

  draw(painter: Painter, elapsed: number): void {
    const { width, height } = painter.field;
    // In code that runs every frame, `for...of` would allocate for each item.
    for (let index = 0; index < this.#showing.length; index++) {
      const popup = itemAt(this.#showing, index);
      const { text, lettering } = popup;
      popup.age += elapsed / SECONDS;
      const rise = painter.reducesMotion ? 0 : RISE * Math.sqrt(popup.age);
      const margin = text.length * lettering.size * 0.28;
      const x = clamp(popup.x, margin, width - margin);
      painter.write(text, lettering, x, clamp(popup.y - rise, lettering.size, height));
    }
    while ((this.#showing[0]?.age ?? 0) >= 1) this.#showing.shift();
  }
}
