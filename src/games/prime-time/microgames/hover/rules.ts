import type { Bot, Skill } from '../../../../core/bots/bot';
import { HOLD, IDLE } from '../../../../core/input';
import { clamp } from '../../../../core/math';
import { message } from '../../../../core/message';
import type { Random } from '../../../../core/random';
import type { Body, Scene } from '../../../../core/scene';
import { TICKS_PER_SECOND, ticksIn } from '../../../../core/time';
import { holdOrLetGo } from '../../rules/choices';
import { heldAfter, NOT_YET_HELD, type Held } from '../../rules/holding';
import type { Microgame, Tier } from '../../rules/microgame';
import { body, byTier, target } from '../../rules/parts';

export const PIG_X = 230;
export const FINISH_AT = 5.5;
const [CEILING, WATER] = [170, 820];
const SCROLL = 340;
const CLIMB = 480;
/** How long the pig takes to answer the button. */
const LAG = 0.1;
/** How near to a gap's middle, along the way, its sides can be hit. */
const REACH = 60;
const STEP_SECONDS = 0.24;
const BUZZ_SECONDS = 0.12;

/** The heights between which the pig's middle must pass, at `at`. */
export interface Gap {
  at: number;
  top: number;
  bottom: number;
}

export interface Hover extends Held {
  tier: Tier;
  pig: Body;
  /** Downwards, in a second. */
  speed: number;
  gaps: Gap[];
}

export function placeOf(at: number, time: number): number {
  return PIG_X + SCROLL * (at - time);
}

export function hasCrocodile({ bottom }: Gap): boolean {
  return bottom < WATER;
}

export function hasHanger({ top }: Gap): boolean {
  return top > CEILING;
}

function gapAhead({ gaps, time }: Hover): Gap | undefined {
  return gaps.find(({ at }) => placeOf(at, time) > PIG_X - REACH);
}

/** The height to make for, less how far the pig will drift by itself. */
function goalOf(state: Hover): number {
  const { top = CEILING, bottom = WATER } = gapAhead(state) ?? {};
  return (top + bottom) / 2 - state.speed * LAG;
}

function scene(state: Hover): Scene {
  const { pig, dt } = state;
  const y = goalOf(state);
  // It bobs at the speed at which the pig can climb, which is how a bot knows that.
  return {
    player: pig,
    things: [{ ...target(0, PIG_X, y, 60, Number(y < pig.y)), vy: CLIMB * dt }],
  };
}

/** It taps as often as it can react, and holds each tap as long as should bring it level. */
function createBot(skill: Skill, random: Random): Bot {
  const period = Math.max(6, ticksIn(0.7 * skill.reaction));
  let [ticksLeft, ticksToHold] = [ticksIn(skill.reaction), 0];
  return ({ player, things: [goal] }) => {
    if (player && goal && --ticksLeft <= 0) {
      const wanted = (period + (player.y - goal.y) / goal.vy) / 2;
      ticksToHold = random.gaussian(wanted, skill.timingError * TICKS_PER_SECOND);
      ticksLeft = period;
    }
    return ticksToHold-- > 0.5 ? HOLD : IDLE;
  };
}

/** The pig climbs while the button is held, and sinks while it is not. The water and the sky are safe. */
export const rules: Microgame<Hover> = {
  id: 'hover',
  scheme: 'holding',
  beats: 12,
  whenTimeIsUp: 'won',
  needsWords: true,

  start(tier, random) {
    const over = (at: number): Gap => ({ at, top: CEILING, bottom: random.between(520, 580) });
    const under = (at: number): Gap => ({ at, top: random.between(410, 470), bottom: WATER });
    const through = (at: number, middle: number): Gap => {
      const [y, room] = [middle + random.between(-20, 20), byTier(tier, 0, 195, 168)];
      return { at, top: y - room, bottom: y + room };
    };
    const [high, low] = [365, 555];
    const gaps = byTier(
      tier,
      [over(1.8), under(3.2), over(4.6)],
      [over(1.6), through(2.7, high), under(3.8), through(4.9, low)],
      [through(1.6, low), through(2.7, high), through(3.8, low), through(4.8, high)],
    );
    return { ...NOT_YET_HELD, tier, pig: body(PIG_X, WATER, 60), speed: 0, gaps };
  },

  step(state, input, { time, dt }, emit) {
    const { pig } = state;
    const gapBefore = gapAhead(state);
    Object.assign(state, heldAfter(input, { time, dt }));
    pig.y += pig.vy;
    state.speed += ((state.isHeld ? -CLIMB : CLIMB) - state.speed) * Math.min(1, dt / LAG);
    pig.vy = clamp(state.speed * dt, CEILING - pig.y, WATER - pig.y);
    state.speed = pig.vy / dt;
    if (state.isHeld && time % BUZZ_SECONDS < dt) emit('buzz');
    const gap = gapAhead(state);
    if (gap !== gapBefore) emit('snap');
    const isAtGap = gap && placeOf(gap.at, state.time) < PIG_X + REACH;
    if (
      isAtGap &&
      ((hasHanger(gap) && pig.y < gap.top) || (hasCrocodile(gap) && pig.y > gap.bottom))
    )
      return 'lost';
    return state.time >= FINISH_AT ? 'won' : undefined;
  },

  scene,
  describe: ({ tier }) => message('hover.picture', { tier }),

  choices(state, clock) {
    if (!gapAhead(state)) return [];
    const shouldHold = goalOf(state) < state.pig.y;
    const about = message(shouldHold ? 'hover.above' : 'hover.below');
    const seconds = { held: STEP_SECONDS, free: STEP_SECONDS };
    return holdOrLetGo({ about, isHeld: state.isHeld, shouldHold, seconds }, clock);
  },

  createBot,
};
