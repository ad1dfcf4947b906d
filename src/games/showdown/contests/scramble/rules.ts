import { minBy, sum } from '../../../../core/math';
import type { Random } from '../../../../core/random';
import type { Scene } from '../../../../core/scene';
import { Finger } from '../../rules/bots';
import type { Contest, Effect } from '../../rules/contest';
import { pay, scoresOf, type Purse } from '../../rules/purse';
import { DT, FIELD } from '../../rules/tuning';

export const CART_Y = 800;
export const CATCH_Y = 730;
const SECONDS = 18;
const STRING = 4;
const CART_WIDTH = 130;
const SPEED = 330;
/** How quickly a cart comes up to speed. A mashed button gets it nowhere. */
const GRIP = 7;
const LEAST_SHOVE = 420;
const REACH = 66;
const REACH_A_HELP = 28;
const LEAF_REACH = 58;
export const DAZE_SECONDS = 0.7;
const KINDS = {
  coin: { value: 1, speed: 480 },
  sack: { value: 5, speed: 300 },
  leaf: { value: -3, speed: 380 },
};

export interface Cart extends Purse {
  x: number;
  vx: number;
  way: number;
  reach: number;
  hurtAt: number;
}

export interface Drop {
  id: number;
  kind: keyof typeof KINDS;
  x: number;
  /** When it passes the carts' rims. */
  due: number;
}

export interface Scramble {
  carts: Cart[];
  drops: Drop[];
}

interface Seen extends Scene {
  carts: readonly Cart[];
}

/** The track leaves by one side and comes back by the other, so that no place on it is the best. */
function wayTo(from: number, to: number): number {
  const gap = to - from;
  return gap - FIELD.width * Math.round(gap / FIELD.width);
}

export function heightOf({ kind, due }: Drop, time: number): number {
  return CATCH_Y + (time - due) * KINDS[kind].speed;
}

function rain(players: number, random: Random): Drop[] {
  const drops: Drop[] = [];
  const anywhere = (): number => random.between(50, FIELD.width - 50);
  const add = (kind: Drop['kind'], due: number, x: number): number =>
    drops.push({ id: drops.length, kind, due, x });
  // Coins come in strings, so that a place is worth holding, and worth being shoved from.
  for (
    let due = 1.6;
    due < SECONDS - 1.5;
    due += random.between(0.8, 1.2) * (1.9 - 0.2 * players)
  ) {
    const x = anywhere();
    for (let coin = 0; coin < STRING; coin++) add('coin', due + 0.25 * coin, x);
  }
  for (let due = 3.5; due < SECONDS - 1; due += random.between(0.5, 0.9))
    add('leaf', due, anywhere());
  for (const due of [7, 12.5, SECONDS - 0.4]) add('sack', due, anywhere());
  return drops;
}

/** Carts that meet trade speeds, and bounce apart. All are judged as they stood, so none goes first. */
function shove(carts: Cart[], emit: (effect: Effect) => void): void {
  const before = carts.map(({ x, vx }) => ({ x, vx }));
  for (const [player, cart] of carts.entries()) {
    const { x, vx } = cart;
    for (const [rival, other] of before.entries()) {
      const gap = wayTo(x, other.x);
      if (rival === player || Math.abs(gap) >= CART_WIDTH) continue;
      const side = Math.sign(gap);
      const closing = (vx - other.vx) * side;
      cart.x -= (side * (CART_WIDTH - Math.abs(gap))) / 2;
      if (closing <= 0) continue;
      cart.vx -= side * Math.max(closing, LEAST_SHOVE);
      cart.way = -side;
      if (side > 0) emit({ name: 'bump', at: { x: x + gap / 2, y: CART_Y + 30 } });
    }
  }
}

/** It goes to the nearest cart that can reach it, or to both if they are as near. */
function land(drop: Drop, carts: Cart[], time: number, emit: (effect: Effect) => void): boolean {
  const isLeaf = drop.kind === 'leaf';
  const gaps = carts.map(
    ({ x, reach }) => Math.abs(wayTo(x, drop.x)) - (isLeaf ? LEAF_REACH : reach),
  );
  const nearest = Math.min(...gaps);
  if (nearest > 0) return false;
  for (const [player, cart] of carts.entries()) {
    if (gaps[player] !== nearest) continue;
    const amount = pay(cart, KINDS[drop.kind].value, time);
    if (isLeaf) cart.hurtAt = time;
    emit({ name: drop.kind, player, amount, at: { x: drop.x, y: CATCH_Y - 90 } });
  }
  return true;
}

/** The turns that a bot weighs, in seconds after it could first press. */
const TURNS = [Infinity, 0, 0.15, 0.3, 0.5, 0.7];

export const rules: Contest<Scramble, Seen> = {
  id: 'scramble',
  seconds: SECONDS,

  start: (entrants, random) => ({
    carts: entrants.map(({ help }, player) => ({
      x: ((player + 0.5) * FIELD.width) / entrants.length,
      vx: 0,
      way: random.pick([-1, 1]),
      reach: REACH + REACH_A_HELP * help,
      amount: 0,
      gainedAt: -9,
      hurtAt: -9,
    })),
    drops: rain(entrants.length, random),
  }),

  step(state, buttons, time, emit) {
    const { carts } = state;
    for (const [player, cart] of carts.entries()) {
      if (buttons[player]?.pressedAt !== undefined) {
        cart.way = -cart.way;
        emit({ name: 'turn', player });
      }
      const wanted = time - cart.hurtAt < DAZE_SECONDS ? 0 : cart.way * SPEED;
      cart.vx += (wanted - cart.vx) * GRIP * DT;
      cart.x = (cart.x + cart.vx * DT + FIELD.width) % FIELD.width;
    }
    shove(carts, emit);
    state.drops = state.drops.filter((drop) =>
      drop.due >= time && drop.due < time + DT
        ? !land(drop, carts, time, emit)
        : drop.due > time - 1,
    );
    return false;
  },

  scores: ({ carts }) => scoresOf(carts),

  scene: ({ carts, drops }, time) => ({
    carts,
    things: drops
      .filter((drop) => drop.due >= time && heightOf(drop, time) > 0)
      .map((drop) => ({
        id: drop.id,
        kind: drop.kind,
        role: drop.kind === 'leaf' ? 'hazard' : 'reward',
        value: KINDS[drop.kind].value,
        x: drop.x,
        y: heightOf(drop, time),
        vx: 0,
        vy: KINDS[drop.kind].speed * DT,
        radius: 40,
      })),
  }),

  /** Every so often it weighs a few moments to turn at, by what would then fall near it. */
  createBot(player, { reaction, aimError, timingError }, random) {
    const finger = new Finger();
    let secondsToLook = 0;
    return ({ carts, things }) => {
      const cart = carts[player];
      secondsToLook -= DT;
      if (cart && secondsToLook <= 0 && !finger.isWaiting) {
        secondsToLook = reaction / 2;
        const x = random.gaussian(cart.x, aimError * FIELD.width);
        const worthOf = (turnIn: number): number =>
          sum(
            things.map((thing) => {
              const due = ((CATCH_Y - thing.y) / thing.vy) * DT;
              const onward = Math.min(due, reaction / 2 + turnIn + 1 / GRIP);
              const gap = Math.abs(wayTo(x + cart.way * SPEED * (2 * onward - due), thing.x));
              const nearness = Math.max(0, 1 - gap / (thing.value < 0 ? 110 : 170));
              return (thing.value * nearness) / (0.5 + due);
            }),
          );
        const turnIn = minBy(TURNS, (one) => -worthOf(one)) ?? Infinity;
        if (turnIn < reaction) finger.tapIn(random.gaussian(reaction / 2 + turnIn, timingError));
      }
      return finger.tick();
    };
  },
};
