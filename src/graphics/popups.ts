import type { Point } from '../core/geometry';
import { clamp } from '../core/math';
import type { Lettering, Painter } from '../core/view';
import { overshoot } from './easing';

export const GAIN: Lettering = { size: 50, colour: '#fff4d6' };
export const BIG_GAIN: Lettering = { size: 68, colour: '#ffc933' };
export const LOSS: Lettering = { size: 68, colour: '#ff8591' };
export const SMALL_LOSS: Lettering = { size: 40, colour: '#ff8591' };

const SECONDS = 0.75;
const RISE = 60;
/** The shares of its life in which a popup springs up, and shrinks away. */
const [ENTRANCE, EXIT] = [0.24, 0.12];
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
  #showing: Popup[] = [];

  add(text: string, lettering: Lettering, { x, y }: Point): void {
    if (this.#showing.length === MOST_SHOWING) this.#showing.shift();
    const halfWidth = (text.length * 0.28 + 0.15) * lettering.size;
    this.#showing.push({ text, lettering, halfWidth, x, y, age: 0, shownY: y });
  }

  clear(): void {
    this.#showing = [];
  }

  draw(painter: Painter, elapsed: number): void {
    const { width, height } = painter.field;
    const newer: Popup[] = [];
    for (const popup of this.#showing.toReversed()) {
      const { size } = popup.lettering;
      popup.age += elapsed / SECONDS;
      const rise = painter.reducesMotion ? 0 : RISE * Math.sqrt(popup.age);
      popup.x = clamp(popup.x, popup.halfWidth, width - popup.halfWidth);
      popup.shownY = clamp(popup.y - rise, size, height - size / 2);
      makeWay(popup, newer);
      if (popup.age >= 1 || popup.shownY < size) continue;
      const zoom = Math.min(0.5 + overshoot(popup.age / ENTRANCE) / 2, (1 - popup.age) / EXIT);
      painter.write(
        popup.text,
        popup.lettering,
        popup.x,
        popup.shownY,
        painter.reducesMotion ? 1 : zoom,
      );
      newer.unshift(popup);
    }
    this.#showing = newer;
  }
}

/** An older popup is pushed up by any newer one that it touches. */
function makeWay(popup: Popup, newer: readonly Popup[]): void {
  const gapTo = (other: Popup): number => (popup.lettering.size + other.lettering.size) / 2;
  const touched = newer.find(
    (other) =>
      Math.abs(popup.x - other.x) < popup.halfWidth + other.halfWidth &&
      Math.abs(popup.shownY - other.shownY) < gapTo(other),
  );
  if (!touched) return;
  const lift = popup.shownY - touched.shownY + gapTo(touched) + 1;
  popup.y -= lift;
  popup.shownY -= lift;
  makeWay(popup, newer);
}
