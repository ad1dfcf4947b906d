import type { Point } from '../../../core/geometry';
import { itemAt } from '../../../core/lists';
import type { Painter } from '../../../core/view';
import { Particles, type Burst } from '../../../graphics/particles';
import { fading } from '../../../graphics/sprites';
import star from '../../shared/art/star.svg';

export const FIREWORK_STAR = fading(star, 56, 2, 0.3);

const BURST: Burst = { count: 20, speed: 380, gravity: 260, seconds: 1.3 };
const SECONDS_APART = 0.3;
/** Far from the middle, where a banner or the result stands, and some beyond the field. */
const PLACES: readonly Point[] = [
  { x: 130, y: 170 },
  { x: 880, y: 130 },
  { x: -150, y: 520 },
  { x: 500, y: -120 },
  { x: 1150, y: 480 },
  { x: 90, y: 720 },
  { x: 920, y: 760 },
];

export class Fireworks {
  readonly #stars = new Particles(FIREWORK_STAR, 120);
  #left = 0;
  #secondsToNext = 0;

  launch(bursts: number): void {
    this.#left = bursts;
  }

  draw(painter: Painter, elapsed: number): void {
    this.#secondsToNext -= elapsed;
    if (this.#left > 0 && this.#secondsToNext <= 0) {
      this.#secondsToNext = SECONDS_APART;
      this.#stars.burst(itemAt(PLACES, --this.#left % PLACES.length), BURST);
    }
    this.#stars.draw(painter, elapsed);
  }
}
