import type { Skill } from '../../../../core/bots/bot';
import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import type { Random } from '../../../../core/random';
import type { Scene } from '../../../../core/scene';
import { Finger, reactionOf } from '../../rules/bots';
import type { Button, ButtonBot, Contest, Effect } from '../../rules/contest';
import { cornerOf } from '../../rules/places';
import { pay, scoresOf, type Purse } from '../../rules/purse';
import { DT } from '../../rules/tuning';

export const TARGET: Point = { x: 500, y: 410 };
const PRIZES = [2, 3, 4, 5, 6, 9];
const WAITS = [1.1, 1.5, 1.9, 2.2, 2.6, 2.9];
export const FEINT_SECONDS = 0.6;
export const FLIGHT_SECONDS = 0.44;
/** A rocket's flight is this much shorter. A little help gives far less, since equals are so close. */
const SECONDS_A_HELP = 0.263;
/** A sack that nobody hits stays up this long, and then its coins join the next. */
const SACK_SECONDS = 1.3;
const REST_SECONDS = 1.1;
/** A shot that was meant for the last sack is not too early for this one. */
const SETTLE_SECONDS = 0.3;
const FIRST_COINS = 3;
const FINE = 2;

export type Popper = 'sack' | 'cat' | 'boot';

export interface Gunner extends Purse {
  at: Point;
  flight: number;
  /** Its one shot at this sack. */
  shot?: { at: number; isEarly: boolean; hasWon: boolean };
}

export interface Duel {
  wait: number;
  feints: { after: number; kind: Popper }[];
}

export interface Standoff {
  gunners: Gunner[];
  duels: Duel[];
  /** The index of the duel in play. */
  duel: number;
  beganAt: number;
  settledAt?: number;
  pot: number;
}

interface Seen extends Scene {
  popper: Popper | undefined;
}

export function sackTimeOf({ duels, duel, beganAt }: Standoff): number {
  return beganAt + itemAt(duels, duel).wait;
}

/** What is out of the barrel, and since when. */
export function popperAt(state: Standoff, time: number): { kind: Popper; at: number } | undefined {
  if (state.settledAt !== undefined) return undefined;
  if (time >= sackTimeOf(state)) return { kind: 'sack', at: sackTimeOf(state) };
  return itemAt(state.duels, state.duel)
    .feints.map(({ after, kind }) => ({ kind, at: state.beganAt + after }))
    .find(({ at }) => time >= at && time < at + FEINT_SECONDS);
}

function duelOf(wait: number, random: Random): Duel {
  const feints: Duel['feints'] = [];
  for (let after = random.between(0.5, 1.3); after < wait - 0.7; after += random.between(0.7, 1.3))
    feints.push({ after, kind: random.pick(['cat', 'cat', 'boot']) });
  return { wait, feints };
}

function fire(state: Standoff, buttons: readonly Button[], emit: (effect: Effect) => void): void {
  for (const [player, gunner] of state.gunners.entries()) {
    const { pressedAt: at, presses } = itemAt(buttons, player);
    if (at === undefined || gunner.shot) continue;
    const isEarly = at < sackTimeOf(state);
    const isOver = at > (state.settledAt ?? Infinity) + SETTLE_SECONDS;
    if (isOver || (isEarly && (presses === 1 || at < state.beganAt + SETTLE_SECONDS))) {
      emit({ name: 'click', player });
      continue;
    }
    gunner.shot = { at, isEarly, hasWon: false };
    const amount = isEarly ? pay(gunner, -FINE, at) : 0;
    state.pot -= amount;
    emit({ name: isEarly ? 'early' : 'shot', player, amount, at: gunner.at });
  }
}

/** The first dart to arrive takes the sack, and equals share it. */
function settle(state: Standoff, until: number, emit: (effect: Effect) => void): void {
  const arrivals = state.gunners.map(({ shot, flight }) =>
    shot && !shot.isEarly ? shot.at + flight : Infinity,
  );
  const first = Math.min(...arrivals);
  if (first < until) {
    const amount = Math.ceil(state.pot / arrivals.filter((at) => at === first).length);
    for (const [player, gunner] of state.gunners.entries()) {
      if (!gunner.shot || arrivals[player] !== first) continue;
      gunner.shot.hasWon = true;
      pay(gunner, amount, first);
      emit({ name: 'hit', player, amount, at: TARGET });
    }
    state.pot = 0;
    state.settledAt = first;
  } else if (first === Infinity && until > sackTimeOf(state) + SACK_SECONDS) {
    state.settledAt = until;
    emit({ name: 'missed' });
  }
}

/** It is told of each thing as that pops up. The shakier its hand, the more often a feint fools it. */
function createGunner(skill: Skill, random: Random): ButtonBot<string | undefined> {
  const finger = new Finger();
  return (popped) => {
    if (popped === 'sack' || (popped && random.between(0, 1) < 3 * skill.timingError))
      finger.tapIn(reactionOf(skill, random));
    return finger.tick();
  };
}

export const rules: Contest<Standoff, Seen> = {
  id: 'draw',
  seconds: 30,

  start: (entrants, random) => ({
    gunners: entrants.map(({ seat, help }) => ({
      at: cornerOf(seat, 365, seat < 2 ? 300 : 270),
      flight: FLIGHT_SECONDS - SECONDS_A_HELP * help * Math.sqrt(help),
      amount: FIRST_COINS,
      gainedAt: 0,
    })),
    duels: random.shuffled(WAITS).map((wait) => duelOf(wait + random.between(-0.15, 0.15), random)),
    duel: 0,
    beganAt: 0.5,
    pot: itemAt(PRIZES, 0),
  }),

  step(state, buttons, time, emit) {
    fire(state, buttons, emit);
    const popper = popperAt(state, time + DT);
    if (popper && popper.at > time) emit({ name: popper.kind });
    if (state.settledAt === undefined) settle(state, time + DT, emit);
    else if (time - state.settledAt > REST_SECONDS) {
      if (state.duel === PRIZES.length - 1) return true;
      state.pot += itemAt(PRIZES, ++state.duel);
      state.beganAt = time;
      delete state.settledAt;
      for (const gunner of state.gunners) delete gunner.shot;
      emit({ name: 'reload' });
    }
    return false;
  },

  scores: ({ gunners }) => scoresOf(gunners),

  scene: (state, time) => ({ things: [], popper: popperAt(state, time)?.kind }),

  createBot(_player, skill, random) {
    const gunner = createGunner(skill, random);
    let last: Popper | undefined;
    return ({ popper }) => {
      const popped = popper === last ? undefined : popper;
      last = popper;
      return gunner(popped);
    };
  },

  createEarBot(_player, skill, random) {
    const gunner = createGunner(skill, random);
    return (heard) =>
      gunner(heard.find(({ name }) => ['sack', 'cat', 'boot'].includes(name))?.name);
  },
};
