import type { Skill } from '../../../../core/bots/bot';
import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { sum } from '../../../../core/math';
import type { Random } from '../../../../core/random';
import type { Scene } from '../../../../core/scene';
import { reactionOf } from '../../rules/bots';
import type { ButtonBot, Contest, Effect } from '../../rules/contest';
import { cornerOf } from '../../rules/places';
import { DT } from '../../rules/tuning';

/** A heavy cheese is slow and loud. Each thief gets these in its own order, so they fall out of step. */
const WEIGHTS = [0.5, 0.8, 1.1, 1.7];
export const CHEESES = WEIGHTS.length;
/** From the cat: the cheese, and the holes. */
export const [NEAR, FAR] = [265, 530];
/** The cat's gaze spreads from the middle, so whoever is nearest has the least warning. */
export const GAZE_SPEED = 800;
const TRIP_SECONDS = 2.9;
const PACE_A_HELP = 0.35;
export const DAZE_SECONDS = 0.9;
/** The cat wakes at a noise of 1: a little a second anyway, more if all walk, and a leap for a creak. */
const NOISE = { always: 0.17, walking: 0.22, creak: 0.3 };
/** Everyone has tried their button by then. */
const FIRST_LOOK = 2.6;
const STEPS_A_TRIP = 10;
export const NOISE_NOTES = 5;

export interface Thief {
  seat: number;
  /** In trips a second, with empty hands. */
  pace: number;
  weights: number[];
  /** The cheeses brought home, and the share of the next trip. The cheese is half-way. */
  trips: number;
  /** After a swat it takes a fresh press, so a resting hand makes no noise. */
  isWilling: boolean;
  isWalking: boolean;
  /** The seconds of walking between its creaky boards. */
  boards: number[];
  creakedAt: number;
  swat: { at: number; trips: number };
}

export interface Sneak {
  thieves: Thief[];
  noise: number;
  /** When the cat woke, while it is awake. */
  wokeAt?: number;
  /** The lengths of its looks to come. */
  looks: number[];
}

interface Known {
  isAwake: boolean;
  noise: number;
  /** How long the gaze would take to meet this player. */
  warning: number;
}

interface Seen extends Scene, Omit<Known, 'warning'> {
  warnings: number[];
}

export function hasCheese(trips: number): boolean {
  return trips % 1 >= 0.5;
}

function burdenOf({ trips, weights }: Thief): number {
  return hasCheese(trips) ? itemAt(weights, Math.floor(trips)) : 1;
}

export function paceOf(thief: Thief): number {
  return thief.pace / burdenOf(thief);
}

function distanceAt(trips: number): number {
  return NEAR + (FAR - NEAR) * Math.abs(2 * (trips % 1) - 1);
}

export function placeOf(seat: number, trips: number): Point {
  return cornerOf(seat, distanceAt(trips) * Math.SQRT1_2);
}

/** Returns whether a board creaked. */
function walk(
  thief: Thief,
  player: number,
  seconds: number,
  emit: (effect: Effect) => void,
): boolean {
  const before = thief.trips;
  thief.trips += paceOf(thief) * seconds;
  const passed = (parts: number): boolean =>
    Math.floor(thief.trips * parts) > Math.floor(before * parts);
  const at = placeOf(thief.seat, thief.trips);
  if (passed(1)) emit({ name: 'home', player, at, amount: 1 });
  else if (passed(2)) emit({ name: 'cheese', player });
  else if (passed(STEPS_A_TRIP)) emit({ name: 'step', player });
  thief.boards[0] = itemAt(thief.boards, 0) - DT;
  if (thief.boards[0] > 0) return false;
  thief.boards.shift();
  emit({ name: 'creak', player });
  return true;
}

/** It walks on for as long as it dares, and waits where it could not stop in time. */
function createThief(skill: Skill, random: Random): ButtonBot<Known> {
  const { reaction, timingError } = skill;
  let wasAwake = false;
  let changeIn = reactionOf(skill, random);
  let wariness = 1;
  return ({ isAwake, noise, warning }) => {
    if (isAwake !== wasAwake) {
      const dared = isAwake ? random.gaussian(warning - DT - timingError / 3, timingError) : 0;
      changeIn = isAwake && noise > wariness && warning < reaction ? 0 : reactionOf(skill, random);
      if (changeIn > 0) changeIn = Math.max(changeIn, dared);
      if (!isAwake) wariness = random.between(0.6, 1.2);
      wasAwake = isAwake;
    }
    changeIn -= DT;
    return isAwake ? changeIn > 0 : changeIn <= 0 && !(noise > wariness && warning < reaction);
  };
}

export const rules: Contest<Sneak, Seen> = {
  id: 'sneak',
  seconds: 28,

  start: (entrants, random) => ({
    thieves: entrants.map(({ seat, help }) => ({
      seat,
      pace: (1 + PACE_A_HELP * help) / TRIP_SECONDS,
      weights: random.shuffled(WEIGHTS),
      trips: 0,
      isWilling: false,
      isWalking: false,
      boards: Array.from({ length: 30 }, () => entrants.length * random.between(0.5, 2.6)),
      creakedAt: -9,
      swat: { at: -9, trips: 0 },
    })),
    noise: 0,
    looks: Array.from({ length: 30 }, () => random.between(1, 1.6)),
  }),

  step(state, buttons, time, emit) {
    const { thieves, wokeAt } = state;
    const gaze = wokeAt === undefined ? 0 : (time - wokeAt) * GAZE_SPEED;
    const noises = thieves.map((thief, player) => {
      const { isDown, pressedAt } = itemAt(buttons, player);
      thief.isWilling = isDown && (thief.isWilling || pressedAt !== undefined);
      thief.isWalking = thief.isWilling && time - thief.swat.at >= DAZE_SECONDS;
      if (!thief.isWalking) return 0;
      // A press late in the tick has less of it to walk in.
      const seconds = time + DT - (pressedAt ?? time);
      if (gaze < distanceAt(thief.trips)) {
        const hasCreaked = walk(thief, player, seconds, emit);
        if (hasCreaked) thief.creakedAt = time;
        const tread = (NOISE.walking * burdenOf(thief) * DT) / thieves.length;
        return tread + (hasCreaked ? NOISE.creak : 0);
      }
      emit({ name: 'swat', player, at: placeOf(thief.seat, thief.trips) });
      thief.swat = { at: time, trips: thief.trips };
      thief.trips = Math.floor(thief.trips);
      thief.isWilling = thief.isWalking = false;
      return 0;
    });
    if (wokeAt === undefined) {
      const note = Math.floor(state.noise * NOISE_NOTES);
      const most = Math.min(1, time / FIRST_LOOK);
      state.noise = Math.min(most, state.noise + NOISE.always * DT + sum(noises));
      if (state.noise === 1) {
        state.wokeAt = time + DT;
        emit({ name: 'wake' });
      } else if (Math.floor(state.noise * NOISE_NOTES) > note)
        emit({ name: `noise${Math.floor(state.noise * NOISE_NOTES)}` });
    } else if (time - wokeAt >= itemAt(state.looks, 0)) {
      state.looks.shift();
      state.noise = 0;
      delete state.wokeAt;
      emit({ name: 'sleep' });
    }
    return thieves.some(({ trips }) => trips >= CHEESES);
  },

  scores: ({ thieves }) => thieves.map(({ trips }) => trips),

  scene: ({ thieves, noise, wokeAt }) => ({
    things: [],
    isAwake: wokeAt !== undefined,
    noise,
    warnings: thieves.map((thief) => {
      const { trips } = thief;
      const speed = 2 * (FAR - NEAR) * paceOf(thief);
      return distanceAt(trips) / (GAZE_SPEED + (hasCheese(trips) ? -speed : speed));
    }),
  }),

  createBot(player, skill, random) {
    const thief = createThief(skill, random);
    return ({ isAwake, noise, warnings }) =>
      thief({ isAwake, noise, warning: itemAt(warnings, player) });
  },

  /** It does not know how near it is, so it always lets go at once. */
  createEarBot(_player, skill, random) {
    const thief = createThief(skill, random);
    let isAwake = false;
    return (heard) => {
      for (const { name } of heard)
        if (name === 'wake' || name === 'sleep') isAwake = name === 'wake';
      return thief({ isAwake, noise: 0, warning: 0 });
    };
  },
};
