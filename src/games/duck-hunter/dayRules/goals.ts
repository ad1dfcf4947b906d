import type { DayRules } from '../../../core/cabinet';

export const DAY_RULES = {
  firstDay: 0,
  goals: {
    merryGoRound: 30_000,
    tailwind: 30_000,
    bossesOnly: 30_000,
    rustyGun: 30_000,
    peekaboo: 30_000,
    oneLife: 30_000,
    crowdedSky: 30_000,
    bodyguards: 30_000,
    flyPast: 30_000,
  },
} satisfies DayRules;

export type DayRuleId = keyof typeof DAY_RULES.goals;
