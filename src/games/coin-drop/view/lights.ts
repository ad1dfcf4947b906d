import { itemAt } from '../../../core/lists';
import { clamp } from '../../../core/math';
import type { Moment, Painter } from '../../../core/view';
import { FIELD } from '../rules/tuning';
import { BULB } from './sprites';

const BULB_SPACING = 50;
const BULB_INSET = 32;
/** All about as dark as each other, so that they can turn without flickering, and gold stands out. */
const FEVER_COLOURS = ['#d0147c', '#5a14c8', '#0a62d0', '#5a14c8'];
const FEVER_RAYS = 24;
const FEVER_ALPHA = 0.72;
const FEVER_FADE_SECONDS = 0.5;
/** In radians a second. */
const FEVER_TURN = 0.3;

/** One in `every` of the bulbs painted round the field is lit, and the light chases round. */
export function drawMarquee(painter: Painter, seconds: number, every: number): void {
  const chase = painter.reducesMotion ? 0 : Math.floor(seconds * 5) % every;
  const { width, height } = FIELD;
  for (let along = (chase + 0.5) * BULB_SPACING; along < height; along += every * BULB_SPACING) {
    painter.draw(BULB, 0, -BULB_INSET, height - along);
    painter.draw(BULB, 0, width + BULB_INSET, along);
    if (along > width) continue;
    painter.draw(BULB, 0, along, -BULB_INSET);
    painter.draw(BULB, 0, width - along, height + BULB_INSET);
  }
}

/** In a fever, a wheel of coloured light fades in over the whole window. */
export class FeverLights {
  #strength = 0;

  draw(isFever: boolean, { elapsed, seconds }: Moment, painter: Painter): void {
    const change = (isFever && !painter.isShedding ? elapsed : -elapsed) / FEVER_FADE_SECONDS;
    this.#strength = clamp(this.#strength + change, 0, 1);
    if (this.#strength === 0 || painter.isCalm) return;
    const { context, scale, left, top } = painter;
    const [x, y] = [left + (FIELD.width / 2) * scale, top + (FIELD.height / 2) * scale];
    const reach = 4 * FIELD.height * scale;
    const turn = painter.reducesMotion ? 0 : seconds * FEVER_TURN;
    context.globalAlpha = FEVER_ALPHA * this.#strength;
    for (let ray = 0; ray < FEVER_RAYS; ray++) {
      context.beginPath();
      context.moveTo(x, y);
      for (const edge of [ray, ray + 1]) {
        const angle = turn + (edge / FEVER_RAYS) * 2 * Math.PI;
        context.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
      }
      context.fillStyle = itemAt(FEVER_COLOURS, ray % FEVER_COLOURS.length);
      context.fill();
    }
    context.globalAlpha = 1;
  }
}
