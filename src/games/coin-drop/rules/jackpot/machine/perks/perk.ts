import type { Point } from '../../../../../../core/geometry';
import type { WaveEvent } from '../../coin';
import type { Kind, Twist, WavePlan } from '../../tuning';
import type { Haul, Sweep, Works } from '../state';

/** How one perk that is held stands. */
export interface Working {
  /** Its number, from `Perk.powers`. */
  power: number;
  /** What it has counted in this wave. */
  count: number;
  /** The waves that it has been held for, this one too. */
  waves: number;
}

/** A hook returns where it fired, if it did, so that the player sees it at work. */
type Hook<Rest extends unknown[] = []> = (
  works: Works,
  own: Working,
  ...rest: Rest
) => Point | undefined;

export type Mishap = 'leaf' | 'miss' | 'slip';

export interface Perk {
  /** As a share of the usual price. */
  price: number;
  /** The number in its line, at one, two and three stars. */
  powers: readonly [number, number, number];
  /** A twist that it brings to every wave. */
  fixture?: Twist;
  plan?(plan: WavePlan, power: number): WavePlan;
  /** What a grab at this place is multiplied by. It fires whenever that is more than 1. */
  factor?(works: Works, own: Working, at: Point): number;
  /** The percentage of the pot that survives a failed wave. */
  keeps?(power: number): number;

  onOpen?: Hook;
  onTick?: Hook;
  onEvent?: Hook<[event: WaveEvent]>;
  /** The player's own press took a coin. */
  onGrab?: Hook<[haul: Haul]>;
  /** A coin or a piece of change has joined a haul. Without a `sweep`, it is the one grabbed. */
  onTake?: Hook<[haul: Haul, take: { kind: Kind | 'change'; at: Point; sweep?: Sweep }]>;
  /** A haul is complete, and about to be paid. */
  onHaul?: Hook<[haul: Haul]>;
  /** If it fires, the mishap costs nothing. */
  onMishap?: Hook<[mishap: Mishap, at: Point]>;
  /** The last coin has gone. */
  onClose?: Hook;
}
