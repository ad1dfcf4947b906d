import type { Microgame } from '../rules/microgame';
import type { Format } from '../rules/versions';
import type { DayRuleId } from './goals';

/** What it changes in the show, and which microgames it deals, if not all. */
type DayRule = Partial<Format> & { deals?: (microgame: Microgame) => boolean };

/** With few microgames to learn, the pace has to rise sooner. */
const BRISK = { roundsAStep: 3, paceAStep: 0.15 };

const RERUNS = new Set(['stack', 'spot', 'dodge']);

export const RULES: Readonly<Record<string, DayRule>> = {
  oneButton: { ...BRISK, deals: ({ scheme }) => scheme === 'button' || scheme === 'holding' },
  fastForward: { firstPace: 1.5 },
  reruns: { ...BRISK, deals: ({ id }) => RERUNS.has(id) },
  pickAndChoose: { ...BRISK, deals: ({ scheme }) => scheme === 'picking' },
  deepEnd: { firstTier: 3, bossTier: 3 },
  bossesOnly: { roundsABoss: 1, roundsAStep: 1 },
  onTheMove: { ...BRISK, deals: ({ scheme }) => scheme === 'steering' },
  oneLife: { lives: 1 },
  rocket: { roundsAStep: 1, paceAStep: 0.07 },
} satisfies Record<DayRuleId, DayRule>;
