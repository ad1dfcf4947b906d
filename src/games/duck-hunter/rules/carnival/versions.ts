import { ticksIn } from '../../../../core/time';
import type { Pattern } from './patterns';

/** All that differs between the rules versions. Once released, a table never changes. */
export interface Version {
  /** If not `LIVES` and `BOSS_EVERY`. */
  lives?: number;
  bossEvery?: number;
  /** How fast everything flies in the first wave, and how much faster in each one after it. */
  pace: { first: number; step: number };
  /** The time allowed for each duck of a formation before the next comes, and how it shrinks. */
  spacing: { seconds: number; step: number };
  /** A wave has `first` formations, and one more for every second wave. */
  formations: { first: number; most: number };
  /** What each of the first waves opens with, one at a time. */
  newPatterns: readonly (readonly Pattern[])[];
  /** A line pays its ducks' points times their number, up to this. */
  mostLineTimes: number;
  /** What the first cork of a full gun multiplies a line by. */
  goldCorkTimes: number;
  /** A shot that hits nothing takes a reward whose edge is this near. The keys' lock never misses. */
  nearMiss: number;
  /** With a cork still in the gun, and with none. */
  reloadTicks: { early: number; empty: number };
  /** So that one flock cannot take every life, a loss makes escapes free and holds back the next formation. */
  respite: { freeTicks: number; holdTicks: number };
  /** A fever throws up so many ducks at a time, so often. */
  fever: { flock: number; gapTicks: number };
  /** These two are paid for each wave so far. */
  bossBonus: number;
  cleanBonus: number;
  /**
   * A later start opens with these patterns. Each wave that it clears makes up for one that it
   * skipped, with the bonus for that start.
   */
  laterStart?: { warmUp: readonly Pattern[]; bonuses: Readonly<Record<number, number>> };
}

export const VERSION_1: Version = {
  pace: { first: 1, step: 0.04 },
  spacing: { seconds: 1.25, step: 0.115 },
  formations: { first: 4, most: 10 },
  newPatterns: [
    ['crossing', 'vee'],
    ['arc', 'popUp', 'golden'],
    ['balloon', 'snake'],
    ['diver', 'escort'],
  ],
  mostLineTimes: 2,
  goldCorkTimes: 1,
  nearMiss: 26,
  reloadTicks: { early: ticksIn(0.7), empty: ticksIn(0.7) },
  respite: { freeTicks: ticksIn(1), holdTicks: 0 },
  fever: { flock: 1, gapTicks: ticksIn(0.3) },
  bossBonus: 100,
  cleanBonus: 50,
};

export const VERSION_2: Version = {
  pace: { first: 1.35, step: 0.045 },
  spacing: { seconds: 0.49, step: 0.014 },
  formations: { first: 7, most: 11 },
  newPatterns: [
    ['crossing', 'vee', 'popUp'],
    ['diver', 'golden'],
    ['needle', 'balloon', 'arc'],
    ['whirl', 'snake', 'escort'],
  ],
  mostLineTimes: 5,
  goldCorkTimes: 3,
  nearMiss: 50,
  reloadTicks: { early: ticksIn(0.5), empty: ticksIn(1) },
  respite: { freeTicks: ticksIn(3), holdTicks: ticksIn(2) },
  fever: { flock: 3, gapTicks: ticksIn(0.75) },
  bossBonus: 500,
  cleanBonus: 200,
  laterStart: { warmUp: ['needle', 'whirl'], bonuses: { 6: 18_000, 11: 32_000 } },
};
