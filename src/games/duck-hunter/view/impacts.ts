import type { Point } from '../../../core/geometry';
import type { Painter, Sprite } from '../../../core/view';
import { easeOut } from '../../../graphics/easing';
import { Particles } from '../../../graphics/particles';
import { fading, still } from '../../../graphics/sprites';
import star from '../../shared/art/star.svg';
import { CONFETTI } from '../../shared/view/celebration';
import pow from '../art/pow.svg';
import { drawRing } from './rings';

export const POW = still(pow, 240);
export const STAR = fading(star, 50, 3, 0.4);
export const IMPACT_SPRITES: readonly Sprite[] = [POW, STAR, CONFETTI];

/** The weights from which a hit has each of these. */
const FROM = { ring: 0.12, stars: 0.25, confetti: 0.65 };
/** The shares of an impact's time for which its burst shows, and swells. */
const [BURST, SWELL] = [0.55, 0.15];

interface Impact extends Point {
  weight: number;
  /** From 0 to 1. */
  age: number;
}

/** What a hit throws off. Its `weight` runs from 0, for the cheapest duck, to 1. */
export class Impacts {
  readonly #stars = new Particles(STAR, 70);
  readonly #confetti = new Particles(CONFETTI, 50);
  #impacts: Impact[] = [];

  add({ x, y }: Point, weight: number): void {
    this.#impacts.push({ x, y, weight, age: 0 });
    const speed = 300 + 700 * weight;
    if (weight >= FROM.stars)
      this.#stars.burst(
        { x, y },
        { count: Math.round(22 * weight), speed, gravity: 700, seconds: 0.65 },
      );
    if (weight >= FROM.confetti)
      this.#confetti.burst(
        { x, y },
        {
          count: Math.round(20 * weight),
          speed: 0.7 * speed,
          lift: 320,
          gravity: 900,
          seconds: 1.2,
        },
      );
  }

  /** Draw it before the targets, so that it hides none. */
  draw(painter: Painter, elapsed: number): void {
    for (const impact of this.#impacts) impact.age += elapsed / (0.3 + 0.25 * impact.weight);
    this.#impacts = this.#impacts.filter(({ age }) => age < 1);
    for (const impact of this.#impacts) {
      const { x, y, weight, age } = impact;
      const size = 0.42 + 1.05 * weight;
      if (painter.reducesMotion) {
        painter.pose(POW, x, y, x, size, size, 0.8 * (1 - age));
        continue;
      }
      if (weight >= FROM.ring) {
        const radius = (70 + 330 * weight) * easeOut(age);
        drawRing(
          impact,
          { radius, width: (8 + 26 * weight) * (1 - age), colour: '#fff4d6', alpha: 1 - age },
          painter,
        );
      }
      const swell = Math.min(0.6 + (0.4 * age) / SWELL, easeOut((BURST - age) / (BURST - SWELL)));
      if (age < BURST) painter.pose(POW, x, y, x + age, size * swell);
    }
    this.#stars.draw(painter, elapsed);
    this.#confetti.draw(painter, elapsed);
  }
}
