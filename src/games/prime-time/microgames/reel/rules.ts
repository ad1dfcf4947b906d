import { message } from '../../../../core/message';
import { holdOrLetGo } from '../../rules/choices';
import { grip, holdingBot, heldAfter, NOT_YET_HELD, type Held } from '../../rules/holding';
import type { Microgame, Tier } from '../../rules/microgame';
import { byTier, danger } from '../../rules/parts';

export const BED = { x: 690, y: 780 };
const CLICK_SECONDS = 0.12;
/** Taking hold again while the fish pulls jerks the line by this much, so tapping snaps it. */
const JERK = 0.3;
const STEP_SECONDS = 0.35;

export interface Reel extends Held {
  tier: Tier;
  /** Seconds of reeling: so far, in all, and before each pull that is still to come. */
  reeled: number;
  length: number;
  pulls: number[];
  pulledAt: number;
  /** How long the line stands a pull. Each pull lasts a little longer. */
  strength: number;
  /** The line snaps at 1. */
  strain: number;
}

function pullEnds({ pulledAt, strength }: Reel): number {
  return pulledAt + strength + 0.1;
}

export function isPulling(state: Reel): boolean {
  return state.time < pullEnds(state);
}

/** Reel in while the fish is tired, and give it line whenever it pulls. */
export const rules: Microgame<Reel> = {
  id: 'reel',
  scheme: 'holding',
  beats: 12,
  whenTimeIsUp: 'lost',
  needsWords: false,

  start(tier, random) {
    const first = random.between(0.7, byTier(tier, 1.7, 0.95, 0.9));
    return {
      ...NOT_YET_HELD,
      tier,
      reeled: 0,
      length: byTier(tier, 2.7, 2.1, 2.1),
      pulls: tier === 1 ? [first] : [first, first + random.between(0.5, 0.9)],
      pulledAt: -2,
      strength: byTier(tier, 1, 0.82, 0.69),
      strain: 0,
    };
  },

  step(state, input, { time, dt }, emit) {
    const [wasHeld, wasPulling] = [state.isHeld, isPulling(state)];
    Object.assign(state, heldAfter(input, { time, dt }));
    if (isPulling(state)) {
      if (state.isHeld) state.strain += dt / state.strength + (wasHeld ? 0 : JERK);
      return state.strain >= 1 ? 'lost' : undefined;
    }
    if (wasPulling) emit('tired');
    state.strain = 0;
    if (!state.isHeld) return undefined;
    if (state.reeled % CLICK_SECONDS < dt) emit('click');
    state.reeled += dt;
    if (state.reeled >= (state.pulls[0] ?? Infinity)) {
      state.pulls.shift();
      state.pulledAt = state.time;
      emit('pull');
    }
    return state.reeled >= state.length ? 'won' : undefined;
  },

  scene(state) {
    const fish = grip(BED, !isPulling(state), state);
    return { things: isPulling(state) ? [fish, danger(1, BED.x, BED.y, 120)] : [fish] };
  },

  describe: ({ tier }) => message('reel.picture', { tier }),

  choices(state, clock) {
    const shouldHold = !isPulling(state);
    const share = Math.round((10 * state.reeled) / state.length) / 10;
    const about = shouldHold ? message('reel.tired', { share }) : message('reel.pulling');
    const seconds = { held: STEP_SECONDS, free: STEP_SECONDS };
    return holdOrLetGo({ about, isHeld: state.isHeld, shouldHold, seconds }, clock);
  },

  createBot: holdingBot,
};
