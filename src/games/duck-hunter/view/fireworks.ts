import type { Point } from '../../../core/geometry';
import type { Painter } from '../../../core/view';
import { Particles, type Burst } from '../../../graphics/particles';
import { fading } from '../../../graphics/sprites';
import star from '../../shared/art/star.svg';

export const FIREWORK_STAR = fading(star, 56, 2, 0.3);

const BURST: Burst = { count: 20, speed: 380, gravity: 260, seconds: 1.3 };
const SECONDS_APART = 0.16;

export class Fireworks {
  readonly #stars = new Particles(FIREWORK_STAR, 200);
  #waiting: Point[] = [];
  #secondsToNext = 0;

  /** A burst at each place in turn. */
  launch(places: readonly Point[]): void {
    this.#waiting = [...places];
  }

  draw(painter: Painter, elapsed: number): void {
    this.#secondsToNext -= elapsed;
    const place = this.#secondsToNext <= 0 ? this.#waiting.shift() : undefined;
    if (place) {
      this.#secondsToNext = SECONDS_APART;
      this.#stars.burst(place, BURST);
    }
    this.#stars.draw(painter, elapsed);
  }
}
