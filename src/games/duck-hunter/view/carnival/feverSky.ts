import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import type { Moment, Painter } from '../../../../core/view';
import { BULBS } from '../../../shared/view/feverFrame';
import { WATERLINE } from '../../rules/carnival/tuning';

const FADE_SECONDS = 0.6;
/** From purple to pink as red, green and blue, and from this share of the way down it thins out. */
const GLOW = { top: [106, 10, 156], horizon: [255, 46, 122], thinsFrom: 0.82, alpha: 0.55 };
const GLOW_BANDS = 150;
const GLOW_COLOURS = Array.from({ length: GLOW_BANDS }, (_, band) => {
  const down = band / GLOW_BANDS;
  const share = Math.min(1, down / GLOW.thinsFrom);
  const parts = GLOW.top.map((part, index) => part + (itemAt(GLOW.horizon, index) - part) * share);
  const alpha = Math.min(1, (1 - down) / (1 - GLOW.thinsFrom));
  return `rgb(${parts.map((part) => Math.round(part)).join(' ')} / ${alpha.toFixed(3)})`;
});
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

/** Without a GPU, flat bands take a tenth of the time of a gradient. The first reaches the window's top. */
function drawGlow(strength: number, { context, scale, top }: Painter): void {
  context.globalAlpha = GLOW.alpha * strength;
  let from = 0;
  for (const [band, colour] of GLOW_COLOURS.entries()) {
    const to = Math.round(top + (WATERLINE * scale * (band + 1)) / GLOW_BANDS);
    context.fillStyle = colour;
    context.fillRect(0, from, context.canvas.width, to - from);
    from = to;
  }
}

/** In a fever the whole fair lights up. It fades in and out, so that it is no flash. */
export class FeverSky {
  #strength = 0;

  draw(isFever: boolean, { elapsed, seconds }: Moment, painter: Painter): void {
    const isLit = isFever && !painter.isShedding;
    this.#strength = clamp(this.#strength + (isLit ? elapsed : -elapsed) / FADE_SECONDS, 0, 1);
    if (this.#strength === 0 || painter.isCalm) return;
    const { context, scale, left, top } = painter;
    const time = painter.reducesMotion ? 0 : seconds;
    const shore = top + WATERLINE * scale;

    drawGlow(this.#strength, painter);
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
