import { ticksIn } from '../../../../core/time';
import { LAYOUTS } from './layouts';
import type { NightTable } from './tuning';

export const VERSION_2: NightTable = {
  opening: [
    { place: 'square', debut: 'patroller', tip: 'patroller.trails', hazards: { patroller: 3 } },
    {
      place: 'docks',
      debut: 'follower',
      tip: 'follower.pipes',
      hazards: { follower: 2, patroller: 2 },
    },
    { place: 'square', debut: 'cart', hazards: { cart: 2, follower: 1 } },
    { place: 'rooftops', debut: 'searchlight', hazards: { searchlight: 2, follower: 1 } },
    { place: 'docks', debut: 'slick', hazards: { slick: 3, patroller: 1, follower: 1 } },
    { place: 'rooftops', debut: 'ambusher', hazards: { ambusher: 3, patroller: 1 } },
    {
      place: 'square',
      debut: 'explosive',
      tip: 'explosive.walls',
      hazards: { explosive: 2, follower: 2 },
    },
  ],
  mostFollowers: 2,
  layouts: LAYOUTS,
  trails: [6, 9, 8, 5],
  gatePoints: 50,
  gemTicks: ticksIn(3),
  countsBlownCoins: false,
  patienceTicks: ticksIn(3),
  dozeTicks: ticksIn(4),
  headStartTicks: ticksIn(18),
  slack: { first: 1.35, lostEachMap: 0.03, least: 1.05 },
  pace: { first: 1.55, gainEachMap: 0.03 },
  startBonuses: { 4: 10_000, 8: 32_000 },
};
