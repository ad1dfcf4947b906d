import type { Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/math';
import type { Lettering, Painter } from '../../../../core/view';
import { overshoot } from '../../../../graphics/easing';
import { RAYS } from '../../../shared/view/celebration';
import { FIELD } from '../../rules/tuning';

const AMOUNT: Lettering = { size: 130, colour: '#ffd919' };
const LINE: Lettering = { size: 50, colour: '#5ff0e0' };
const GOLD: Lettering = { size: 44, colour: '#fff4d6' };
const [ENTRANCE_SECONDS, EXIT_SECONDS] = [0.22, 0.15];

interface News {
  amount: string;
  /** What earned it. */
  line?: string;
  gold?: string;
  /** From 0 to 1. */
  weight: number;
}

/** The score of a great shot, and why. It holds for a beat, and the next takes its place. */
export class Headline {
  #shown: (News & Point & { seconds: number }) | undefined;

  show(news: News, at: Point): void {
    // It keeps clear of the crosshair, which is still on the spot, and of the sign at the top.
    const y = at.y > 490 ? at.y - 215 : at.y + 190;
    this.#shown = { ...news, x: clamp(at.x, 260, FIELD.width - 260), y, seconds: 0 };
  }

  draw(painter: Painter, elapsed: number): void {
    if (!this.#shown) return;
    const seconds = (this.#shown.seconds += elapsed);
    const { amount, line, gold, weight, x, y } = this.#shown;
    const left = 0.55 + 0.85 * weight - seconds;
    if (left <= 0) return;
    const swell = Math.min(0.4 + 0.6 * overshoot(seconds / ENTRANCE_SECONDS), left / EXIT_SECONDS);
    const zoom = painter.reducesMotion ? 1 : swell;
    const size = 0.35 + 0.65 * weight;
    if (gold && painter.showsDecoration)
      painter.pose(
        RAYS,
        x,
        y,
        painter.reducesMotion ? 0 : seconds,
        1.5 * size * zoom,
        1.5 * size * zoom,
        0.55,
      );
    const gap = (30 + 52 * size) * zoom;
    if (line) painter.write(line, LINE, x, y - gap, zoom);
    painter.write(amount, AMOUNT, x, y, size * zoom);
    if (gold) painter.write(gold, GOLD, x, y + gap, zoom);
  }
}
