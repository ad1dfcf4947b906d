import { distance, type Point } from '../../../../core/geometry';
import { isHeld } from '../../../../core/input';
import { clamp } from '../../../../core/math';
import { message } from '../../../../core/message';
import { holdOrLetGo } from '../../rules/choices';
import { grip, holdingBot, heldAfter, NOT_YET_HELD, type Held } from '../../rules/holding';
import type { Microgame, Tier } from '../../rules/microgame';
import { byTier, wave } from '../../rules/parts';

export const NOZZLE: Point = { x: 480, y: 820 };
export const PIVOT: Point = { x: NOZZLE.x, y: -40 };
const ROPE = 620;
/** In turns, to either side. */
const SWING = 0.11;
const SPIKES = 60;
const SHRINK_SECONDS = 0.3;
const PUFF_SECONDS = 0.2;
const LOOK_STEP = 0.04;

export interface Inflate extends Held {
  tier: Tier;
  /** From 0 to 1, at which the balloon is tied off and the next begins. */
  size: number;
  fillSeconds: number;
  wanted: number;
  tied: number;
  tiedAt: number;
  /** The spikes wait on this side, pass the nozzle at `firstPass`, and again after every `gap`. */
  side: number;
  firstPass: number;
  gap: number;
}

export function balloonOf(size: number): Point & { radius: number } {
  const radius = 35 + 145 * size;
  return { x: NOZZLE.x, y: NOZZLE.y - radius, radius };
}

/** `share` runs from -1, at the left end of the swing, to 1. */
export function onSwing(share: number): Point {
  const turns = SWING * share;
  return { x: PIVOT.x + ROPE * wave(turns), y: PIVOT.y + ROPE * wave(turns + 0.25) };
}

export function swingAt({ side, firstPass, gap }: Inflate, time: number): number {
  return -side * wave(Math.max(-0.25, (time - firstPass) / (2 * gap)));
}

function pops(state: Inflate, size: number, time: number, margin = 0): boolean {
  const balloon = balloonOf(size);
  return distance(balloon, onSwing(swingAt(state, time))) < balloon.radius + SPIKES + margin;
}

function secondsToFill({ size, fillSeconds }: Inflate): number {
  return (1 - size) * fillSeconds;
}

/** Whether holding from now on would fill this balloon. */
function isClear(state: Inflate): boolean {
  const { size, fillSeconds, time } = state;
  for (let seconds = secondsToFill(state); seconds > 0; seconds -= LOOK_STEP)
    if (pops(state, size + seconds / fillSeconds, time + seconds, 4)) return false;
  return true;
}

function secondsToPass({ firstPass, gap, time }: Inflate): number {
  return time < firstPass ? firstPass - time : gap - ((time - firstPass) % gap);
}

/** Blow up each balloon between two passes of the spikes. One that is let go shrinks out of their way. */
export const rules: Microgame<Inflate> = {
  id: 'inflate',
  scheme: 'holding',
  beats: 12,
  whenTimeIsUp: 'lost',
  needsWords: true,

  start: (tier, random) => ({
    ...NOT_YET_HELD,
    tier,
    size: 0,
    fillSeconds: byTier(tier, 1.2, 1, 1.05),
    wanted: byTier(tier, 2, 3, 3),
    tied: 0,
    tiedAt: -1,
    side: random.pick([-1, 1]),
    firstPass: byTier(tier, 2.3, 2.05, 2.1) + random.between(0, 0.1),
    gap: byTier(tier, 2.1, 1.7, 1.45),
  }),

  step(state, input, { time, dt }, emit) {
    const [before, untilPass] = [state.size, secondsToPass(state)];
    if (state.isHeld && !isHeld(input) && before > 0.2) emit('leak');
    Object.assign(state, heldAfter(input, { time, dt }));
    state.size = clamp(before + dt / (state.isHeld ? state.fillSeconds : -SHRINK_SECONDS), 0, 1);
    if (secondsToPass(state) > untilPass) emit('swish');
    if (state.isHeld && (before * state.fillSeconds) % PUFF_SECONDS < dt) emit('puff');
    if (pops(state, state.size, state.time)) return 'lost';
    if (state.size < 1) return undefined;
    emit('tied', balloonOf(1));
    Object.assign(state, { size: 0, tied: state.tied + 1, tiedAt: time });
    return state.tied === state.wanted ? 'won' : undefined;
  },

  scene(state) {
    // A balloon is best begun as the spikes go by, and let go just after it is tied.
    const isEarly = !state.isHeld && secondsToPass(state) < state.gap / 2;
    const shouldHold = !isEarly && isClear(state);
    const seconds = shouldHold ? secondsToFill(state) + 0.2 : secondsToPass(state);
    return { things: [grip(NOZZLE, shouldHold, state, seconds)] };
  },

  describe: ({ tier, wanted }) => message('inflate.picture', { tier, count: wanted }),

  choices(state, clock) {
    const shouldHold = isClear(state);
    const count = state.wanted - state.tied;
    const about = message(shouldHold ? 'inflate.clear' : 'inflate.near', { count });
    const held = Math.min(0.6, secondsToFill(state) + clock.dt);
    const free = Math.min(0.6, secondsToPass(state));
    return holdOrLetGo({ about, isHeld: state.isHeld, shouldHold, seconds: { held, free } }, clock);
  },

  createBot: holdingBot,
};
