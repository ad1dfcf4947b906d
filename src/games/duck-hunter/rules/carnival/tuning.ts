import { ticksIn } from '../../../../core/time';
import { KINDS as CLASSIC_KINDS } from '../tuning';

export const KINDS = {
  ...CLASSIC_KINDS,
  golden: { points: 250, radius: 36 },
  balloon: { points: 10, radius: 40 },
  weakPoint: { points: 50, radius: 40 },
} as const;

export type Kind = keyof typeof KINDS;

/** A target whose centre is lower than this is under water. */
export const WATERLINE = 930;
export const REED_BEDS = [150, 360, 570, 780] as const;

export const LIVES = 5;
/** After a life is lost, escapes are free for this long, so that one flock cannot take them all. */
export const GRACE_TICKS = ticksIn(1);

export const SHOTS = 6;
/** A shot that hits nothing takes a reward whose edge is this near. The keys' lock never misses. */
export const NEAR_MISS = 26;
export const RELOAD_TICKS = ticksIn(0.7);

/** Two targets are in line when their centres are within this share of their radii together. */
export const LINE_OVERLAP = 0.75;
export const LINE_BONUS = 2;

export const BOSS_EVERY = 5;
/** These two are paid for each wave so far. */
export const BOSS_BONUS = 100;
export const CLEAN_BONUS = 50;

export const BREAK_TICKS = ticksIn(1.6);
/** An empty sky is filled again this soon. */
export const LULL_TICKS = ticksIn(0.2);
export const FEVER_GAP_TICKS = ticksIn(0.3);

/** How fast everything flies, beside the first wave. */
export function paceOf(wave: number): number {
  return 1 + 0.04 * (wave - 1);
}

/** The time allowed for each duck of a formation before the next formation comes. */
export function ticksPerDuck(wave: number): number {
  return ticksIn(1.25 / (1 + 0.115 * (wave - 1)));
}

export function formationsIn(wave: number): number {
  return Math.min(10, 4 + Math.floor(wave / 2));
}
