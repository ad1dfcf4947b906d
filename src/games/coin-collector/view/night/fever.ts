import { distance, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { ticksIn } from '../../../../core/time';
import type { Moment, Painter } from '../../../../core/view';
import { FEVER_TICKS, type Combo } from '../../../shared/rules/combo';
import { FEVER } from '../../rules/night/tuning';
import { SQUARE } from '../../rules/square';
import { strokeArc, strokeLine } from '../shapes';

/** The light on the whole place. It changes the hue and leaves the brightness, so it is no flash. */
export const FEVER_LIGHT = '#4d128cf0';

const COLOURS = ['#ff7ac8', '#ffc933', '#5ff0e0', '#a98bff'] as const;
/** The floor lights up this far round the mouse, and less as the fever runs out. */
const FLOOR = { radius: 360, tile: 75, brightest: 0.8 };
const RIBBON = { places: 20, apart: 12, width: 46 };
/** Hazards are solid again for this last part of a fever, as a warning. */
const WARNING_TICKS = ticksIn(1.2);

/** In a fever hazards are faint, as all is that cannot hurt. */
export function hazardAlpha({ feverTicks }: Combo): number {
  return feverTicks > WARNING_TICKS ? 0.5 : 1;
}

/** A dance floor, a ribbon behind the mouse, and a ring that shows its reach and the time left. */
export class FeverShow {
  #wake: Point[] = [];

  drawFloor({ feverTicks }: Combo, mouse: Point, painter: Painter): void {
    if (feverTicks === 0 || !painter.showsDecoration) return;
    const swell = Math.min(1, (FEVER_TICKS - feverTicks) / 12, feverTicks / WARNING_TICKS);
    const { tile } = FLOOR;
    for (const cell of SQUARE.cells) {
      const { x, y } = SQUARE.centreOf(cell);
      const glow = swell - distance(mouse, { x, y }) / FLOOR.radius;
      if (glow <= 0) continue;
      painter.context.globalAlpha = FLOOR.brightest * Math.sqrt(glow);
      painter.fill(itemAt(COLOURS, cell % COLOURS.length), x - tile / 2, y - tile / 2, tile, tile);
    }
    painter.context.globalAlpha = 1;
  }

  drawAround({ feverTicks }: Combo, mouse: Point, { elapsed }: Moment, painter: Painter): void {
    if (feverTicks === 0) {
      this.#wake = [];
      return;
    }
    const [newest] = this.#wake;
    const gap = newest ? distance(newest, mouse) : Infinity;
    // It starts afresh on a new map.
    if (gap > SQUARE.stride) this.#wake = [mouse];
    else if (gap >= RIBBON.apart && elapsed > 0)
      this.#wake = [mouse, ...this.#wake.slice(0, RIBBON.places)];
    if (!painter.reducesMotion) {
      for (const [band, colour] of COLOURS.entries()) {
        const share = 1 - band / COLOURS.length;
        const length = Math.ceil(this.#wake.length * (1.25 - share));
        strokeLine([mouse, ...this.#wake.slice(0, length)], RIBBON.width * share, colour, painter);
      }
    }
    strokeArc(mouse, FEVER.reach - 20, feverTicks / FEVER_TICKS, 11, '#ffffff', painter);
  }
}
