// The untimed forms of the controls.
import { pressOn } from '../../../core/aiming';
import type { Choice } from '../../../core/game';
import { centreOf, distance, type Point } from '../../../core/geometry';
import { headingOf, HOLD, IDLE, pressAt, pressing, steering } from '../../../core/input';
import { minBy } from '../../../core/math';
import { message, type Message } from '../../../core/message';
import type { Thing } from '../../../core/scene';
import type { Clock } from './microgame';
import { FIELD } from './tuning';

export const WAYS = { up: [0, -1], left: [-1, 0], right: [1, 0], down: [0, 1] } as const;
export type Way = keyof typeof WAYS;
export const SIDEWAYS: readonly Way[] = ['left', 'right'];
export const ALL_WAYS: readonly Way[] = ['up', 'left', 'right', 'down'];

function ticksFor(seconds: number, { dt }: Clock): number {
  return Math.max(1, Math.round(seconds / dt));
}

/** One of up to six things, numbered in the order given. */
export function pickOne<Item extends Thing>(
  things: readonly Item[],
  about: (thing: Item) => Message,
): Choice[] {
  return things.map((thing, index) => ({
    id: `pick${index + 1}`,
    about: about(thing),
    isAdvised: thing.value > 0,
    input: pressing(pressOn(thing, things, FIELD)),
    ticks: 1,
  }));
}

/** For a step that can only be watched. It ends safely past `time`, so that no step is told twice. */
export function watchUntil(time: number, about: Message, clock: Clock): Choice[] {
  const ticks = ticksFor(time - clock.time, clock) + 2;
  return [{ id: 'wait', about, isAdvised: true, input: IDLE, ticks }];
}

/** Press the button now, or let `seconds` pass. */
export function nowOrWait(
  about: Message,
  isRightNow: boolean,
  seconds: number,
  clock: Clock,
): Choice[] {
  return [
    { id: 'wait', about, isAdvised: !isRightNow, input: IDLE, ticks: ticksFor(seconds, clock) },
    {
      id: 'now',
      about,
      isAdvised: isRightNow,
      input: pressing(pressAt(centreOf(FIELD), FIELD)),
      ticks: 1,
    },
  ];
}

interface Grip {
  about: Message;
  isHeld: boolean;
  shouldHold: boolean;
  /** How long each of the two lasts. */
  seconds: Record<'held' | 'free', number>;
}

/** Have the button down for a while, or up: that is letting go, or else just waiting. */
export function holdOrLetGo({ about, isHeld, shouldHold, seconds }: Grip, clock: Clock): Choice[] {
  return [
    { id: 'hold', about, isAdvised: shouldHold, input: HOLD, ticks: ticksFor(seconds.held, clock) },
    {
      id: isHeld ? 'letGo' : 'wait',
      about,
      isAdvised: !shouldHold,
      input: IDLE,
      ticks: ticksFor(seconds.free, clock),
    },
  ];
}

interface Steps {
  ways: readonly Way[];
  /** How long one choice is held, and how far the player gets in that time. */
  seconds: number;
  length: number;
  /** What lies that way, or here. If all are alike it is said once. */
  about: (way: Way | 'wait') => Message;
}

/** A step one way, or a wait. The advice is whichever ends nearest to `goal`. */
export function stepOrWait(
  player: Point,
  goal: Point | undefined,
  steps: Steps,
  clock: Clock,
): Choice[] {
  const ticks = ticksFor(steps.seconds, clock);
  const missOf = (way: Way | 'wait'): number => {
    const [x, y] = way === 'wait' ? [0, 0] : WAYS[way];
    return distance(
      { x: player.x + x * steps.length, y: player.y + y * steps.length },
      goal ?? player,
    );
  };
  const best = minBy(['wait', ...steps.ways] as const, missOf);
  const moves = steps.ways.map((way): Choice => ({
    id: way,
    way,
    about: steps.about(way),
    isAdvised: way === best,
    input: steering(headingOf(WAYS[way][0], WAYS[way][1])),
    ticks,
  }));
  const wait = {
    id: 'wait',
    about: steps.about('wait'),
    isAdvised: best === 'wait',
    input: IDLE,
    ticks,
  };
  // Of two ways, each keeps to its own side.
  return moves.toSpliced(moves.length === 2 ? 1 : moves.length, 0, wait);
}

/** Where something is from the player, in whole steps: "2 steps left". */
export function stepsAcross(player: Point, place: Point, length: number): Message {
  const steps = Math.round((place.x - player.x) / length);
  return message(steps < 0 ? 'where.left' : 'where.right', { steps: Math.abs(steps) });
}

/** The same over a floor: "2 steps left and 1 step up". */
export function stepsAway(player: Point, place: Point, length: number): Message {
  const across = stepsAcross(player, place, length);
  const steps = Math.round((place.y - player.y) / length);
  if (steps === 0) return across;
  return message(steps < 0 ? 'where.andUp' : 'where.andDown', { across, steps: Math.abs(steps) });
}
