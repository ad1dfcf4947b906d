import { message } from '../../../../../core/message';
import type { Random } from '../../../../../core/random';
import type { Body } from '../../../../../core/scene';
import { ticksIn } from '../../../../../core/time';
import type { WaveEvents } from '../coin';

/** Gusts from each side in turn, with a lull before each in which its fan starts up. */
export interface Wind {
  /** 1 blows to the right, and -1 to the left. */
  way: number;
  /** Negative in the lull. */
  ticksBlown: number;
  ticksToBlow: number;
}

export const LULL_TICKS = ticksIn(0.6);
const SPEED = 5.5;
/** The share of the gap to the wind's speed that a coin makes up in a tick. */
const GRIP = 0.05;

export function createWind(random: Random): Wind {
  return { way: random.pick([-1, 1]), ticksBlown: 0, ticksToBlow: 0 };
}

export function stepWind(wind: Wind, random: Random, events: WaveEvents): void {
  if (++wind.ticksBlown < wind.ticksToBlow) return;
  wind.way = -wind.way;
  wind.ticksBlown = -LULL_TICKS;
  wind.ticksToBlow = ticksIn(random.between(1.1, 1.9));
  events.push({
    type: 'gustComing',
    say: message(wind.way > 0 ? 'say.gustRight' : 'say.gustLeft'),
  });
}

export function blow(body: Body, { way, ticksBlown }: Wind): void {
  body.vx += ((ticksBlown < 0 ? 0 : way * SPEED) - body.vx) * GRIP;
}
