import type { DayRules } from '../../../core/cabinet';

/** Each goal is a good run for a novice. */
export const DAY_RULES = {
  firstDay: 0,
  goals: {
    merryGoRound: 65_000,
    tailwind: 7000,
    bossesOnly: 12_000,
    rustyGun: 14_000,
    peekaboo: 3000,
    oneLife: 4000,
    crowdedSky: 60_000,
    bodyguards: 3500,
    flyPast: 230_000,
  },
} satisfies DayRules;

export type DayRuleId = keyof typeof DAY_RULES.goals;
