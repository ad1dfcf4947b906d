import type { Words } from '../../../core/message';
import type { Sound } from '../../../core/sound';
import type { Painter, Sprite } from '../../../core/view';
import type { Contest, Entrant } from '../rules/contest';
import type { Round } from '../rules/round';

/** One frame of a contest. */
export interface Frame {
  painter: Painter;
  words: Words;
  /** By player. */
  entrants: readonly Entrant[];
  /** The contest's own time, as drawn. It is 0 before the start, and runs on after the end. */
  time: number;
  /** The seconds past the last tick at which to draw what moves. It is 0 unless in play. */
  ahead: number;
  /** The players who won, once it is over. */
  winners: readonly number[] | undefined;
  /** The players who lost with as much as a winner has. No joke is made of them. */
  level: readonly number[];
  /** The seconds since it was over. */
  since: number;
  /** Before the start, while each player looks for themself. */
  isReady: boolean;
}

/** How an effect is heard and seen. */
export interface Show {
  /** For a player's effect, it takes that seat's pitch and side. */
  sound?: Sound;
  /** The player's character cries out in its own voice. */
  voice?: 'glad' | 'hurt';
  /** At the effect's place. */
  burst?: 'sparks' | 'smoke' | 'blast';
}

/** A contest with its picture and its sounds. What it draws follows from its state and the time. */
export interface ContestView<State = unknown> {
  rules: Contest<State>;
  /** It fills the field, and is not drawn on a calm background, so it holds nothing that matters. */
  backdrop: string;
  sprites: readonly Sprite[];
  effects: Readonly<Record<string, Show>>;
  /** The bots' demonstration starts this many seconds in, where there is something to see. */
  demoFrom: number;
  /** The call to get ready then goes in the middle, where it hides nobody. */
  hasPlayersAtEdge?: boolean;
  /** Its own words, as `level`, say who wins between equal tallies. */
  hasOwnTieBreak?: boolean;
  /** A figure for a player's corner, such as coins or lives. Its icon is one of `sprites`. */
  tally?(state: State, player: number): { icon: Sprite; amount: number };
  draw(state: State, frame: Frame): void;
}

/** The players who lost with as much as a winner has. */
export function levelPlayers(view: ContestView, { entrants, state, winners }: Round): number[] {
  if (!winners) return [];
  const amountOf = (player: number): number | undefined => view.tally?.(state, player).amount;
  const best = winners.flatMap((winner) => amountOf(winner) ?? []);
  return [...entrants.keys()].filter(
    (player) => !winners.includes(player) && best.some((amount) => amount === amountOf(player)),
  );
}

/** From -1 to 1 and back, `rate` times a second. It is idle movement, which reduced motion stills. */
export function sway({ time, painter }: Frame, rate: number, phase = 0): number {
  return painter.reducesMotion ? 0 : Math.sin((time * rate + phase) * 2 * Math.PI);
}
