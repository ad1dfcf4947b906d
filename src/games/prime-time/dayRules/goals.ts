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
  // 18 January 2027: late enough that nobody has played that day's show on a page without these.
  firstDay: 20_836,
  goals: {
    oneButton: 17,
    fastForward: 14,
    reruns: 17,
    pickAndChoose: 16,
    deepEnd: 22,
    bossesOnly: 8,
    onTheMove: 15,
    oneLife: 19,
    rocket: 13,
  } satisfies Record<DayRuleId, number>,
} satisfies DayRules;
