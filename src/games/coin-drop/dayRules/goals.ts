import type { DayRules } from '../../../core/cabinet';

export const DAY_RULES = {
  firstDay: 0,
  goals: {
    fireworks: 10_000,
    savings: 10_000,
    pinball: 10_000,
    lightsOut: 10_000,
    leafPeeper: 10_000,
    circus: 10_000,
    feverPitch: 10_000,
    gale: 10_000,
    mouseFeast: 10_000,
  },
} satisfies DayRules;

export type DayRuleId = keyof typeof DAY_RULES.goals;
