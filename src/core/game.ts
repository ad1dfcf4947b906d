import type { Bot, Skill } from './bots/bot';
import type { GameInfo } from './info';
import type { Input } from './input';
import type { Random } from './random';
import type { Scene } from './scene';
import type { View } from './view';

export interface Setup {
  seed: number;
  mode: string;
  /** The version of the rules. A released version's tuning never changes. */
  rules: number;
}

export interface GameEvent {
  type: string;
  /** Words for a screen reader, if the event deserves any. */
  say?: string;
}

export interface Readout {
  label: string;
  value: string;
  /** The one to watch, which is shown largest. */
  isMain?: boolean;
  isUrgent?: boolean;
  /** From 0 to 1, for a bar under the value. */
  share?: number;
}

export interface Standing {
  score: number;
  /** Compared in order when scores are equal; higher is better. */
  tieBreak: number[];
}

/** What the run would be worth if it stopped now. */
export interface Result extends Standing {
  levels: Standing[];
  outcome: 'won' | 'lost' | 'unfinished';
}

export interface Ending {
  title: string;
  cause: string;
  facts: Readout[];
}

export interface Status {
  phase: 'countdown' | 'playing' | 'between' | 'over';
  level: number;
  /** The score of this level or round. */
  score: number;
  /** The running score of the whole run. */
  total: number;
  secondsLeft?: number;
  misses?: number;
  readouts: Readout[];
  /** Shown large over the field, and announced. */
  banner?: { lead?: string; title: string; detail?: string };
  /** Why the run can no longer be won, although it plays on. */
  lostCause?: string;
  /** What leaving now would cost, where that is more than the level in play. */
  costOfLeaving?: string;
  /** Absent until there is something to save. */
  result?: Result;
  ending?: Ending;
}

/** What a run that stops here comes to. It can be less than the running total. */
export function finalScore({ result, total }: Status): number {
  return result?.score ?? total;
}

export interface Choice {
  label: string;
  about: string;
  /** For a step on a map: the direction key that stands for it. */
  way?: 'up' | 'down' | 'left' | 'right';
  input: Input;
  /** How long to hold the input. */
  ticks: number;
}

export interface Rules<State = unknown, Event extends GameEvent = GameEvent> {
  start(setup: Setup): State;
  /** One fixed tick. It changes only `state`, and changes the status only along with an event. */
  step(state: State, input: Input): readonly Event[];
  status(state: State): Status;
  scene(state: State): Scene;
  /**
   * What could be done on this tick. Untimed play stops for any choices; timed play stops only for
   * those offered between levels.
   */
  choices(state: State): readonly Choice[];
}

export interface Game<State = unknown, Event extends GameEvent = GameEvent> extends Rules<
  State,
  Event
> {
  info: GameInfo;
  createView(): View<State, Event>;
  createBot(skill: Skill, random: Random): Bot;
}

/** What the shell knows of a game before its code is fetched. */
export interface Cabinet {
  info: GameInfo;
  /** Its place in the row, from 1. */
  place: number;
  load(): Promise<Game>;
}
