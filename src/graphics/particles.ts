import type { Point } from '../core/geometry';
import { Random } from '../core/random';
import type { Painter, Sprite } from '../core/view';

export interface Burst {
  count: number;
  /** In field units and seconds. */
  speed: number;
  seconds: number;
  lift?: number;
  gravity?: number;
}

class Particle {
  x = 0.5;
  y = 0.5;
  vx = 0.5;
  vy = 0.5;
  gravity = 0.5;
  /** From 0 to 1 over its life. */
  age = 0.5;
  ageing = 0.5;
}

/** A pool of particles that share one sprite, whose frames they play once. */
export class Particles {
  readonly sprite: Sprite;
  readonly #pool: Particle[];
  readonly #random = new Random(0, 'particles');
  #alive = 0;

  constructor(sprite: Sprite, capacity: number) {
    this.sprite = sprite;
    this.#pool = Array.from({ length: capacity }, () => new Particle());
  }

  get alive(): number {
    return this.#alive;
  }

  burst(at: Point, { count, speed, seconds, lift = 0, gravity = 0 }: Burst): void {
    const turn = this.#random.between(0, 1);
    for (let made = 0; made < count; made++) {
      const angle = (turn + made / count) * 2 * Math.PI;
      const pace = speed * this.#random.between(0.45, 1);
      const life = seconds * this.#random.between(0.8, 1.1);
      this.#launch(at, Math.cos(angle) * pace, Math.sin(angle) * pace - lift, gravity, life);
    }
  }

  /** Throws one particle in an arc that ends on `to`. */
  toss(from: Point, to: Point, seconds: number, gravity: number): void {
    const vy = (to.y - from.y) / seconds - (gravity * seconds) / 2;
    this.#launch(from, (to.x - from.x) / seconds, vy, gravity, seconds);
  }

  #launch({ x, y }: Point, vx: number, vy: number, gravity: number, seconds: number): void {
    const particle = this.#pool[this.#alive];
    if (!particle) return;
    this.#alive++;
    particle.x = x;
    particle.y = y;
    particle.vx = vx;
    particle.vy = vy;
    particle.gravity = gravity;
    particle.age = 0;
    particle.ageing = 1 / seconds;
  }

  /** Moves and draws them, and returns how many came to their end. */
  draw(painter: Painter, elapsed: number): number {
    const { context, scale, left, top, reducesMotion } = painter;
    const { bitmaps, halfWidth, halfHeight } = painter.baked(this.sprite);
    const pool = this.#pool;
    const before = this.#alive;
    // With reduced motion they fade almost where they began.
    const travel = reducesMotion ? elapsed * 0.15 : elapsed;

    for (let index = before - 1; index >= 0; index--) {
      const particle = pool[index];
      const last = pool[this.#alive - 1];
      if (!particle || !last) continue;
      particle.age += particle.ageing * elapsed;
      const bitmap = particle.age < 1 && bitmaps[Math.floor(particle.age * bitmaps.length)];
      if (!bitmap) {
        pool[index] = last;
        pool[--this.#alive] = particle;
        continue;
      }
      particle.x += particle.vx * travel;
      particle.y += (particle.vy + (particle.gravity * travel) / 2) * travel;
      particle.vy += particle.gravity * travel;
      // Calling the canvas with whole numbers from here boxes no floats, so it allocates nothing.
      context.drawImage(
        bitmap,
        (left + particle.x * scale - halfWidth) | 0,
        (top + particle.y * scale - halfHeight) | 0,
      );
    }
    return before - this.#alive;
  }
}
