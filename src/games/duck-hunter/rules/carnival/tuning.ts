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

export const SHOTS = 6;

/** Two targets are in line when their centres are within this share of their radii together. */
export const LINE_OVERLAP = 0.75;
/** A line is heard this long before it forms, which leaves time to reload for it. */
export const LINE_NOTICE_TICKS = ticksIn(1.3);

export const BOSS_EVERY = 5;

export const BREAK_TICKS = ticksIn(1.6);
/** An empty sky is filled again this soon. */
export const LULL_TICKS = ticksIn(0.2);
