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
  /** They leave one after another for this many seconds, as from a fountain. */
  over?: number;
}

interface Particle extends Point {
  vx: number;
  vy: number;
  gravity: number;
  seconds: number;
  /** From 0 to 1 over its life, and below 0 while it waits to leave. */
  age: number;
  /** It goes undrawn while the painter is shedding. */
  isSpare?: boolean;
}

/** With reduced motion a particle stays where it would be at this age, and only fades. */
const STILL_AGE = 0.3;
/** One in so many of a burst is never shed, starting with its first. */
const KEPT_ONE_IN = 3;

/** Particles that share one sprite, whose frames they play once. */
export class Particles {
  readonly sprite: Sprite;
  /** A burst that would make more is cut short. */
  readonly #most: number;
  readonly #random = new Random(0, 'particles');
  #particles: Particle[] = [];

  constructor(sprite: Sprite, most: number) {
    this.sprite = sprite;
    this.#most = most;
  }

  get alive(): number {
    return this.#particles.length;
  }

  burst({ x, y }: Point, { count, speed, seconds, lift = 0, gravity = 0, over = 0 }: Burst): void {
    const turn = this.#random.between(0, 1);
    for (let made = 0; made < count && this.alive < this.#most; made++) {
      const angle = (turn + made / count) * 2 * Math.PI;
      const pace = speed * this.#random.between(0.45, 1);
      const life = seconds * this.#random.between(0.8, 1.1);
      this.#particles.push({
        x,
        y,
        vx: Math.cos(angle) * pace,
        vy: Math.sin(angle) * pace - lift,
        gravity,
        seconds: life,
        age: -this.#random.between(0, over) / life,
        isSpare: made % KEPT_ONE_IN > 0,
      });
    }
  }

  /** Throws one particle in an arc that ends on `to`. */
  toss({ x, y }: Point, to: Point, seconds: number, gravity: number): void {
    const [vx, vy] = [(to.x - x) / seconds, (to.y - y) / seconds - (gravity * seconds) / 2];
    if (this.alive < this.#most) this.#particles.push({ x, y, vx, vy, gravity, seconds, age: 0 });
  }

  clear(): void {
    this.#particles = [];
  }

  draw(painter: Painter, elapsed: number): void {
    if (this.alive === 0) return;
    for (const particle of this.#particles) particle.age += elapsed / particle.seconds;
    this.#particles = this.#particles.filter(({ age }) => age < 1);
    for (const { x, y, vx, vy, gravity, seconds, age, isSpare } of this.#particles.toReversed()) {
      if (age < 0 || (isSpare && painter.isShedding)) continue;
      const time = seconds * (painter.reducesMotion ? STILL_AGE : age);
      const frame = Math.floor(age * this.sprite.frames);
      painter.draw(this.sprite, frame, x + vx * time, y + (vy + (gravity * time) / 2) * time);
    }
  }
}
