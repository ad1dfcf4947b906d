import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { minBy } from '../../../../core/math';
import { Random, startStream, type RandomState } from '../../../../core/random';
import type { Scene } from '../../../../core/scene';
import { Finger } from '../../rules/bots';
import type { Contest, Effect } from '../../rules/contest';
import { cornerOf } from '../../rules/places';
import { pay, scoresOf, type Purse } from '../../rules/purse';
import { anglesOf } from '../../rules/ring';
import { DT } from '../../rules/tuning';

/** Places on and round the wheel are counted in wedges, clockwise from the top. */
export const WEDGES = 12;
const SECONDS = 20;
/** In wedges a second. */
const [FIRST_SPEED, LAST_SPEED] = [7, 10.5];
export const HALT_SECONDS = 0.33;
const REFILL_SECONDS = 0.81;
/** Before a player can press again, so a coin may cost them the sack. */
const PRIZE_SECONDS = 1;
export const BOOT_SECONDS = 1.2;
const BOOT_COST = 2;
const COIN = 2;
/** The sack is richer at the end, and holds what the boots have cost. */
const [SACK, LAST_SACK, LAST_SACK_FROM] = [5, 10, 14];
const REACH_A_HELP = 0.6;

export interface Punter extends Purse {
  /** Where its pointer is, and how far to each side that takes a prize. */
  place: number;
  reach: number;
  at: Point;
  readyAt: number;
  last: { kind: Prize['kind'] | 'boot'; at: number; wedge?: number };
}

export interface Prize {
  kind: 'sack' | 'coin';
  wedge: number;
  /** It is off the wheel until then. */
  dueAt: number;
}

export interface Wheel {
  punters: Punter[];
  prizes: Prize[];
  turn: number;
  way: number;
  haltedAt: number;
  fines: number;
  stream: RandomState;
}

interface Seen extends Scene {
  /** By player: how soon each prize is at their pointer, if the wheel is left alone. */
  dues: number[][];
  isHalted: boolean;
}

function wrapped(wedges: number): number {
  return wedges - WEDGES * Math.floor(wedges / WEDGES);
}

function speedAt(time: number): number {
  return FIRST_SPEED + ((LAST_SPEED - FIRST_SPEED) * time) / SECONDS;
}

export function isHalted({ haltedAt }: Wheel, time: number): boolean {
  return time - haltedAt < HALT_SECONDS;
}

/** How far round it is, `ahead` seconds after the tick at `time`. */
export function turnOf(wheel: Wheel, time: number, ahead: number): number {
  return wheel.turn + (isHalted(wheel, time) ? 0 : wheel.way * speedAt(time) * ahead);
}

export function worthOf({ fines }: Wheel, kind: Prize['kind'], time: number): number {
  return kind === 'coin' ? COIN : fines + (time < LAST_SACK_FROM ? SACK : LAST_SACK);
}

function prizeAt(
  wheel: Wheel,
  { place, reach }: Punter,
  turn: number,
  time: number,
): Prize | undefined {
  const gapTo = ({ wedge, dueAt }: Prize): number => {
    const gap = Math.abs(wrapped(wedge + turn - place + WEDGES / 2) - WEDGES / 2);
    return dueAt <= time && gap <= reach ? gap : Infinity;
  };
  return minBy(wheel.prizes, gapTo);
}

function refill(wheel: Wheel, prize: Prize, time: number): void {
  const free = Array.from({ length: WEDGES }, (_, wedge) => wedge).filter((wedge) =>
    wheel.prizes.every((other) => other.wedge !== wedge),
  );
  prize.wedge = new Random(wheel.stream).pick(free);
  prize.dueAt = time + REFILL_SECONDS;
}

function kick(
  punter: Punter,
  player: number,
  time: number,
  emit: (effect: Effect) => void,
): number {
  const fine = -pay(punter, -BOOT_COST, time);
  punter.readyAt = time + BOOT_SECONDS;
  punter.last = { kind: 'boot', at: time };
  emit({ name: 'boot', player, amount: -fine, at: punter.at });
  return fine;
}

export const rules: Contest<Wheel, Seen> = {
  id: 'stop',
  seconds: SECONDS,

  start: (entrants, random) => ({
    punters: anglesOf(entrants).map((angle, player) => ({
      place: wrapped((angle + 1 / 4) * WEDGES),
      reach: 0.5 + REACH_A_HELP * itemAt(entrants, player).help,
      at: cornerOf(itemAt(entrants, player).seat, 405, 395),
      amount: 0,
      gainedAt: 0,
      readyAt: 0,
      last: { kind: 'coin', at: -9 },
    })),
    prizes: (['sack', 'coin', 'coin'] as const).map((kind, index) => ({
      kind,
      wedge: 4 * index,
      dueAt: -9,
    })),
    turn: random.between(0, WEDGES),
    way: random.pick([-1, 1]),
    haltedAt: 0,
    fines: 0,
    stream: startStream(random.below(1e9), 'prizes'),
  }),

  step(wheel, buttons, time, emit) {
    const taken: Prize[] = [];
    let [haltedAt, fines] = [Infinity, 0];
    for (const [player, punter] of wheel.punters.entries()) {
      const { pressedAt, presses } = itemAt(buttons, player);
      if (pressedAt === undefined || pressedAt < punter.readyAt) continue;
      const prize = prizeAt(wheel, punter, turnOf(wheel, time, pressedAt - time), time);
      if (prize) {
        const amount = worthOf(wheel, prize.kind, time);
        pay(punter, amount, pressedAt);
        punter.readyAt = time + PRIZE_SECONDS;
        punter.last = { kind: prize.kind, at: time, wedge: prize.wedge };
        taken.push(prize);
        haltedAt = Math.min(haltedAt, pressedAt);
        emit({ name: prize.kind, player, amount, at: punter.at });
      }
      // Whoever had the wheel stopped under their finger has been robbed enough.
      else if (presses === 1 || isHalted(wheel, time)) emit({ name: 'spared', player });
      else fines += kick(punter, player, time, emit);
    }
    if (taken.some(({ kind }) => kind === 'sack')) wheel.fines = 0;
    wheel.fines += fines;
    for (const prize of wheel.prizes) {
      if (taken.includes(prize)) refill(wheel, prize, time);
      else if (prize.dueAt > time && prize.dueAt <= time + DT) emit({ name: 'refill' });
    }
    const turn = turnOf(wheel, time, Math.min(DT, haltedAt - time));
    if (Math.floor(turn) !== Math.floor(wheel.turn)) emit({ name: 'clack' });
    wheel.turn = turn;
    if (taken.length > 0 && !isHalted(wheel, time)) {
      wheel.way = -wheel.way;
      wheel.haltedAt = haltedAt;
    }
    return false;
  },

  scores: ({ punters }) => scoresOf(punters),

  scene(wheel, time) {
    const { punters, prizes, turn, way, haltedAt } = wheel;
    const wait = Math.max(0, haltedAt + HALT_SECONDS - time);
    const dues = punters.map(({ place, readyAt }) =>
      prizes
        .filter(({ dueAt }) => dueAt <= time)
        .map(({ wedge }) => wait + wrapped(way * (place - wedge - turn)) / speedAt(time))
        .filter((due) => time + due > readyAt),
    );
    return { things: [], dues, isHalted: wait > 0 };
  },

  /** It goes for the first prize that it sees coming in time. */
  createBot(player, { reaction, timingError }, random) {
    const finger = new Finger();
    let wasHalted = false;
    return (seen) => {
      if (seen.isHalted && !wasHalted) finger.cancel();
      wasHalted = seen.isHalted;
      const due = itemAt(seen.dues, player).find((one) => Math.abs(one - reaction / 2 - DT) < DT);
      if (due !== undefined && !finger.isWaiting)
        finger.tapIn(random.gaussian(due - DT / 2, timingError));
      return finger.tick();
    };
  },
};
