import type { DayRules } from '../../../core/cabinet';

/** Each goal is a good run for a novice. */
export const DAY_RULES = {
  firstDay: 0,
  goals: {
    oneLife: 13_000,
    harbour: 10_000,
    catnip: 12_000,
    rushHour: 13_000,
    crumbs: 16_000,
    rooftops: 9000,
    lastOrders: 20_000,
    bonfire: 15_000,
    boxes: 30_000,
  },
} satisfies DayRules;

export type DayRuleId = keyof typeof DAY_RULES.goals;
