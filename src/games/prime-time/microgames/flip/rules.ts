import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { message } from '../../../../core/message';
import type { Clock, Emit, Microgame, Outcome, Tier } from '../../rules/microgame';
import { choicesAt, dueAt, punctualBot, timeOfPress } from '../../rules/moments';
import { byTier } from '../../rules/parts';

export const HOB: Point = { x: 430, y: 650 };
export const LANDING: Point = { x: 770, y: 610 };
/** After a lunge at nothing, the pan is this long in coming back. */
export const LUNGE_SECONDS = 0.35;
/** A press this soon after a toss or a catch is taken for part of it. */
const SETTLE_SECONDS = 0.25;

export interface Fry {
  tier: Tier;
  /** In seconds: one side's frying and its flight, then the other's. */
  stages: number[];
  stage: number;
  began: number;
  lungedAt: number;
  /** The pan is under it, and waits for it to land. */
  isCaught: boolean;
  clock: Clock;
}

export function isFlying({ stage }: Fry): boolean {
  return stage % 2 === 1;
}

export function secondsOf({ stages, stage }: Fry): number {
  return itemAt(stages, stage);
}

/** How far from golden it may be tossed, and how far from level with the pan it may be caught. */
export function leewayOf({ tier }: Fry): number {
  return byTier(tier, 0.28, 0.21, 0.16);
}

function moveOn(fry: Fry, time: number): void {
  fry.stage++;
  fry.began = time;
  fry.isCaught = false;
}

function press(fry: Fry, time: number, emit: Emit): Outcome | undefined {
  if (time - fry.began < SETTLE_SECONDS || fry.isCaught) return undefined;
  const isInTime = Math.abs(time - fry.began - secondsOf(fry)) <= leewayOf(fry);
  if (!isFlying(fry)) {
    if (!isInTime) return 'lost';
    moveOn(fry, time);
    emit('toss');
  } else if (time - fry.lungedAt >= LUNGE_SECONDS) {
    fry.lungedAt = time;
    fry.isCaught = isInTime;
    emit('lunge');
  }
  return undefined;
}

/** Toss it when it is golden, and catch it before the cat does. It has two sides. */
export const rules: Microgame<Fry> = {
  id: 'flip',
  scheme: 'button',
  beats: 12,
  whenTimeIsUp: 'lost',
  needsWords: true,

  start(tier, random) {
    const fries = [random.between(1.3, 1.45), random.between(0.95, 1.1)];
    const flights = random.shuffled(byTier(tier, [1.1, 1.1], [0.9, 1.4], [1.1, 1.5]));
    return {
      tier,
      stages: fries.flatMap((seconds, side) => [seconds, itemAt(flights, side)]),
      stage: 0,
      began: 0,
      lungedAt: -Infinity,
      isCaught: false,
      clock: { time: 0, dt: 0 },
    };
  },

  step(fry, input, clock, emit) {
    const { time, dt } = clock;
    fry.clock = { time: time + dt, dt };
    const pressedAt = timeOfPress(input, clock);
    if (pressedAt !== undefined && press(fry, pressedAt, emit)) return 'lost';
    const late = time - fry.began - secondsOf(fry);
    const leeway = leewayOf(fry);
    if (late >= -leeway && late - dt < -leeway) emit(isFlying(fry) ? 'fall' : 'golden');
    if (!fry.isCaught) return late > leeway ? 'lost' : undefined;
    if (late < 0) return undefined;
    emit('sizzle', LANDING);
    if (fry.stage === fry.stages.length - 1) return 'won';
    moveOn(fry, time);
    return undefined;
  },

  scene(fry) {
    const { stage, began, isCaught, clock } = fry;
    const place = isFlying(fry) ? LANDING : HOB;
    return { things: isCaught ? [] : [dueAt(stage, began + secondsOf(fry), place, clock)] };
  },

  describe: ({ tier }) =>
    message('flip.picture', { dish: byTier(tier, 'pancake', 'fish', 'saucer') }),

  choices(fry, clock) {
    const [early, ripe] = isFlying(fry) ? ['high', 'level'] : ['pale', 'golden'];
    const halts = [
      { at: fry.began + secondsOf(fry) / 2, about: message(`flip.${early}`), isRight: false },
      { at: fry.began + secondsOf(fry), about: message(`flip.${ripe}`), isRight: true },
    ];
    return fry.isCaught ? [] : choicesAt(halts, clock);
  },

  createBot: punctualBot,
};
