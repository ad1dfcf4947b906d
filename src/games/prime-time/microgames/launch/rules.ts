import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { clamp, minBy } from '../../../../core/math';
import { message } from '../../../../core/message';
import { holdOrLetGo } from '../../rules/choices';
import {
  grip,
  holdingBot,
  heldAfter,
  NOT_YET_HELD,
  secondsToMark,
  toAndFro,
  type Held,
} from '../../rules/holding';
import type { Microgame, Tier } from '../../rules/microgame';
import { byTier, wave } from '../../rules/parts';

export const CANNON: Point = { x: 160, y: 800 };
/** The barrel takes this long to lift. Until then letting go does nothing. */
export const LIFT_SECONDS = 0.5;
export const FLIGHT_SECONDS = 0.25;
const HOOPS = 4;
const SWAY_SECONDS = 2.4;

export type Hoop = 'prize' | 'peril' | 'empty';

export interface Launch extends Held {
  tier: Tier;
  /** From the lowest. The aim, and the sway of them all, are measured in hoops. */
  hoops: Hoop[];
  secondsAHoop: number;
  sway: number;
  phase: number;
  heldFor: number;
  shot?: { hoop: number; aim: number; at: number; isFlying: boolean };
}

export function aimAfter({ secondsAHoop }: Launch, heldFor: number): number {
  return HOOPS * toAndFro(Math.max(0, heldFor - LIFT_SECONDS) / (HOOPS * secondsAHoop)) - 0.5;
}

export function swayAt({ sway, phase }: Launch, time: number): number {
  return sway * wave(phase + time / SWAY_SECONDS);
}

/** Where among the hoops the barrel will point after so much more holding. */
function placeIn(state: Launch, seconds: number): number {
  return aimAfter(state, state.heldFor + seconds) - swayAt(state, state.time + seconds);
}

/** The hoop that letting go now would hit. */
export function hoopInSights(state: Launch): number | undefined {
  return state.heldFor < LIFT_SECONDS
    ? undefined
    : clamp(Math.round(placeIn(state, 0)), 0, HOOPS - 1);
}

/** Until the barrel points at the very middle of a hoop of one of these kinds. */
function secondsToHoop(state: Launch, kinds: readonly Hoop[]): number | undefined {
  const waits = state.hoops.flatMap((kind, hoop) => {
    if (!kinds.includes(kind)) return [];
    const seconds = secondsToMark((later) => placeIn(state, later + state.dt) - hoop);
    return seconds === undefined ? [] : [seconds + state.dt];
  });
  return minBy(waits, (seconds) => seconds);
}

/** The barrel sweeps while the button is held. Let go as it points at a prize. */
export const rules: Microgame<Launch> = {
  id: 'launch',
  scheme: 'holding',
  beats: 12,
  whenTimeIsUp: 'lost',
  needsWords: false,

  start: (tier, random) => ({
    ...NOT_YET_HELD,
    tier,
    // The lowest is never a prize, so that letting go at once is never right.
    hoops: ['peril', ...random.shuffled<Hoop>(['prize', 'peril', tier === 1 ? 'peril' : 'prize'])],
    secondsAHoop: byTier(tier, 0.55, 0.4, 0.27),
    sway: byTier(tier, 0, 0, 0.28),
    phase: random.between(0, 1),
    heldFor: 0,
  }),

  step(state, input, { time, dt }, emit) {
    const { shot, hoops } = state;
    const hoop = hoopInSights(state);
    Object.assign(state, heldAfter(input, { time, dt }));
    if (shot?.isFlying) {
      if (time < shot.at + FLIGHT_SECONDS) return undefined;
      shot.isFlying = false;
      if (hoops[shot.hoop] === 'peril') return 'lost';
      emit(itemAt(hoops, shot.hoop));
      hoops[shot.hoop] = 'empty';
      return hoops.includes('prize') ? undefined : 'won';
    }
    if (state.isHeld) {
      if (state.heldFor === 0) emit('lift');
      state.heldFor += dt;
      if (hoopInSights(state) !== hoop) emit('notch');
      return undefined;
    }
    if (hoop !== undefined) {
      state.shot = { hoop, aim: aimAfter(state, state.heldFor), at: time, isFlying: true };
      emit('fire');
    }
    state.heldFor = 0;
    return undefined;
  },

  scene(state) {
    const seconds = state.heldFor > 0 ? secondsToHoop(state, ['prize']) : undefined;
    return { things: [grip(CANNON, true, state, seconds)] };
  },

  describe: ({ tier }) => message('launch.picture', { tier }),

  choices(state, clock) {
    const { tier, hoops, shot } = state;
    if (shot?.isFlying) return [];
    const hoop = hoopInSights(state);
    const kind = hoop === undefined ? 'nothing' : itemAt(hoops, hoop);
    // It goes from the middle of one hoop to that of the next.
    const ahead = { ...state, heldFor: state.heldFor + 0.05, time: state.time + 0.05 };
    const held = 0.05 + (secondsToHoop(ahead, ['prize', 'peril']) ?? LIFT_SECONDS);
    const about = message(`launch.${kind}`, { tier });
    const seconds = { held, free: 0.2 };
    return holdOrLetGo(
      { about, isHeld: state.isHeld, shouldHold: kind !== 'prize', seconds },
      clock,
    );
  },

  createBot: holdingBot,
};
