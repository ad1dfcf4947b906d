import { itemAt } from '../../../../../core/lists';
import { sum } from '../../../../../core/math';
import type { Message } from '../../../../../core/message';
import { Random } from '../../../../../core/random';
import type { Jackpot, JackpotEvent } from '../state';
import { TWISTS, type Twist } from '../tuning';
import type { Wave } from '../wave';
import { BONUS, SPIN_TICKS } from './tuning';

/** To play on is to spin for a twist, whose bonus is added as the wave goes into the pot. */
export interface WheelGame extends Jackpot {
  /** Once the player has chosen to play on: the place in `TWISTS` of the first of the two on offer. */
  wheelStop: number | null;
}

export interface SpinEvent {
  type: 'spun' | 'clicked' | 'stopped';
  say?: Message;
}

export type WheelEvent = JackpotEvent | SpinEvent;

/** The wedges that pass the pointers in a spin. */
const SPIN_WEDGES = 14;

/** How many wedges the wheel has still to turn. It slows evenly to a stop. */
export function wedgesToGo(ticksLeft: number): number {
  const share = ticksLeft / SPIN_TICKS;
  return SPIN_WEDGES * share * share;
}

export function bonusOf(twists: readonly Twist[]): number {
  return sum(twists.map((twist) => BONUS[twist]));
}

/** What a wave that is passed adds to the pot. */
export function prizeOf({ tally, twists }: Wave): number {
  return Math.floor((tally.score * (100 + bonusOf(twists))) / 100);
}

export function twistsAt(stop: number): [Twist, Twist] {
  return [itemAt(TWISTS, stop), itemAt(TWISTS, (stop + 1) % TWISTS.length)];
}

/** The wheel never offers a twist that the last wave had. */
export function spinWheel({ seed, wave }: Jackpot): number {
  const stops = [...TWISTS.keys()].filter((stop) =>
    twistsAt(stop).every((twist) => !wave.twists.includes(twist)),
  );
  return new Random(seed, `wheel ${wave.number}`).pick(stops);
}
