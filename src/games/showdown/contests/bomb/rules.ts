import type { Skill } from '../../../../core/bots/bot';
import { distance, pointBetween, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { Random, startStream, type RandomState } from '../../../../core/random';
import type { Scene } from '../../../../core/scene';
import { ticksIn } from '../../../../core/time';
import { Finger } from '../../rules/bots';
import type { Contest, Effect } from '../../rules/contest';
import { pay, scoresOf, type Purse } from '../../rules/purse';
import { anglesOf, CENTRE, pointFrom } from '../../rules/ring';
import { DT } from '../../rules/tuning';

/** How long the bomb can be held, by its heat. Each pass heats it, until nobody can be quick enough. */
export const FUSES = [1.4, 1.15, 0.95, 0.78, 0.63, 0.5, 0.4, 0.31, 0.23, 0.16, 0.1, 0.05];
/** It ticks three times, each worth a coin, and goes off on the fourth beat. */
export const BEATS = 4;
const SECONDS_A_HELP = 0.3;
/** Every throw takes as long, so that it can be caught by ear. */
export const FLIGHT_SECONDS = 0.5;
export const FUMBLE_SECONDS = 0.5;
const [FIRST_THROW_AT, REST_SECONDS] = [0.9, 0.9];
/** A bomb that is lit after this is the last. */
const LAST_AFTER = 12.5;
const [BLAST_COST, LAST_BLAST_COST] = [3, 6];

export interface Juggler extends Point, Purse {
  /** The seconds that mitts add to a fuse. */
  mitts: number;
  fumbledAt: number;
  threwAt: number;
  blownAt: number;
  /** Where its coins went, at its last blast. */
  loot: { to: number; amount: number } | null;
}

export interface Bomb {
  /** `null` when it comes from the cat in the middle. */
  from: number | null;
  to: number;
  thrownAt: number;
  heat: number;
  /** The last beat that was heard. Its landing is beat 0. */
  beat: number;
  isLast: boolean;
}

export interface HotBomb {
  jugglers: Juggler[];
  bomb: Bomb;
  /** Those who have yet to be thrown to in this lap, so that all get as many turns. */
  waiting: number[];
  stream: RandomState;
  /** Once the last bomb has gone off. */
  endsAt: number | null;
}

interface Seen extends Scene {
  /** Whom it is flying to, when it will land, and how long they can hold it. */
  incoming?: { player: number; dueIn: number; fuse: number };
}

/** Where it holds the bomb, at arm's length. */
export function handsOf(juggler: Juggler): Point {
  return pointBetween(juggler, CENTRE, 185 / distance(juggler, CENTRE));
}

function fuseAt(heat: number): number {
  return itemAt(FUSES, Math.min(heat, FUSES.length - 1));
}

export function fuseOf({ bomb, jugglers }: HotBomb): number {
  return fuseAt(bomb.heat) + (bomb.heat < FUSES.length ? itemAt(jugglers, bomb.to).mitts : 0);
}

/** The beats for which it has been held. It is below 0 until it lands. */
export function beatsAt(state: HotBomb, time: number): number {
  return (BEATS * (time - state.bomb.thrownAt - FLIGHT_SECONDS)) / fuseOf(state);
}

function nextCatcher(state: Omit<HotBomb, 'bomb'>, thrower: number | null): number {
  if (state.waiting.length === 0) state.waiting = [...state.jugglers.keys()];
  const catcher = new Random(state.stream).pick(state.waiting.filter((one) => one !== thrower));
  state.waiting = state.waiting.filter((one) => one !== catcher);
  return catcher;
}

function light(state: Omit<HotBomb, 'bomb'>, thrownAt: number): Bomb {
  const to = nextCatcher(state, null);
  return { from: null, to, thrownAt, heat: 0, beat: -1, isLast: thrownAt > LAST_AFTER };
}

/** A pass on the last tick is a smash, which heats the bomb twice over. */
function pass(state: HotBomb, time: number, emit: (effect: Effect) => void): void {
  const { bomb, jugglers } = state;
  const { to: player } = bomb;
  const juggler = itemAt(jugglers, player);
  const amount = pay(juggler, Math.floor(beatsAt(state, time)), time);
  const isSmash = amount === BEATS - 1;
  const to = nextCatcher(state, player);
  juggler.threwAt = time;
  const heat = bomb.heat + (isSmash ? 2 : 1);
  state.bomb = { ...bomb, from: player, to, thrownAt: time, heat, beat: -1 };
  emit({ name: isSmash ? 'smash' : 'pass', player, amount, at: handsOf(juggler) });
  emit({ name: 'incoming', player: to });
}

/** What the blast shakes loose goes to whoever threw it. */
function explode({ bomb, jugglers }: HotBomb, time: number, emit: (effect: Effect) => void): void {
  const victim = itemAt(jugglers, bomb.to);
  const lost = pay(victim, bomb.isLast ? -LAST_BLAST_COST : -BLAST_COST, time);
  victim.blownAt = time;
  victim.loot = bomb.from === null ? null : { to: bomb.from, amount: Math.abs(lost) };
  emit({ name: 'blast', player: bomb.to, amount: lost, at: handsOf(victim) });
  if (bomb.from === null || lost === 0) return;
  const thrower = itemAt(jugglers, bomb.from);
  const amount = pay(thrower, -lost, time);
  emit({ name: 'loot', player: bomb.from, amount, at: handsOf(thrower) });
}

/** It aims at the latest beat that leaves its own timing room, or else at the middle of the fuse. */
function holdFor(fuse: number, { timingError }: Skill, random: Random): number {
  const aim = Math.max(fuse / 2, Math.min(0.875 * fuse, fuse - 2 * timingError));
  return random.gaussian(aim - DT / 2, timingError);
}

export const rules: Contest<HotBomb, Seen> = {
  id: 'bomb',
  seconds: 30,

  start(entrants, random) {
    const sides = anglesOf(entrants);
    const jugglers = entrants.map(({ help }, player) => ({
      ...pointFrom(CENTRE, itemAt(sides, player), entrants.length > 3 ? 420 : 350),
      mitts: SECONDS_A_HELP * help,
      amount: 0,
      gainedAt: -9,
      fumbledAt: -9,
      threwAt: -9,
      blownAt: -9,
      loot: null,
    }));
    const state = {
      jugglers,
      waiting: [],
      endsAt: null,
      stream: startStream(random.below(1e9), 'throws'),
    };
    const bomb = light(state, FIRST_THROW_AT);
    return { ...state, bomb };
  },

  step(state, buttons, time, emit) {
    const { bomb, endsAt } = state;
    if (endsAt !== null) return time >= endsAt;
    const { to: player, thrownAt } = bomb;
    const juggler = itemAt(state.jugglers, player);
    const { pressedAt, presses } = itemAt(buttons, player);
    if (bomb.from === null && ticksIn(thrownAt) === ticksIn(time)) {
      emit({ name: bomb.isLast ? 'lastLit' : 'lit' });
      emit({ name: 'incoming', player });
    }
    if (pressedAt !== undefined && pressedAt >= thrownAt) {
      const beats = beatsAt(state, pressedAt);
      if (beats < 0 && presses > 1) {
        juggler.fumbledAt = pressedAt;
        emit({ name: 'fumble', player });
      } else if (beats >= 0 && beats < BEATS && pressedAt - juggler.fumbledAt >= FUMBLE_SECONDS) {
        pass(state, pressedAt, emit);
        return false;
      }
    }
    const beat = Math.floor(beatsAt(state, time + DT));
    if (beat >= BEATS) {
      explode(state, time, emit);
      if (bomb.isLast) state.endsAt = time + REST_SECONDS;
      else state.bomb = light(state, time + REST_SECONDS);
    } else if (beat > bomb.beat) {
      bomb.beat = beat;
      emit({ name: `beat${beat}`, player });
    }
    return false;
  },

  scores: ({ jugglers }) => scoresOf(jugglers),

  scene(state, time) {
    const dueIn = state.bomb.thrownAt + FLIGHT_SECONDS - time;
    if (dueIn <= 0 || dueIn > FLIGHT_SECONDS) return { things: [] };
    return { things: [], incoming: { player: state.bomb.to, dueIn, fuse: fuseOf(state) } };
  },

  createBot(player, skill, random) {
    const finger = new Finger();
    let wasComing = false;
    return ({ incoming }) => {
      const isComing = incoming?.player === player;
      if (isComing && !wasComing)
        finger.tapIn(incoming.dueIn + holdFor(incoming.fuse, skill, random));
      wasComing = isComing;
      return finger.tick();
    };
  },

  /** It hears its own call, and knows from the passes so far how quick the ticks will be. */
  createEarBot(player, skill, random) {
    const finger = new Finger();
    let heat = 0;
    return (heard) => {
      for (const { name, player: whose } of heard) {
        if (name === 'blast') heat = 0;
        if (name === 'pass') heat += 1;
        if (name === 'smash') heat += 2;
        if (name === 'incoming' && whose === player)
          finger.tapIn(FLIGHT_SECONDS - DT / 2 + holdFor(fuseAt(heat), skill, random));
      }
      return finger.tick();
    };
  },
};
