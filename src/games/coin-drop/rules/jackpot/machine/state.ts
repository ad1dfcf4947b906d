import type { Point } from '../../../../../core/geometry';
import type { Message } from '../../../../../core/message';
import type { RandomState } from '../../../../../core/random';
import type { Body } from '../../../../../core/scene';
import type { Combo } from '../../../../shared/rules/combo';
import type { WaveEvent } from '../coin';
import type { Wave } from '../wave';

/** A piece of small change. The machine gathers it, so letting it go costs nothing. */
export interface Change extends Body {
  id: number;
  age: number;
  hasBounced: boolean;
}

/** All that one grab brings in. It is paid as one sum when the last of it has come. */
export interface Haul {
  id: number;
  at: Point;
  /** The coins and pieces in it, and their worth at face value. */
  count: number;
  dollars: number;
  /** What the combo, the twists and the perks multiply that by. */
  factor: number;
  /** It stays open for this long, and until its sweeps are done. */
  ticksOpen: number;
}

/** All that is within `reach` of a place, or of the upright line through it. */
export interface Area {
  at: Point;
  reach: number;
  isLane?: boolean;
}

/** An order to gather the change in an area into a haul. */
export interface Sweep extends Area {
  /** It takes the coins that could be grabbed as well as the change. */
  takesCoins?: boolean;
  /** It takes no more than this many pieces. */
  most?: number;
  /** What it takes counts so many times over. */
  times: number;
  ticksToWait: number;
  /** How many pieces have tipped one another to lead to it. */
  hops: number;
  haulId: number;
}

/** What the perks set up for a wave, and what they have under way. */
export interface Machine {
  stream: RandomState;
  nextId: number;
  /** How far a grab draws in change. */
  reach: number;
  /** What a piece of change is worth, and how many fall in a second. */
  changeDollars: number;
  drizzle: number;
  /** The pieces that the next cloud has so far. */
  brewing: number;
  /** What the twists and a set of perks multiply all money by. */
  factor: number;
  change: Change[];
  sweeps: Sweep[];
  hauls: Haul[];
  /** Where the coins that have just been taken would be by now. */
  traces: (Body & { ticksLeft: number })[];
  /** The ids of the coins that have had their bounce. */
  bounced: number[];
  /** `way` is 1 as it runs to the right, and `sack` the id of the haul that it is filling. */
  mouse: { x: number; way: number; sack: number };
}

export type MachineEvent =
  | { type: 'spared'; say?: Message }
  | { type: 'fired'; perk: string; at: Point }
  | { type: 'swept'; sweep: Sweep; pieces: readonly Point[] }
  | { type: 'sweptUp'; pieces: readonly Point[] }
  | { type: 'hauled'; at: Point; amount: number };

/** All that a perk may see and change. */
export interface Works {
  wave: Wave;
  combo: Combo;
  machine: Machine;
  readonly pot: number;
  events: Pick<(WaveEvent | MachineEvent)[], 'push'>;
}
