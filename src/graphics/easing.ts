import { clamp } from '../core/math';

/** From 0 to 1, quickly and then gently. */
export function easeOut(share: number): number {
  return 1 - (1 - clamp(share, 0, 1)) ** 3;
}

/** From 0 to a little past 1, and back to it. */
export function overshoot(share: number): number {
  const left = 1 - clamp(share, 0, 1);
  return 1 + left * left * (2.2 - 3.2 * left);
}
