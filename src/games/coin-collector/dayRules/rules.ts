import { ticksIn } from '../../../core/time';
import type { HazardKind, NightTable } from '../rules/night/tuning';
import { VERSION_2 } from '../rules/night/version2';
import type { DayRuleId } from './goals';

/** The opening maps that bring these hazards, round and round. */
function mapsWith(...hazards: HazardKind[]): Partial<NightTable> {
  const opening = VERSION_2.opening.filter(({ debut }) => debut && hazards.includes(debut));
  return { opening, repeatsOpening: true };
}

/** What each changes in version 2. */
export const RULES: Readonly<Record<string, Partial<NightTable>>> = {
  oneLife: { lives: 1 },
  harbour: mapsWith('follower', 'slick'),
  catnip: { pace: { first: 2.2, gainEachMap: 0.03 } },
  rushHour: mapsWith('cart'),
  crumbs: { trails: [4, 4, 4, 4, 4, 4, 4] },
  rooftops: mapsWith('searchlight'),
  lastOrders: {
    headStartTicks: ticksIn(6),
    gemTicks: ticksIn(8),
    slack: { first: 1, lostEachMap: 0.04, least: 0.5 },
  },
  bonfire: mapsWith('explosive'),
  boxes: mapsWith('ambusher'),
} satisfies Record<DayRuleId, Partial<NightTable>>;
