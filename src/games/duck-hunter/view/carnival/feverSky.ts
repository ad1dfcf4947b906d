import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import type { Moment, Painter } from '../../../../core/view';
import { BULBS } from '../../../shared/view/feverFrame';
import { WATERLINE } from '../../rules/carnival/tuning';

const FADE_SECONDS = 0.6;
const GLOW = { top: '#6a0a9c', horizon: '#ff2e7a', alpha: 0.55 };
/** Searchlights on the far shore: where each stands, and its colour. */
const BEAMS = [
  [-380, '#ffe14d'],
  [60, '#5ff0e0'],
  [350, '#ffe14d'],
  [650, '#5ff0e0'],
  [940, '#ffe14d'],
  [1380, '#5ff0e0'],
] as const;
const BEAM = { length: 2200, spread: 0.075, swing: 0.45, alpha: 0.17 };
/** The big wheel in the scenery. */
const WHEEL = { x: 270, y: 540, radius: 180, bulbs: 20, turnsASecond: 0.12 };

/** In a fever the whole fair lights up. It fades in and out, so that it is no flash. */
export class FeverSky {
  #strength = 0;

  draw(isFever: boolean, { elapsed, seconds }: Moment, painter: Painter): void {
    this.#strength = clamp(this.#strength + (isFever ? elapsed : -elapsed) / FADE_SECONDS, 0, 1);
    if (this.#strength === 0 || painter.isCalm) return;
    const { context, scale, left, top } = painter;
    const time = painter.reducesMotion ? 0 : seconds;
    const shore = top + WATERLINE * scale;

    const glow = context.createLinearGradient(0, top, 0, shore);
    glow.addColorStop(0, GLOW.top);
    glow.addColorStop(0.82, GLOW.horizon);
    glow.addColorStop(1, `${GLOW.horizon}00`);
    context.globalAlpha = GLOW.alpha * this.#strength;
    context.fillStyle = glow;
    context.fillRect(0, 0, context.canvas.width, shore);

    context.globalAlpha = BEAM.alpha * this.#strength;
    for (const [index, [x, colour]] of BEAMS.entries()) {
      const angle = BEAM.swing * Math.sin(1.3 * time + 2.1 * index) - Math.PI / 2;
      context.beginPath();
      context.moveTo(left + x * scale, shore);
      context.arc(
        left + x * scale,
        shore,
        BEAM.length * scale,
        angle - BEAM.spread,
        angle + BEAM.spread,
      );
      context.fillStyle = colour;
      context.fill();
    }

    context.globalAlpha = 0.5 * this.#strength;
    for (let bulb = 0; bulb < WHEEL.bulbs; bulb++) {
      const angle = (bulb / WHEEL.bulbs + time * WHEEL.turnsASecond) * 2 * Math.PI;
      const [x, y] = [WHEEL.radius * Math.cos(angle), WHEEL.radius * Math.sin(angle)];
      painter.draw(itemAt(BULBS, bulb % BULBS.length), 0, WHEEL.x + x, WHEEL.y + y);
    }
    context.globalAlpha = 1;
  }
}
