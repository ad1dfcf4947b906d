import { itemAt } from '../../../../core/lists';
import { ticksIn } from '../../../../core/time';
import type { Walls } from './walls';

export const LIVES = 3;
/** After a hit, nothing can hurt for this long. */
export const GRACE_TICKS = ticksIn(2);
export const INTRO_TICKS = { usual: ticksIn(1.2), debut: ticksIn(2.4) };
export const EXIT_TICKS = ticksIn(0.7);

/** The most that the clock holds. */
export const CLOCK_TICKS = ticksIn(45);

export const LOOT = {
  coin: { radius: 22, value: 10 },
  gem: { radius: 24, value: 50 },
  cheese: { radius: 26, value: 20 },
  gate: { radius: 30, value: 0 },
};
/** The combo multiplies them all. */
export const POINTS = { cat: 100, sweep: 150 };
/** For staying: coins and gems pay this many times over with the gate open, and a clean sweep adds time. */
export const OVERTIME = { factor: 2, sweepTicks: ticksIn(6) };
export const COINS_A_MAP = 28;
/** The gate opens when no more than this many are left. */
export const COINS_TO_SPARE = 8;
export const COINS_TO_OPEN = COINS_A_MAP - COINS_TO_SPARE;
/** The coin whose turn it is comes from further off, so that a corner can be cut. */
export const TRAIL = { reach: 68, points: 400, ticks: ticksIn(3) };
export const RING_RADIUS = 100;
export const FEVER = { reach: 120, factor: 2 };
export const CHEESE_TICKS = ticksIn(5);

/** Speeds are in field units a tick, at a pace of 1. The mouse runs at 5. */
export const CATS = { radius: 32, fleeSpeed: 2.2, recoveryTicks: ticksIn(0.8) };
export const PATROLLER = { speed: 2.2, beatCells: 5, turnTicks: ticksIn(0.4) };
export const FOLLOWER = { speed: 1.4, fastest: 4.2, wakeTicks: ticksIn(1.5) };
export const AMBUSHER = {
  sight: 190,
  crouchTicks: ticksIn(0.7),
  leapSpeed: 13,
  restTicks: ticksIn(0.8),
  walkSpeed: 2.5,
};
export const EXPLOSIVE = {
  radius: 34,
  lightsWithin: 125,
  fuseTicks: ticksIn(3),
  /** The scene shows the blast's reach for this last part of the fuse. */
  alarmTicks: ticksIn(1.3),
  blastRadius: 150,
};
export const CART = {
  radius: 44,
  speed: 8,
  bellTicks: ticksIn(1.2),
  restTicks: ticksIn(1.6),
  ends: [-5, 1005],
} as const;
export const SLICK = { radius: 46, speed: 8.5, slideTicks: 30 };
export const SEARCHLIGHT = { radius: 80, orbit: 170, speed: 2.2, spotTicks: ticksIn(0.35) };

export type Place = 'square' | 'docks' | 'rooftops';
export type Breed = 'patroller' | 'follower' | 'ambusher';
export type HazardKind = Breed | 'explosive' | 'cart' | 'slick' | 'searchlight';

export interface MapPlan {
  place: Place;
  hazards: Partial<Record<HazardKind, number>>;
  /** The hazard that is met here for the first time. */
  debut?: HazardKind;
  /** What the banner says of it, if not the usual. */
  tip?: string;
}

/** All in which the versions of the rules differ. */
export interface NightTable {
  /** The first maps, each of which brings something new. */
  opening: readonly MapPlan[];
  /** Those maps come round again, in place of the later ones. */
  repeatsOpening?: boolean;
  /** If not `LIVES`. */
  lives?: number;
  /** The later ones have more and more, up to this many. */
  mostFollowers: number;
  /** The walls that a place may have, each also as its mirror image. Without any, it is open ground. */
  layouts?: Readonly<Record<Place, readonly Walls[]>>;
  /** The lengths of the trails that pay more when taken in order. Without any, all coins lie loose. */
  trails?: readonly number[];
  /** What a gate pays for each map so far. */
  gatePoints: number;
  /** What a gem adds to the clock. */
  gemTicks: number;
  /** Coins that were blown up help to open the gate. */
  countsBlownCoins: boolean;
  /** A wait this long for the next reward costs a step of the combo. */
  patienceTicks: number;
  /** On a map that brings a new hazard, the other cats doze this long. */
  dozeTicks: number;
  /** On the clock at the start, besides what the first map adds. */
  headStartTicks: number;
  /** A map adds this multiple of the time that a good route to its gate takes. */
  slack: { first: number; lostEachMap: number; least: number };
  /** It multiplies the speed of all that moves. */
  pace: { first: number; gainEachMap: number };
  /** By the map that a run starts on: what its first gate pays for the maps left out. */
  startBonuses: Readonly<Record<number, number>>;
}

const TOUR = [
  { place: 'docks', own: { slick: 3 } },
  { place: 'rooftops', own: { searchlight: 1 } },
  { place: 'square', own: { cart: 2 } },
] as const;

/** What the map with this number, from 1, is made of. */
export function planOf(table: NightTable, number: number): MapPlan {
  const { opening, repeatsOpening, mostFollowers } = table;
  const later = number - opening.length - 1;
  if (later < 0) return itemAt(opening, number - 1);
  if (repeatsOpening) {
    const { place, hazards } = itemAt(opening, later % opening.length);
    return { place, hazards };
  }
  const { place, own } = itemAt(TOUR, later % TOUR.length);
  const lap = Math.floor(later / TOUR.length);
  const cats = {
    patroller: lap < 2 ? 1 : 2,
    follower: Math.min(mostFollowers, 1 + Math.floor(lap / 2)),
    ambusher: lap < 1 ? 1 : 2,
  };
  return { place, hazards: { ...own, ...cats, explosive: 1 } };
}
