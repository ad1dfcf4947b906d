import type { DayRules } from '../../../core/cabinet';

export const DAY_RULES = {
  firstDay: 0,
  goals: {
    oneButton: 20,
    fastForward: 20,
    reruns: 20,
    pickAndChoose: 20,
    deepEnd: 20,
    bossesOnly: 20,
    onTheMove: 20,
    oneLife: 20,
    rocket: 20,
  },
} satisfies DayRules;

export type DayRuleId = keyof typeof DAY_RULES.goals;
