import type { Size } from '../../../core/geometry';
import { ticksIn } from '../../../core/time';

export const FIELD: Size = { width: 1000, height: 1150 };

const MEDIUM_RADIUS = 45;

export const KINDS = {
  us: { radius: MEDIUM_RADIUS, dollars: 10 },
  roman: { radius: MEDIUM_RADIUS * 0.65, dollars: 50 },
  canadian: { radius: MEDIUM_RADIUS * 1.6, dollars: 0 },
  clock: { radius: MEDIUM_RADIUS * 0.7, dollars: 0 },
} as const;

export type Kind = keyof typeof KINDS;

export interface LevelPlan {
  us: number;
  roman: number;
  canadian: number;
  /** The US coins that the level's one clock adds. */
  clockAdds: number;
  goal: number;
  /** Gaps and fall time, as a share of level 1's. */
  pace: number;
}

export const LEVELS: readonly LevelPlan[] = [
  { us: 10, roman: 3, canadian: 8, clockAdds: 5, goal: 100, pace: 1 },
  { us: 15, roman: 4, canadian: 12, clockAdds: 8, goal: 100, pace: 0.88 },
  { us: 20, roman: 5, canadian: 15, clockAdds: 10, goal: 100, pace: 0.88 * 0.88 },
];

export const FALL_SECONDS = 1.8;
export const SPEED_DEVIATION = 0.08;
export const GAP_SECONDS = { shortest: 0.2, longest: 0.7 };
export const COUNTDOWN_TICKS = ticksIn(3);
export const LEVEL_RESULT_TICKS = ticksIn(3);
/** Untimed play stops for a coin when it has fallen for this long. */
export const DECISION_AGE = 24;
