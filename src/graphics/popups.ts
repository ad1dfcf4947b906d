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
  halfWidth: number;
  age: number;
  /** Where it was last drawn. */
  shownY: number;
}

/** Words that float up from where something happened. They keep inside the field, and apart. */
export class Popups {
  readonly #showing: Popup[] = [];

  add(text: string, lettering: Lettering, { x, y }: Point): void {
    if (this.#showing.length === MOST_SHOWING) this.#showing.shift();
    const halfWidth = (text.length * 0.28 + 0.15) * lettering.size;
    this.#showing.push({ text, lettering, halfWidth, x, y, age: 0, shownY: y });
  }

  draw(painter: Painter, elapsed: number): void {
    const { width, height } = painter.field;
    // In code that runs every frame, `for...of` would allocate for each item.
    for (let index = this.#showing.length - 1; index >= 0; index--) {
      const popup = itemAt(this.#showing, index);
      const { size } = popup.lettering;
      popup.age += elapsed / SECONDS;
      const rise = painter.reducesMotion ? 0 : RISE * Math.sqrt(popup.age);
      popup.x = clamp(popup.x, popup.halfWidth, width - popup.halfWidth);
      popup.shownY = clamp(popup.y - rise, size, height - size / 2);
      this.#makeWay(index);
      if (popup.age >= 1 || popup.shownY < size) this.#showing.splice(index, 1);
      else painter.write(popup.text, popup.lettering, popup.x, popup.shownY);
    }
  }

  /** An older popup is pushed up by any newer one that it touches. */
  #makeWay(index: number): void {
    const popup = itemAt(this.#showing, index);
    for (let other = index + 1; other < this.#showing.length; other++) {
      const newer = itemAt(this.#showing, other);
      const gap = (popup.lettering.size + newer.lettering.size) / 2;
      const isClear =
        Math.abs(popup.x - newer.x) >= popup.halfWidth + newer.halfWidth ||
        Math.abs(popup.shownY - newer.shownY) >= gap;
      if (isClear) continue;
      const lift = popup.shownY - newer.shownY + gap + 1;
      popup.y -= lift;
      popup.shownY -= lift;
      other = index;
    }
  }
}
