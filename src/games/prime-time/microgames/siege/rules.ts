import { itemAt } from '../../../../core/lists';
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
import type { Emit, Microgame, Tier } from '../../rules/microgame';
import { byTier, danger, wave } from '../../rules/parts';

/** The height of the bullseye on the dragon's belly. */
export const MARK_Y = 720;
export const HITS_A_STAGE = 2;
export const HITS = 3 * HITS_A_STAGE;
export const FLIGHT_SECONDS = 0.25;
const FLAME_SECONDS = 0.5;
/** The sling is not drawn until then, and letting go only ducks. */
const DRAW_SECONDS = 0.3;
/** The sight runs out to `far` and back. */
const SIGHT = { near: 280, far: 950, seconds: 1.4 };
const HOP_SECONDS = 0.3;
const SOAR = { width: 90, seconds: 2.8 };
const STEP_SECONDS = 0.4;

export type Breath = 'calm' | 'inhaling' | 'flaming';

export interface Siege extends Held {
  tier: Tier;
  /** Where the dragon is at first, and after each hit. */
  perches: number[];
  /** The bullseye's radius. */
  reach: number;
  hits: number;
  hitAt: number;
  heldFor: number;
  shot?: { x: number; at: number; isTrue: boolean; isFlying: boolean };
  breath: Breath;
  breathBegan: number;
  /** How long it inhales, and how long it is calm before each breath. */
  warning: number;
  lulls: number[];
  breaths: number;
}

/** It sits, then it breathes fire, and then it takes wing as well. */
export function stageOf({ hits }: Siege): number {
  return Math.min(2, Math.floor(hits / HITS_A_STAGE));
}

export function dragonAt(state: Siege, time: number): number {
  const { perches, hits, hitAt } = state;
  const placeAfter = (count: number): number =>
    itemAt(perches, count) +
    (count >= 2 * HITS_A_STAGE ? SOAR.width * wave(time / SOAR.seconds) : 0);
  const [from, to] = [placeAfter(Math.max(0, hits - 1)), placeAfter(hits)];
  return from + (to - from) * Math.min(1, (time - hitAt) / HOP_SECONDS);
}

export function sightAfter(heldFor: number): number {
  return SIGHT.near + (SIGHT.far - SIGHT.near) * toAndFro(heldFor / SIGHT.seconds);
}

/** How far past the dragon the sight will be after so much more holding. */
export function missIn(state: Siege, seconds: number): number {
  return sightAfter(state.heldFor + seconds) - dragonAt(state, state.time + seconds);
}

function secondsToBest(state: Siege): number | undefined {
  return secondsToMark((seconds) => missIn(state, seconds));
}

function breathEnds({ breath, breathBegan, warning, lulls, breaths }: Siege): number {
  const lull = itemAt(lulls, breaths % lulls.length);
  return breathBegan + { calm: lull, inhaling: warning, flaming: FLAME_SECONDS }[breath];
}

function breathe(state: Siege, emit: Emit): void {
  if (stageOf(state) === 0) state.breathBegan = state.time;
  if (state.time < breathEnds(state)) return;
  state.breath = ({ calm: 'inhaling', inhaling: 'flaming', flaming: 'calm' } as const)[
    state.breath
  ];
  state.breathBegan = state.time;
  if (state.breath === 'calm') state.breaths++;
  else emit(state.breath);
}

function land(state: Siege, emit: Emit): void {
  const { shot, time } = state;
  if (!shot?.isFlying || time < shot.at + FLIGHT_SECONDS) return;
  shot.isFlying = false;
  if (!shot.isTrue) {
    emit('miss');
    return;
  }
  emit('hit', { x: dragonAt(state, time), y: MARK_Y });
  state.hits++;
  state.hitAt = time;
  if (state.hits % HITS_A_STAGE === 0 && state.hits < HITS) emit('roar');
}

/** Holding stands the mouse up to aim. Letting go shoots, and ducks behind the wall, out of the fire. */
export const rules: Microgame<Siege> = {
  id: 'siege',
  scheme: 'holding',
  beats: 32,
  isBoss: true,
  whenTimeIsUp: 'lost',
  needsWords: false,

  start(tier, random) {
    const [near, far] = [
      (): number => random.between(600, 640),
      (): number => random.between(740, 780),
    ];
    return {
      ...NOT_YET_HELD,
      tier,
      perches: [far(), near(), far(), near(), 700, 680, 680],
      reach: byTier(tier, 95, 75, 54),
      hits: 0,
      hitAt: -1,
      heldFor: 0,
      breath: 'calm',
      breathBegan: 0,
      warning: byTier(tier, 1.05, 0.85, 0.7),
      lulls: [1.9, 2.1, 2.3].map((lull) => lull + random.between(0, 0.4)),
      breaths: 0,
    };
  },

  step(state, input, { time, dt }, emit) {
    const miss = missIn(state, 0);
    Object.assign(state, heldAfter(input, { time, dt }));
    land(state, emit);
    if (state.hits === HITS) return 'won';
    breathe(state, emit);
    if (state.isHeld) {
      if (state.heldFor === 0) emit('draw');
      state.heldFor += dt;
      return state.breath === 'flaming' ? 'lost' : undefined;
    }
    if (state.heldFor >= DRAW_SECONDS) {
      const isTrue = Math.abs(miss) <= state.reach;
      state.shot = { x: sightAfter(state.heldFor), at: time, isTrue, isFlying: true };
      emit('shot');
    }
    state.heldFor = 0;
    return undefined;
  },

  scene(state) {
    const { breath, shot, heldFor, time } = state;
    const mark = { x: dragonAt(state, time), y: MARK_Y };
    // The dragon may be about to move, so the aim waits for the last shot to land.
    const seconds = heldFor > 0 && !shot?.isFlying ? secondsToBest(state) : undefined;
    if (breath === 'calm') return { things: [grip(mark, true, state, seconds)] };
    const untilCalm = breath === 'flaming' ? breathEnds(state) - time + 0.25 : undefined;
    return { things: [grip(mark, false, state, untilCalm), danger(1, mark.x, mark.y, 150)] };
  },

  describe: ({ tier }) => message('siege.picture', { tier, count: HITS }),

  choices(state, clock) {
    const { breath, shot, heldFor, hits, reach } = state;
    if (shot?.isFlying) return [];
    const miss = missIn(state, 0);
    const isOn = heldFor >= DRAW_SECONDS && Math.abs(miss) <= reach;
    const aim = isOn ? 'on' : miss < 0 ? 'short' : 'long';
    const about = message(`siege.${breath === 'calm' ? aim : breath}`, { count: HITS - hits });
    const held = Math.min(STEP_SECONDS, Math.max(0.1, secondsToBest(state) ?? Infinity));
    const free = breath === 'calm' ? 0.1 : breathEnds(state) - clock.time + 2 * clock.dt;
    const shouldHold = breath === 'calm' && !isOn;
    return holdOrLetGo({ about, isHeld: state.isHeld, shouldHold, seconds: { held, free } }, clock);
  },

  createBot: holdingBot,
};
