import { ticksIn } from '../../../core/time';
import type { Version } from '../rules/carnival/versions';
import type { DayRuleId } from './goals';

/** What each changes in version 2. */
export const RULES: Readonly<Record<string, Partial<Version>>> = {
  merryGoRound: { newPatterns: [['needle', 'whirl']] },
  tailwind: { pace: { first: 1.8, step: 0.045 } },
  bossesOnly: { bossEvery: 1, pace: { first: 1.2, step: 0.12 } },
  rustyGun: { reloadTicks: { early: ticksIn(0.5), empty: ticksIn(2.5) } },
  peekaboo: { newPatterns: [['popUp', 'diver']], pace: { first: 0.95, step: 0.045 } },
  oneLife: { lives: 1 },
  crowdedSky: { pace: { first: 0.8, step: 0.045 }, spacing: { seconds: 0.34, step: 0.014 } },
  bodyguards: { newPatterns: [['escort', 'snake']] },
  flyPast: { newPatterns: [['crossing', 'vee']] },
} satisfies Record<DayRuleId, Partial<Version>>;
