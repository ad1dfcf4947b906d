import type { Size } from '../../../core/geometry';
import { itemAt } from '../../../core/lists';
import { ticksIn } from '../../../core/time';

export const FIELD: Size = { width: 1000, height: 1150 };

const MEDIUM_RADIUS = 45;

export const KINDS = {
  us: { name: 'US coin', radius: MEDIUM_RADIUS, dollars: 10 },
  roman: { name: 'Roman coin', radius: MEDIUM_RADIUS * 0.65, dollars: 50 },
  canadian: { name: 'Canadian coin', radius: MEDIUM_RADIUS * 1.6, dollars: 0 },
  clock: { name: 'Clock', radius: MEDIUM_RADIUS * 0.7, dollars: 0 },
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

/** Each wave offers more than its goal rises by, so Jackpot never becomes impossible. */
function jackpotWave(wave: number): LevelPlan {
  const past = wave - 1;
  return {
    us: 10 + 2 * past,
    roman: 3 + Math.floor(wave / 2),
    canadian: 8 + 2 * past,
    clockAdds: 5,
    goal: 100 + 30 * past,
    pace: 0.4 + 0.6 / (1 + past / 6),
  };
}

export function planOf(isJackpot: boolean, level: number): LevelPlan {
  return isJackpot ? jackpotWave(level) : itemAt(LEVELS, level - 1);
}

export const FALL_SECONDS = 1.8;
export const SPEED_DEVIATION = 0.08;
export const GAP_SECONDS = { shortest: 0.2, longest: 0.7 };
export const COUNTDOWN_TICKS = ticksIn(3);
export const LEVEL_RESULT_TICKS = ticksIn(3);
/** Long enough that a late press cannot answer Jackpot's question. */
export const QUESTION_DELAY_TICKS = ticksIn(1.2);
/** Untimed play stops for a coin when it has fallen for this long. */
export const DECISION_AGE = 24;
