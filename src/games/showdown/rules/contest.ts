import type { Skill } from '../../../core/bots/bot';
import type { Point } from '../../../core/geometry';
import type { Random } from '../../../core/random';
import type { Scene } from '../../../core/scene';

/** One of a contest's two to four players, who are numbered from 0, from left to right. */
export interface Entrant {
  /** Its corner, anticlockwise from the bottom left. */
  seat: number;
  /**
   * A handicap and the help for trailing, together: from 0 to 1.3. At 1, a novice is a match for an
   * expert. The view shows what it does.
   */
  help: number;
}

/** A player's button on this tick. One that was down before the contest began counts as up. */
export interface Button {
  isDown: boolean;
  /** The contest's time at which it went down, if that was in this tick. Equal times are a tie. */
  pressedAt?: number;
  /** How many times it has gone down, this one included. A first press must never lose. */
  presses: number;
}

/** Something to be heard and seen. The view's `effects` say how, by its name. */
export interface Effect {
  name: string;
  player?: number;
  at?: Point;
  /** A gain or a loss, which floats up from `at`. */
  amount?: number;
}

/**
 * Asked once a tick whether its button is down. A press is `true` after a `false`. It is typed as a
 * method, so that contests whose scenes differ can share a list.
 */
export type ButtonBot<Sensed> = { isDown(this: void, sensed: Sensed): boolean }['isDown'];

/** One of Showdown's games. Like all rules, it changes only its state, by exact arithmetic. */
export interface Contest<State = unknown, Seen extends Scene = Scene> {
  id: string;
  /** It is stopped after this long, which is 30 at most. */
  seconds: number;
  /** The state is plain data. All that is random is drawn here. */
  start(entrants: readonly Entrant[], random: Random): State;
  /** One tick, from `time` to `time + DT`. It returns true to end the contest early. */
  step(
    state: State,
    buttons: readonly Button[],
    time: number,
    emit: (effect: Effect) => void,
  ): boolean;
  /** By player. At the end all who have the highest win, unless that is everyone. */
  scores(state: State): readonly number[];
  /** What someone who watches the field knows, and no more. */
  scene(state: State, time: number): Seen;
  createBot(player: number, skill: Skill, random: Random): ButtonBot<Seen>;
  /** A contest can be played by ear if it has a bot that plays from the last tick's effects alone. */
  createEarBot?(player: number, skill: Skill, random: Random): ButtonBot<readonly Effect[]>;
}
