import type { DayRules } from '../../../core/cabinet';

export const DAY_RULES = {
  firstDay: 0,
  goals: {
    oneLife: 20_000,
    harbour: 20_000,
    catnip: 20_000,
    rushHour: 20_000,
    crumbs: 20_000,
    rooftops: 20_000,
    lastOrders: 20_000,
    bonfire: 20_000,
    boxes: 20_000,
  },
} satisfies DayRules;

export type DayRuleId = keyof typeof DAY_RULES.goals;
