import type { Skill } from '../../../../core/bots/bot';
import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import type { Random } from '../../../../core/random';
import type { Scene } from '../../../../core/scene';
import { reactionOf } from '../../rules/bots';
import type { Button, ButtonBot, Contest, Effect } from '../../rules/contest';
import { cornerOf } from '../../rules/places';
import { pay, scoresOf, type Purse } from '../../rules/purse';
import { DT } from '../../rules/tuning';

export const HEN: Point = { x: 500, y: 350 };
export const POT: Point = { x: 500, y: 640 };
/** What each coin is worth, by fuse. */
const WORTHS = [1, 1, 2, 3];
/** The spark is seen for this long. Then it is under the hen, for nobody knows how long. */
export const SEEN_SECONDS = 3.4;
const HIDDEN_SECONDS = [0.5, 2] as const;
const SQUAWK_SECONDS = [0.22, 0.5] as const;
export const REST_SECONDS = 1.3;
/** Once everyone has gone, the bang comes this soon. */
const EMPTY_SECONDS = 0.7;
/** A first press is only a flinch while the pot holds less than this. */
const WORTH_A_FIRST_GRAB = 5;
const EXTRA_A_HELP = 0.28;
/** The pot's note rises with every third coin. */
export const POT_NOTES = 5;

export interface Raider extends Purse {
  at: Point;
  extra: number;
  /** When it took the pot or was blown up, on this fuse. */
  leftAt?: number;
  /** What it took from this fuse's pot. */
  haul: number;
  isBlown: boolean;
}

export interface Fuse {
  worth: number;
  /** From its lighting to the bang. */
  seconds: number;
  squawk: number;
}

export interface Chicken {
  raiders: Raider[];
  fuses: Fuse[];
  /** The index of the fuse in play. */
  fuse: number;
  litAt: number;
  stage: Stage;
  bangAt?: number;
  /** The coins that this fuse has brought, and those of them that are still in the pot. */
  laid: number;
  inPot: number;
}

type Stage = 'resting' | 'burning' | 'hidden' | 'squawking';

interface Known {
  stage: Stage;
  laid: number;
  inPot: number;
  /** How many have yet to grab. */
  staying: number;
}

/** The hen lays ever faster. */
export function laidAfter(seconds: number): number {
  return seconds * (1.5 + 0.6 * seconds);
}

function stageAt({ fuses, fuse, litAt }: Chicken, time: number): Stage {
  const { seconds, squawk } = itemAt(fuses, fuse);
  const burnt = time - litAt;
  if (burnt < 0) return 'resting';
  if (burnt >= seconds - squawk) return 'squawking';
  return burnt < SEEN_SECONDS ? 'burning' : 'hidden';
}

function stayersOf({ raiders }: Chicken): Raider[] {
  return raiders.filter(({ leftAt }) => leftAt === undefined);
}

/** The earliest press takes the pot, and equals share it. A later one gets only away. */
function grab(state: Chicken, buttons: readonly Button[], emit: (effect: Effect) => void): void {
  const fuse = itemAt(state.fuses, state.fuse);
  const times = state.raiders.map(({ leftAt }, player) => {
    const { pressedAt = Infinity, presses } = itemAt(buttons, player);
    const isFlinch = presses === 1 && state.inPot < WORTH_A_FIRST_GRAB && state.fuse === 0;
    const isTooSoon = state.laid === 0 || (isFlinch && pressedAt - state.litAt < SEEN_SECONDS);
    return leftAt !== undefined || isTooSoon ? Infinity : pressedAt;
  });
  const first = Math.min(...times);
  if (first === Infinity) return;
  const share = (state.inPot * fuse.worth) / times.filter((at) => at === first).length;
  for (const [player, raider] of state.raiders.entries()) {
    if (times[player] === Infinity) continue;
    const amount = times[player] === first ? Math.round(share * (1 + raider.extra)) : 0;
    pay(raider, amount, first);
    raider.haul = amount;
    raider.leftAt = first;
    emit({ name: amount > 0 ? 'grab' : 'empty', player, amount, at: raider.at });
  }
  state.inPot = 0;
  if (stayersOf(state).length === 0)
    fuse.seconds = Math.min(fuse.seconds, first - state.litAt + EMPTY_SECONDS);
}

function bang(state: Chicken, time: number, emit: (effect: Effect) => void): void {
  state.bangAt = time;
  state.stage = 'resting';
  state.inPot = 0;
  emit({ name: 'bang', at: HEN });
  for (const [player, raider] of state.raiders.entries()) {
    if (raider.leftAt !== undefined) continue;
    const amount = pay(raider, -Math.floor(raider.amount / 2), time);
    raider.leftAt = time;
    raider.isBlown = true;
    emit({ name: 'blown', player, amount, at: raider.at });
  }
}

function relight(state: Chicken, time: number): void {
  state.fuse++;
  state.litAt = time;
  state.laid = 0;
  delete state.bangAt;
  for (const raider of state.raiders) {
    raider.haul = 0;
    raider.isBlown = false;
    delete raider.leftAt;
  }
}

/** It wants its share of what is still to come. Left alone, it stays as long as it dares. */
function createGambler(skill: Skill, random: Random): ButtonBot<Known> {
  let [greed, dueIn] = [1, Infinity];
  let last: Stage = 'resting';
  return ({ stage, laid, inPot, staying }) => {
    if (stage !== last) {
      if (stage === 'burning') [greed, dueIn] = [random.between(0.6, 1.15), Infinity];
      if (stage === 'hidden') dueIn = Math.min(dueIn, random.between(0.2, 1.8));
      if (stage === 'squawking') dueIn = Math.min(dueIn, reactionOf(skill, random));
      last = stage;
    }
    // If it sees in time that it has been beaten to the pot, it waits for the next.
    if (stage === 'burning' && inPot === 0 && dueIn > skill.reaction / 3) dueIn = Infinity;
    const share = (laidAfter(SEEN_SECONDS + 0.8) - laid + inPot) / staying;
    if (stage === 'burning' && dueIn === Infinity && staying > 1 && inPot >= share * greed)
      dueIn = reactionOf(skill, random);
    dueIn -= DT;
    return dueIn < 0 && dueIn > -0.1;
  };
}

export const rules: Contest<Chicken, Scene & Known> = {
  id: 'chicken',
  seconds: 30,

  start: (entrants, random) => ({
    raiders: entrants.map(({ seat, help }) => ({
      at: cornerOf(seat, 245, 150),
      extra: EXTRA_A_HELP * help,
      amount: 0,
      gainedAt: 0,
      haul: 0,
      isBlown: false,
    })),
    fuses: WORTHS.map((worth) => ({
      worth,
      seconds: SEEN_SECONDS + random.between(...HIDDEN_SECONDS),
      squawk: random.between(...SQUAWK_SECONDS),
    })),
    fuse: 0,
    litAt: 0.4,
    stage: 'resting',
    laid: 0,
    inPot: 0,
  }),

  step(state, buttons, time, emit) {
    if (state.bangAt !== undefined) {
      if (state.fuse === WORTHS.length - 1) return time - state.bangAt > 0.6;
      if (time - state.bangAt < REST_SECONDS) return false;
      relight(state, time);
    }
    const before = state.stage;
    grab(state, buttons, emit);
    const stage = (state.stage = stageAt(state, time + DT));
    if (stage === 'resting') return false;
    if (stage !== before) emit({ name: stage });
    if (before === 'resting')
      for (const player of state.raiders.keys()) emit({ name: 'back', player });
    const burnt = time + DT - state.litAt;
    if (burnt >= itemAt(state.fuses, state.fuse).seconds) bang(state, time, emit);
    else if (laidAfter(burnt) >= state.laid + 1) {
      state.laid++;
      emit({ name: `lay${Math.min(POT_NOTES - 1, Math.floor(state.inPot++ / 3))}` });
    }
    return false;
  },

  scores: ({ raiders }) => scoresOf(raiders),

  scene: (state) => ({
    things: [],
    stage: state.stage,
    laid: state.laid,
    inPot: state.inPot,
    staying: stayersOf(state).length,
  }),

  createBot: (_player, skill, random) => createGambler(skill, random),

  createEarBot(_player, skill, random) {
    const gambler = createGambler(skill, random);
    let known: Known = { stage: 'resting', laid: 0, inPot: 0, staying: 0 };
    return (heard) => {
      for (const { name } of heard) {
        if (name === 'burning') known = { stage: name, laid: 0, inPot: 0, staying: 0 };
        else if (name === 'hidden' || name === 'squawking') known.stage = name;
        else if (name === 'back') known.staying++;
        else if (name === 'grab' || name === 'empty')
          known = { ...known, inPot: 0, staying: known.staying - 1 };
        else if (name.startsWith('lay'))
          known = { ...known, laid: known.laid + 1, inPot: known.inPot + 1 };
      }
      return gambler(known);
    };
  },
};
