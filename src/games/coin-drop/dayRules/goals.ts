import type { DayRules } from '../../../core/cabinet';

/** Each goal is a good run for a novice. */
export const DAY_RULES = {
  firstDay: 0,
  goals: {
    fireworks: 25_000,
    savings: 60_000,
    pinball: 45_000,
    lightsOut: 20_000,
    leafPeeper: 50_000,
    circus: 20_000,
    feverPitch: 2500,
    gale: 5000,
    mouseFeast: 75_000,
  },
} satisfies DayRules;

export type DayRuleId = keyof typeof DAY_RULES.goals;
