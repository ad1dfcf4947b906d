import type { Size } from '../../../core/geometry';
import type { Burst, Particles } from '../../../graphics/particles';
import { fading, glow } from '../../../graphics/sprites';
import confetti from '../art/confetti.svg';
import rays from '../art/rays.svg';

export const RAYS = glow(rays, 360);
export const CONFETTI = fading(confetti, 90, 7, 1.1);

const CANNON: Burst = { count: 8, speed: 420, lift: 1000, gravity: 1000, seconds: 2.2, over: 0.3 };

/** From five cannons along the foot of the field. */
export function fireConfetti(particles: Particles, { width, height }: Size): void {
  for (let x = 0; x <= width; x += width / 4) particles.burst({ x, y: height }, CANNON);
}
