// What the microgames in which a button is held are made of.
import type { Bot, Skill } from '../../../core/bots/bot';
import type { Point } from '../../../core/geometry';
import { HOLD, IDLE, isHeld as isButtonHeld, type Input } from '../../../core/input';
import type { Random } from '../../../core/random';
import type { Thing } from '../../../core/scene';
import { TICKS_PER_SECOND, ticksIn } from '../../../core/time';
import type { Clock } from './microgame';
import { target } from './parts';

/** The button as the last tick found it, and the clock as the next will. */
export interface Held extends Clock {
  isHeld: boolean;
}

export const NOT_YET_HELD: Held = { isHeld: false, time: 0, dt: 1 / TICKS_PER_SECOND };

export function heldAfter(input: Input, { time, dt }: Clock): Held {
  return { isHeld: isButtonHeld(input), time: time + dt, dt };
}

const LOOK_STEP = 0.02;
const LONGEST_LOOK = 3;

/** The scene's one reward: whether to hold now, and in how many seconds that can be seen to change. */
export function grip({ x, y }: Point, shouldHold: boolean, { dt }: Clock, seconds?: number): Thing {
  const reward = target(0, x, y, 60, Number(shouldHold));
  return seconds === undefined ? reward : { ...reward, meetsIn: Math.round(seconds / dt) };
}

/** From 0 to 1 at a steady speed as `share` does, then back, and so on. */
export function toAndFro(share: number): number {
  return 1 - Math.abs((share % 2) - 1);
}

/** The seconds until an aim next passes through its mark. `missIn` is how far off it will be, with its sign. */
export function secondsToMark(missIn: (seconds: number) => number): number | undefined {
  const side = Math.sign(missIn(0));
  for (let seconds = LOOK_STEP; seconds < LONGEST_LOOK; seconds += LOOK_STEP)
    if (Math.sign(missIn(seconds)) !== side) return seconds - LOOK_STEP / 2;
  return undefined;
}

/** It times a change that it sees coming, and reacts to one that it does not. */
export function holdingBot(skill: Skill, random: Random): Bot {
  const reaction = ticksIn(skill.reaction);
  const roughly = (ticks: number): number =>
    random.gaussian(ticks, skill.timingError * TICKS_PER_SECOND);
  let isHeld = false;
  let [tick, movedAt] = [0, -Infinity];
  let [planned, reacts] = [Infinity, Infinity];
  return ({ things }) => {
    tick++;
    const { value = 0, meetsIn } = things.find(({ role }) => role === 'reward') ?? {};
    if (isHeld === value > 0) {
      reacts = Infinity;
      // It knew as it pressed how long it meant to hold.
      const isInTime = meetsIn !== undefined && (meetsIn >= reaction || tick === movedAt + 1);
      if (isInTime && planned === Infinity) planned = tick + roughly(meetsIn);
    } else if (reacts === Infinity) reacts = tick + roughly(reaction);
    if (tick + 0.5 >= Math.min(planned, reacts)) {
      isHeld = !isHeld;
      [movedAt, planned, reacts] = [tick, Infinity, Infinity];
    }
    return isHeld ? HOLD : IDLE;
  };
}
