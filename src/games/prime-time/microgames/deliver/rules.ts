import type { Bot, Skill } from '../../../../core/bots/bot';
import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { message } from '../../../../core/message';
import type { Random } from '../../../../core/random';
import { reactingBot } from '../../rules/bots';
import { nowOrWait } from '../../rules/choices';
import type { Microgame, Tier } from '../../rules/microgame';
import { byTier, target } from '../../rules/parts';

export const POINTS: Point = { x: 480, y: 570 };
/** From the points to the end of a line. */
export const RUN_SECONDS = 0.45;
const FIRST_AT = 1.5;
const ASKS_AHEAD = 0.4;

export type Customer = 'mouse' | 'cat' | 'pig';
export type Cargo = 'cheese' | 'fish' | 'coin' | 'dynamite';

export interface Line {
  customer: Customer;
  cargo: Cargo;
  y: number;
}

export interface Wagon {
  /** The line that it is meant for, and the one that it took. */
  line: number;
  took?: number;
  /** When it is on the points. */
  at: number;
  hasArrived: boolean;
}

export interface Yard {
  tier: Tier;
  lines: Line[];
  wagons: Wagon[];
  /** The line to which the points lead. */
  set: number;
  switchedAt: number;
}

type Order = Omit<Line, 'y'>;
const CHEESE: Order = { customer: 'mouse', cargo: 'cheese' };
const FISH: Order = { customer: 'cat', cargo: 'fish' };
const COIN: Order = { customer: 'pig', cargo: 'coin' };
const DYNAMITE: Order = { customer: 'cat', cargo: 'dynamite' };
/** How many presses each wagon needs, after the one before it. */
const PRESSES: Readonly<Record<Tier, readonly (readonly number[])[]>> = {
  1: [
    [1, 1, 0, 1],
    [1, 0, 1, 1],
    [1, 1, 1, 0],
  ],
  2: [
    [1, 1, 0, 1, 1],
    [1, 0, 1, 1, 1],
    [1, 1, 1, 0, 1],
    [1, 0, 1, 0, 1],
  ],
  3: [
    [1, 1, 2, 0, 2],
    [2, 1, 1, 0, 2],
    [1, 2, 0, 2, 1],
    [2, 0, 2, 2, 1],
  ],
};

function nextWagon({ wagons }: Yard): Wagon | undefined {
  return wagons.find(({ took }) => took === undefined);
}

/** It reacts to each wagon, and a second press for the same one takes it half as long. */
function createBot(skill: Skill, random: Random): Bot {
  const first = reactingBot(skill, random);
  const again = reactingBot({ ...skill, reaction: skill.reaction / 2, timingError: 0 }, random);
  let pressedFor: number | undefined;
  return (scene) => {
    const wagon = scene.things[0]?.id;
    const input = wagon !== undefined && wagon === pressedFor ? again(scene) : first(scene);
    if (input.presses.length > 0) pressedFor = wagon;
    return input;
  };
}

/** Each press moves the points on by one line. Send every wagon to whoever its load is for. */
export const rules: Microgame<Yard> = {
  id: 'deliver',
  scheme: 'button',
  beats: 12,
  whenTimeIsUp: 'lost',
  needsWords: true,

  start(tier, random) {
    const orders = random.shuffled(
      byTier(tier, [CHEESE, FISH], [COIN, DYNAMITE], [CHEESE, FISH, COIN]),
    );
    const sides = orders.length === 2 ? [-1, 1] : [-1, 0, 1];
    const lines = orders.map((order, index) => ({
      ...order,
      y: POINTS.y + 260 * itemAt(sides, index),
    }));
    const set = random.below(lines.length);
    const gap = byTier(tier, 1.25, 0.98, 0.98);
    let line = set;
    const wagons = random.pick(PRESSES[tier]).map((presses, index) => {
      line = (line + presses) % lines.length;
      return { line, at: FIRST_AT + index * gap, hasArrived: false };
    });
    return { tier, lines, wagons, set, switchedAt: -Infinity };
  },

  step(yard, { presses }, { time }, emit) {
    const { lines, wagons } = yard;
    if (presses.length > 0) {
      yard.set = (yard.set + 1) % lines.length;
      yard.switchedAt = time;
      emit(`points${yard.set}`);
    }
    for (const wagon of wagons) {
      if (wagon.took === undefined && time >= wagon.at) {
        wagon.took = yard.set;
        emit('clack');
      }
      if (wagon.hasArrived || time < wagon.at + RUN_SECONDS) continue;
      wagon.hasArrived = true;
      if (wagon.took !== wagon.line) return 'lost';
      emit('thanks', { x: 860, y: itemAt(lines, wagon.line).y - 80 });
    }
    return wagons.every(({ hasArrived }) => hasArrived) ? 'won' : undefined;
  },

  scene(yard) {
    const next = nextWagon(yard);
    if (!next) return { things: [] };
    return {
      things: [
        target(yard.wagons.indexOf(next), POINTS.x, POINTS.y, 90, Number(next.line !== yard.set)),
      ],
    };
  },

  describe: ({ tier }) => message(byTier(tier, 'deliver.two', 'deliver.risky', 'deliver.three')),

  choices(yard, clock) {
    const next = nextWagon(yard);
    if (!next || clock.time < next.at - ASKS_AHEAD) return [];
    const about = message('deliver.next', {
      cargo: itemAt(yard.lines, next.line).cargo,
      customer: itemAt(yard.lines, yard.set).customer,
    });
    return nowOrWait(about, next.line !== yard.set, next.at - clock.time + 2 * clock.dt, clock);
  },

  createBot,
};
