import type { Skill } from '../../../../core/bots/bot';
import type { Random } from '../../../../core/random';
import type { Scene } from '../../../../core/scene';
import { Finger } from '../../rules/bots';
import type { Contest, Effect } from '../../rules/contest';
import { pay, scoresOf, type Purse } from '../../rules/purse';
import { DT } from '../../rules/tuning';

export const GROUND_Y = 810;
export const AIR_SECONDS = 0.42;
/** The feet are too low for the rope at each end of a jump. */
const LOW_SECONDS = 0.04;
const LANDING_SECONDS = 0.1;
const PASSES = 20;
const [FIRST_TURN, LAST_TURN] = [1.3, 0.62];
/** Now and then the cats dawdle through a turn, to catch out whoever jumps by habit. */
const DAWDLE = 1.5;
const TRIP_COST = 3;
/** Springs make a jump count as this much later. */
const SECONDS_A_HELP = 0.063;
/** A turn is counted in, so that it can be jumped by ear. The rope passes on the last beat. */
const BEATS = 4;

export interface Jumper extends Purse {
  x: number;
  spring: number;
  jumpedAt: number;
  trippedAt: number;
}

export interface Rope {
  jumpers: Jumper[];
  /** When the rope is at their feet, from the start. */
  passes: number[];
  /** The index of the next pass. */
  next: number;
}

interface Seen extends Scene {
  /** How long the rope will take to come round at its present speed, and how far round it is. */
  dueIn: number;
  share: number;
}

export function prizeAt(pass: number): number {
  return 1 + Math.floor((3 * (pass - 1)) / PASSES);
}

function turnOf({ passes, next }: Rope): { from: number; to: number } {
  const from = passes[next - 1] ?? 0;
  return { from, to: passes[next] ?? from + FIRST_TURN };
}

/** From 0 to 1, from one pass to the next. */
export function shareAt(rope: Rope, time: number): number {
  const { from, to } = turnOf(rope);
  return (time - from) / (to - from);
}

function sweep(rope: Rope, at: number, emit: (effect: Effect) => void): void {
  const lateness = rope.jumpers.map(({ jumpedAt, spring }) => {
    const air = at - jumpedAt;
    return air >= LOW_SECONDS && air <= AIR_SECONDS - LOW_SECONDS ? spring - air : -Infinity;
  });
  const latest = Math.max(...lateness);
  emit({ name: 'slap' });
  for (const [player, jumper] of rope.jumpers.entries()) {
    if (lateness[player] === -Infinity) {
      const amount = pay(jumper, -TRIP_COST, at);
      jumper.trippedAt = at;
      emit({ name: 'trip', player, amount, at: { x: jumper.x, y: GROUND_Y } });
    } else if (lateness[player] === latest) {
      const amount = pay(jumper, prizeAt(rope.next), at);
      emit({ name: 'coin', player, amount, at: { x: jumper.x, y: GROUND_Y - 400 } });
    }
  }
  rope.next++;
}

/** It leaves itself as much room as its own timing needs. */
function jumpIn(dueIn: number, { timingError }: Skill, random: Random): number {
  return random.gaussian(dueIn - LOW_SECONDS - DT / 2 - 1.4 * timingError, timingError);
}

export const rules: Contest<Rope, Seen> = {
  id: 'rope',
  seconds: 26,

  start(entrants, random) {
    const dawdles = [6 + random.below(4), 12 + random.below(3), 16 + random.below(3)];
    const passes = [0];
    for (let turn = 0, at = 0.5; turn < PASSES; turn++) {
      const seconds = FIRST_TURN + (LAST_TURN - FIRST_TURN) * Math.sqrt(turn / (PASSES - 1));
      passes.push((at += seconds * (dawdles.includes(turn) ? DAWDLE : 1)));
    }
    const step = Math.min(220, 640 / entrants.length);
    const jumpers = entrants.map(({ help }, player) => ({
      x: 500 + step * (player - (entrants.length - 1) / 2),
      spring: SECONDS_A_HELP * help,
      amount: 0,
      gainedAt: -9,
      jumpedAt: -9,
      trippedAt: -9,
    }));
    return { jumpers, passes, next: 1 };
  },

  step(rope, buttons, time, emit) {
    for (const [player, jumper] of rope.jumpers.entries()) {
      const pressedAt = buttons[player]?.pressedAt;
      if (pressedAt === undefined || pressedAt - jumper.jumpedAt < AIR_SECONDS + LANDING_SECONDS)
        continue;
      jumper.jumpedAt = pressedAt;
      emit({ name: 'jump', player });
    }
    const beat = Math.floor(shareAt(rope, time + DT) * BEATS);
    if (beat >= BEATS) sweep(rope, turnOf(rope).to, emit);
    else if (beat > 0 && beat > Math.floor(shareAt(rope, time) * BEATS))
      emit({ name: `beat${beat}` });
    return rope.next > PASSES;
  },

  scores: ({ jumpers }) => scoresOf(jumpers),

  scene: (rope, time) => ({
    things: [],
    dueIn: turnOf(rope).to - time,
    share: shareAt(rope, time),
  }),

  createBot(_player, skill, random) {
    const finger = new Finger();
    let lastShare = 0;
    return ({ dueIn, share }) => {
      if (share >= 0.3 && lastShare < 0.3) finger.tapIn(jumpIn(dueIn, skill, random));
      lastShare = share;
      return finger.tick();
    };
  },

  createEarBot(_player, skill, random) {
    const finger = new Finger();
    let sinceBeat = 0;
    return (heard) => {
      sinceBeat += DT;
      for (const { name } of heard) {
        if (name === 'beat1') sinceBeat = 0;
        if (name === 'beat2') finger.tapIn(jumpIn(2 * sinceBeat - DT / 2, skill, random));
      }
      return finger.tick();
    };
  },
};
