import type { DayRules } from '../../../core/cabinet';

/** Each goal is a good run for a novice. */
export const DAY_RULES_1 = {
  firstDay: 0,
  goals: {
    oneButton: 14,
    fastForward: 10,
    reruns: 10,
    pickAndChoose: 11,
    deepEnd: 21,
    bossesOnly: 6,
    onTheMove: 11,
    oneLife: 17,
    rocket: 7,
  },
} satisfies DayRules;

export type DayRuleId = keyof typeof DAY_RULES_1.goals;

export const DAY_RULES_2 = {
  // 1 January 2027.
  firstDay: 20_819,
  goals: {
    oneButton: 14,
    fastForward: 10,
    reruns: 10,
    pickAndChoose: 11,
    deepEnd: 21,
    bossesOnly: 6,
    onTheMove: 11,
    oneLife: 17,
    rocket: 7,
  } satisfies Record<DayRuleId, number>,
} satisfies DayRules;
