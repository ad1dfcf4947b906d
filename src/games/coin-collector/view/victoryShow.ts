import type { Point } from '../../../core/geometry';
import { itemAt } from '../../../core/lists';
import type { Painter, Sprite } from '../../../core/view';
import { Particles, type Burst } from '../../../graphics/particles';
import { fading } from '../../../graphics/sprites';
import star from '../../shared/art/star.svg';
import { TOSSED_COIN } from './sprites';

const STAR = fading(star, 54, 2, 0.4);
export const SHOW_SPRITES: readonly Sprite[] = [STAR, TOSSED_COIN];

const SECONDS = 6;
const BEAT_SECONDS = 0.3;
const RAYS = 12;
const FOUNTAIN: Burst = { count: 7, speed: 300, lift: 720, gravity: 1300, seconds: 1.4 };
const ROCKET: Burst = { count: 14, speed: 330, gravity: 220, seconds: 1 };
/** Round the edge of the field, where the result does not hide them. */
const ROCKET_PLACES: readonly Point[] = [
  { x: 90, y: 140 },
  { x: 900, y: 820 },
  { x: 520, y: 50 },
  { x: 110, y: 860 },
  { x: 920, y: 170 },
  { x: 480, y: 950 },
];

/** For a gold-medal run: a sunburst behind the mouse, a fountain of coins, and fireworks. */
export class VictoryShow {
  readonly #coins = new Particles(TOSSED_COIN, 40);
  readonly #stars = new Particles(STAR, 60);
  #seconds = 0;
  #beats = 0;

  draw(mouse: Point, elapsed: number, painter: Painter): void {
    this.#seconds += elapsed;
    if (this.#seconds < SECONDS && this.#seconds >= this.#beats * BEAT_SECONDS) {
      this.#coins.burst(mouse, FOUNTAIN);
      this.#stars.burst(itemAt(ROCKET_PLACES, this.#beats++ % ROCKET_PLACES.length), ROCKET);
    }
    this.#drawRays(mouse, painter);
    this.#coins.draw(painter, elapsed);
    this.#stars.draw(painter, elapsed);
  }

  #drawRays(mouse: Point, painter: Painter): void {
    const { context, scale, left, top, field, reducesMotion } = painter;
    const x = Math.round(left + mouse.x * scale);
    const y = Math.round(top + mouse.y * scale);
    const length = Math.round(
      field.width * scale * 1.5 * (reducesMotion ? 1 : Math.min(1, this.#seconds)),
    );
    const turn = reducesMotion ? 0 : Math.min(SECONDS, this.#seconds) * 0.2;
    context.beginPath();
    for (let ray = 0; ray < RAYS; ray++) {
      const angle = turn + (ray * 2 * Math.PI) / RAYS;
      context.moveTo(x, y);
      context.arc(x, y, length, angle, angle + Math.PI / RAYS);
    }
    context.fillStyle = '#ffc93330';
    context.fill();
  }
}
