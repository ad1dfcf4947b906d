import { itemAt } from '../../../../core/lists';
import type { Scene } from '../../../../core/scene';
import { Finger } from '../../rules/bots';
import type { Contest, Effect } from '../../rules/contest';
import { scoresOf, type Purse } from '../../rules/purse';
import { DT, FIELD } from '../../rules/tuning';

/** The coins that a player carries, by lap. The lap that they start in has none. */
const LOADS = [0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4];
/** In laps a second, and what each second adds. */
const [FIRST_RATE, QUICKENING] = [0.44, 0.014];
/** The cable runs this far beyond each side. */
const WING = 70;
const LAP = FIELD.width + 2 * WING;
export const FALL_SECONDS = 0.22;
/** From the middle of the pile: a load counts double, stays on, or at least clips it. */
export const [BULLSEYE, REACH, CLIP] = [13, 54, 150];
const PULL_A_HELP = 1.4;
const SWAY_SECONDS = 3.4;
export const BASE_Y = 790;
const [THICKNESS, TALLEST] = [26, 350];

export interface Rider {
  /** Its share of a lap at the start. */
  lead: number;
  /** A magnet brings a load this many times nearer. */
  pull: number;
  /** The last lap whose load it has dropped. */
  lap: number;
  cheeredAt: number;
  fumbledAt: number;
}

export interface Drop {
  player: number;
  count: number;
  x: number;
  at: number;
}

export interface Coin {
  player: number;
  offset: number;
}

/** A coin on its way to the ground. */
export interface Spill {
  player: number;
  x: number;
  y: number;
  vx: number;
  at: number;
}

export interface Stack {
  riders: Rider[];
  drops: Drop[];
  pile: Coin[];
  spills: Spill[];
  swayPhase: number;
  struckAt: number;
}

interface Seen extends Scene {
  /** By player: the seconds until it is over the pile, if it has a load. */
  dues: number[];
}

function lapsAt({ lead }: Rider, time: number): number {
  return lead + time * (FIRST_RATE + (QUICKENING * time) / 2);
}

export function placeOf(rider: Rider, time: number): number {
  return (lapsAt(rider, time) % 1) * LAP - WING;
}

export function loadOf(rider: Rider, time: number): number {
  const lap = Math.floor(lapsAt(rider, time));
  return lap > rider.lap ? (LOADS[lap] ?? 0) : 0;
}

/** Where the top of the pile is. It sways ever further, along two parabolas. */
export function topAt({ swayPhase }: Stack, time: number): number {
  const swing = 2 * ((time / SWAY_SECONDS + swayPhase) % 1) - 1;
  return FIELD.width / 2 + (25 + 3.5 * time) * 4 * swing * (1 - Math.abs(swing));
}

/** The height of a coin in the pile, which is pressed flatter as it grows. */
export function levelOf({ pile }: Stack, index: number): number {
  return BASE_Y - index * Math.min(THICKNESS, TALLEST / pile.length);
}

export function pursesOf({ riders, pile }: Stack): Purse[] {
  return riders.map(({ cheeredAt }, player) => ({
    amount: pile.filter((coin) => coin.player === player).length,
    gainedAt: cheeredAt,
  }));
}

function land(state: Stack, drop: Drop, emit: (effect: Effect) => void): void {
  const { pile, spills } = state;
  const { player, count, x } = drop;
  const rider = itemAt(state.riders, player);
  const time = drop.at + FALL_SECONDS;
  const top = { x: topAt(state, time), y: levelOf(state, pile.length) };
  const offset = (x - top.x) / rider.pull;
  if (Math.abs(offset) <= REACH) {
    const isBullseye = Math.abs(offset) <= BULLSEYE;
    const amount = isBullseye ? 2 * count : count;
    for (let coin = 0; coin < amount; coin++) pile.push({ player, offset });
    state.struckAt = rider.cheeredAt = time;
    emit({ name: isBullseye ? 'bullseye' : 'clink', player, amount, at: top });
    return;
  }
  const isClip = Math.abs(x - top.x) <= CLIP;
  const side = Math.sign(offset);
  rider.fumbledAt = time;
  for (let coin = 0; coin < count; coin++)
    spills.push({
      player,
      x,
      y: top.y - 20 * coin,
      vx: isClip ? side * (250 + 90 * coin) : 0,
      at: time,
    });
  emit({ name: isClip ? 'clip' : 'miss', player, at: { x, y: top.y } });
  if (!isClip) return;
  // It knocks off as many as it weighs, whoever's they are.
  state.struckAt = time;
  const knocked = pile.splice(-count);
  for (const owner of state.riders.keys()) {
    const lost = knocked.filter((coin) => coin.player === owner).length;
    const at = { x: top.x - side * 150, y: top.y + 40 * owner };
    if (lost > 0) emit({ name: 'knocked', player: owner, amount: -lost, at });
  }
  for (const [index, coin] of knocked.entries()) {
    const vx = -side * (200 + 70 * index);
    spills.push({ player: coin.player, x: top.x, y: top.y + 40 - 10 * index, vx, at: time });
  }
}

export const rules: Contest<Stack, Seen> = {
  id: 'stack',
  seconds: 27,

  start: (entrants, random) => {
    // The order on the cable is drawn, since the last has the last word.
    const order = random.shuffled([...entrants.keys()]);
    return {
      riders: entrants.map(({ help }, player) => ({
        lead: (itemAt(order, player) + 0.5) / entrants.length,
        pull: 1 + PULL_A_HELP * help,
        lap: 0,
        cheeredAt: -9,
        fumbledAt: -9,
      })),
      drops: [],
      pile: [],
      spills: [],
      swayPhase: random.between(0, 1),
      struckAt: -9,
    };
  },

  step(state, buttons, time, emit) {
    for (const [player, rider] of state.riders.entries()) {
      const { pressedAt: at, presses } = itemAt(buttons, player);
      if (at === undefined) continue;
      const [count, x] = [loadOf(rider, at), placeOf(rider, at)];
      const isWild = Math.abs(x - topAt(state, at + FALL_SECONDS)) > REACH * rider.pull;
      if (count === 0 || (presses === 1 && isWild)) {
        emit({ name: 'rattle', player });
        continue;
      }
      rider.lap = Math.floor(lapsAt(rider, at));
      state.drops.push({ player, count, x, at });
      emit({ name: 'drop', player });
    }
    const isDue = ({ at }: Drop): boolean => at + FALL_SECONDS < time + DT;
    const due = state.drops
      .filter(isDue)
      .toSorted((one, other) => one.at - other.at || one.x - other.x);
    for (const drop of due) land(state, drop, emit);
    state.drops = state.drops.filter((drop) => !isDue(drop));
    state.spills = state.spills.filter(({ at }) => time - at < 1);
    return (
      state.drops.length === 0 &&
      state.riders.every((rider) => lapsAt(rider, time) > LOADS.length - 0.1)
    );
  },

  scores: (state) => scoresOf(pursesOf(state)),

  scene: (state, time) => ({
    things: [],
    dues: state.riders.map((rider) => {
      const speed = LAP * (FIRST_RATE + QUICKENING * time);
      const dueAt = (soon: number): number =>
        (topAt(state, time + soon + FALL_SECONDS) - placeOf(rider, time)) / speed;
      return loadOf(rider, time) > 0 ? dueAt(Math.max(0, dueAt(0))) : Infinity;
    }),
  }),

  createBot(player, { timingError, aimError }, random) {
    const finger = new Finger();
    return ({ dues }) => {
      const due = itemAt(dues, player);
      if (Math.abs(due - 0.3) < DT && !finger.isWaiting)
        finger.tapIn(random.gaussian(due - DT / 2, timingError + aimError));
      return finger.tick();
    };
  },
};
