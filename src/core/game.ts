import type { Bot, Policy, Skill } from './bots/bot';
import type { Point } from './geometry';
import type { Input } from './input';
import type { Message, MessageValues, Words } from './message';
import type { Random } from './random';
import type { Scene } from './scene';
import type { View } from './view';

/** What a mode needs chosen besides the seed, such as which round to practise. */
export type SetupParameters = Readonly<Record<string, string | number>>;

export interface Setup {
  seed: number;
  mode: string;
  /** The version of the mode's rules. */
  rules: number;
  parameters?: SetupParameters;
}

export interface GameEvent {
  /** In every game, a reward that the player gets is `taken`, and the event has its `kind`. */
  type: string;
  /** Words for a screen reader, if the event deserves any. */
  say?: Message;
}

export interface Readout {
  /** Its label is the message `readout.<id>`. */
  id: string;
  value: Message;
  icon?: 'heart';
  /** Shown in place of the value. */
  picture?: string;
  /** The one to watch, which is shown largest. */
  isMain?: boolean;
  /** The whole run's score, which the score to beat follows. Every mode has one. */
  isTotal?: boolean;
  /**
   * It stands on this side of the main one. A side that none claims goes to the next in the list,
   * and a phone shows no more than those: the rest are for Pause, wide windows and the status key.
   */
  flank?: 'left' | 'right';
  /** What the main one's bar fills towards. It is written in that bar. */
  isGoal?: boolean;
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
  /** Its words are the messages `ending.<id>.title` and `ending.<id>.cause`. */
  id: string;
  values?: MessageValues;
  /** The view puts on a show for it, which the result waits for. */
  isGrand?: boolean;
  /** What ended the run, where `id` alone does not say. */
  culprit?: string;
  /** Side by side, they show what ended the run. See `withEndings`. */
  pictures?: readonly string[];
  facts: Readout[];
}

/** The ways in which devices become `Input`. */
export type SchemeId = 'lanes' | 'crosshair' | 'steering' | 'button' | 'holding' | 'picking';

export interface Banner {
  lead?: Message;
  title: Message;
  detail?: Message;
}

/**
 * What has happened in a run, by name. A name means the same in every game that has it, and a count
 * that is absent is 0. `taken.<kind>` counts the rewards taken, and `hits` the `presses` that took any.
 */
export type Counts = Readonly<Record<string, number>>;

/** Of a run that is a series of waves, maps or microgames. */
export interface Rounds {
  /** A mark for each that is finished. */
  marks: readonly ('won' | 'lost')[];
  /** Where each is a game of its own: the id of the one in play. */
  current?: string;
}

/** Of a run in which there is more to learn as it goes on. */
export interface Lesson {
  /** The kinds that are in play, if they are not all of the mode's. The legend shows the first five. */
  kinds?: readonly string[];
  /** The control changes, and each is taught when its first move is due. */
  teachesEachControl?: boolean;
  /** The right move is none, so nothing may teach the control. */
  isHandsOff?: boolean;
  /** Said in place of the control's hint, while that does not apply. */
  hint?: Message;
}

/** Of a run that has a goal to miss, or winnings to lose. */
export interface Stakes {
  /** Why the run can no longer be won, although it plays on. */
  lostCause?: Message;
  /** What leaving now would cost, where that is more than the level in play. */
  costOfLeaving?: Message;
}

/** What a player who cannot see the field needs, beyond its sounds. */
export interface Speech {
  /** What only the canvas shows, as sentences for the status key. */
  gauges?: readonly Message[];
  /** This part cannot be played by ear in real time, so for such a player the clock stops. */
  needsWords?: boolean;
}

/** Something that the player has bought, and that works for the rest of the run. */
export interface PerkInfo {
  /** Its name is the message `choice.<id>`. */
  id: string;
  about: Message;
  stars: number;
  picture?: string;
}

/** While one is open, the choices are shown on its shelves. */
export interface ShopWindow {
  /** What the player needs to know to choose. */
  figures: readonly Readout[];
  /** Over the ways to play on. */
  stake: Message;
  picture?: string;
}

/** Of a run in which something is built. */
export interface Build {
  perks: readonly PerkInfo[];
  slots: number;
  shop?: ShopWindow;
}

/** Of a run that several play at once: one seat that is taken. */
export interface SeatStanding {
  seat: number;
  score: number;
  handicap: number;
}

export interface Status {
  phase: 'countdown' | 'playing' | 'between' | 'over';
  scheme: SchemeId;
  level: number;
  /** The score of this level or round. */
  score: number;
  /** The running score of the whole run. */
  total: number;
  counts: Counts;
  /** How things stand, by name, such as `secondsLeft` or `lives`. The inspector shows them all. */
  figures: Readonly<Record<string, number>>;
  readouts: Readout[];
  /** Shown large over the field, and announced. */
  banner?: Banner;
  /** Absent until there is something to save. */
  result?: Result;
  ending?: Ending;

  // What only some games have.
  rounds?: Rounds;
  lesson?: Lesson;
  stakes?: Stakes;
  speech?: Speech;
  build?: Build;
  seats?: readonly SeatStanding[];
  /** The name of something that can be done at any time in play, by answering `SECOND_ACTION`. */
  secondAction?: Message;
}

/** What a run that stops here comes to. It can be less than the running total. */
export function finalScore({ result, total }: Status): number {
  return result?.score ?? total;
}

/** How a choice stands in a shop. Only a `way` or the `exit` leads out; the others are picked. */
export interface Ware {
  shelf: 'offer' | 'pass' | 'way' | 'exit' | 'held';
  /** Said before its name, and after what it is about. */
  kicker?: Message;
  note?: Message;
  stars?: number;
  isPicked?: boolean;
  isBarred?: boolean;
}

export interface Choice {
  /** Its label is the message `choice.<id>`. */
  id: string;
  /** A second line is what is at stake, and stands out. */
  about: Message;
  /** Shown on its button. */
  picture?: string;
  /** What a careful player would choose. It is for bots and tests, and is never shown. */
  isAdvised?: boolean;
  /** How its button looks. It says no more than `about` does, so it gives no answer away. */
  tone?: 'good' | 'harmful' | 'idle';
  /** For a step on a map: the direction key that stands for it. */
  way?: 'up' | 'down' | 'left' | 'right';
  ware?: Ware;
  input: Input;
  /** How long to hold the input. */
  ticks: number;
}

export interface Rules<State = unknown, Event extends GameEvent = GameEvent> {
  /** The state is plain data and holds all that changes, so that a copy of it plays on alike. */
  start(seed: number): State;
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

/** One version of one mode: its rules, and what it takes to show and to play them. */
export interface Game<State = unknown, Event extends GameEvent = GameEvent> extends Rules<
  State,
  Event
> {
  /** In a mode for practice: the rounds that can be practised. */
  rounds?: readonly { id: string; scheme: SchemeId; picture: string; backdrop: string }[];
  /** For the page to show. They come with the game, so that none is missing if the network drops. */
  pictures?: readonly string[];
  /** The character, for a lesson to drag along. */
  playerPicture?: string;
  createView(words: Words): View<State, Event>;
  createBot(skill: Skill, random: Random, policy: Policy): Bot;
  /** A bot's answer to a question between levels, as an index of `choices`. Otherwise the first. */
  answer?(state: State, policy: Policy): number;
  /** The same, for a rival that has not made enough to leave. Each `attempt` at a run goes another way. */
  answerToPlayOn?(state: State, attempt: number): number;
  /** For play by ear, where the straight way to a reward is not safe: the place to head for. */
  waypoint?(state: State): Point | undefined;
}

/** Gives each ending its pictures, by its culprit or else its id. */
export function withEndings<State, Event extends GameEvent>(
  game: Game<State, Event>,
  pictures: Readonly<Record<string, readonly string[]>>,
): Game<State, Event> {
  return {
    ...game,
    pictures: [...(game.pictures ?? []), ...Object.values(pictures).flat()],
    status(state) {
      const status = game.status(state);
      const { ending } = status;
      if (ending) ending.pictures = pictures[ending.culprit ?? ending.id];
      return status;
    },
  };
}
