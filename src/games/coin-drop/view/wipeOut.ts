import type { Point } from '../../../core/geometry';
import { clamp } from '../../../core/math';
import type { Lettering, Painter, Sprite } from '../../../core/view';
import { overshoot } from '../../../graphics/easing';
import { Particles, type Burst } from '../../../graphics/particles';
import { fading, posed, still } from '../../../graphics/sprites';
import canadian from '../../shared/cast/canadian.svg';
import dollarLost from '../art/dollar-lost.svg';
import sting from '../art/sting.svg';
import { FIELD, KINDS } from '../rules/tuning';

/** One side of the coin, broken along a zigzag. */
function half(side: 1 | -1): Sprite {
  return posed(canadian, 2 * KINDS.canadian.radius, 1, 1, (context, _, { width }) => {
    context.beginPath();
    for (let step = -3; step <= 3; step++)
      context.lineTo(width * (step % 2 ? 0.06 : -0.06), (width * step) / 6);
    context.lineTo(side * width, width);
    context.lineTo(side * width, -width);
    context.clip();
  });
}

export const HALVES = [half(-1), half(1)] as const;
const STING = still(sting, 290);
const LOST_DOLLAR = fading(dollarLost, 40, -2);
export const WIPE_OUT_SPRITES: readonly Sprite[] = [...HALVES, STING, LOST_DOLLAR];

export const AMOUNT_LOST: Lettering = { size: 130, colour: '#ff5d6c' };
const DRIP: Burst = { count: 6, speed: 170, lift: -160, gravity: 1200, seconds: 0.6, over: 0.25 };
const SECONDS = 1.4;
/** The leaf is held up for this long before it falls apart. */
const HOLD_SECONDS = 0.55;
/** From the leaf to the amount, which is also clear of the finger that touched it. */
const GAP = 225;

/** A touched leaf. The stage dims, the leaf is held where it was, and the amount stands apart. */
export class WipeOut {
  readonly #drips = new Particles(LOST_DOLLAR, 18);
  #at: Point = { x: 0, y: 0 };
  #text = '';
  #age = Infinity;

  get isShowing(): boolean {
    return this.#age < SECONDS;
  }

  begin(at: Point, text: string): void {
    this.#at = at;
    this.#text = text;
    this.#age = 0;
    this.#drips.burst({ x: at.x, y: at.y + 110 }, DRIP);
  }

  drawGloom(painter: Painter, elapsed: number): void {
    this.#age += elapsed;
    if (!this.isShowing) return;
    // It swells and fades, so that it is no flash.
    painter.context.globalAlpha = 0.28 * Math.sin(Math.PI * (this.#age / SECONDS)) ** 2;
    painter.fill('#0d0820', 0, 0, FIELD.width, FIELD.height);
    painter.context.globalAlpha = 1;
  }

  draw(painter: Painter, elapsed: number): void {
    if (!this.isShowing) return;
    this.#drips.draw(painter, elapsed);
    this.#drawLeaf(painter);
    this.#drawAmount(painter);
  }

  #drawLeaf(painter: Painter): void {
    const { x, y } = this.#at;
    const late = Math.max(0, this.#age - HOLD_SECONDS);
    const falling = painter.reducesMotion ? 0 : late;
    const zoom = painter.reducesMotion ? 1 : overshoot(0.3 + this.#age * 5);
    if (late < 0.2) painter.pose(STING, x, y, 0, zoom, zoom, 1 - late / 0.2);
    for (const [index, sprite] of HALVES.entries()) {
      const side = 2 * index - 1;
      const across = side * (6 + 150 * falling);
      const turn = side * (0.07 + 2 * falling);
      painter.pose(sprite, x + across, y + 1300 * falling ** 2, turn, 1.1, 1.1, 1.5 - 3 * late);
    }
  }

  #drawAmount(painter: Painter): void {
    const { x, y } = this.#at;
    const margin = Math.min(FIELD.width / 2, (this.#text.length * 0.28 + 0.2) * AMOUNT_LOST.size);
    const zoom = Math.min(overshoot(this.#age * 5), (SECONDS - this.#age) * 8);
    painter.write(
      this.#text,
      AMOUNT_LOST,
      clamp(x, margin, FIELD.width - margin),
      y > GAP + 80 ? y - GAP : y + GAP + 60,
      painter.reducesMotion ? 1 : zoom,
    );
  }
}
