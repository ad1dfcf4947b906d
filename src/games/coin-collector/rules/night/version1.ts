import { ticksIn } from '../../../../core/time';
import type { NightTable } from './tuning';

export const VERSION_1: NightTable = {
  opening: [
    { place: 'square', debut: 'patroller', hazards: { patroller: 2 } },
    { place: 'square', debut: 'cart', hazards: { cart: 2, patroller: 1 } },
    { place: 'docks', debut: 'slick', hazards: { slick: 4, patroller: 1 } },
    { place: 'docks', debut: 'follower', hazards: { follower: 1, patroller: 2 } },
    { place: 'rooftops', debut: 'searchlight', hazards: { searchlight: 2, follower: 1 } },
    { place: 'rooftops', debut: 'ambusher', hazards: { ambusher: 3, patroller: 1 } },
    { place: 'square', debut: 'explosive', hazards: { explosive: 2, follower: 2 } },
  ],
  mostFollowers: 4,
  gatePoints: 30,
  gemTicks: 0,
  countsBlownCoins: true,
  patienceTicks: ticksIn(2),
  dozeTicks: ticksIn(5),
  headStartTicks: ticksIn(12),
  slack: { first: 2.1, lostEachMap: 0.07, least: 1 },
  pace: { first: 1, gainEachMap: 0.055 },
  startBonuses: {},
};
