import { FRACTIONS, type SeatButton } from '../../../core/input';
import type { Random } from '../../../core/random';
import type { Scene } from '../../../core/scene';
import { ticksIn } from '../../../core/time';
import type { Button, Contest, Effect, Entrant } from './contest';
import { DT } from './tuning';

/** One playing of a contest. */
export interface Round {
  entrants: readonly Entrant[];
  state: unknown;
  tick: number;
  buttons: Button[];
  /** The players who won, once it is over. */
  winners?: readonly number[];
}

export function startRound(contest: Contest, entrants: readonly Entrant[], random: Random): Round {
  const buttons = entrants.map(() => ({ isDown: false, presses: 0 }));
  return { entrants, state: contest.start(entrants, random), tick: 0, buttons };
}

/** A contest sees each seat's moves summed up, so the order in which seats were read is lost. */
function buttonAfter(before: Button, moves: readonly SeatButton[], tick: number): Button {
  const press = moves.find(({ isDown }) => isDown);
  const isDown = moves.at(-1)?.isDown ?? before.isDown;
  return press
    ? { isDown, presses: before.presses + 1, pressedAt: (tick + press.fraction / FRACTIONS) * DT }
    : { isDown, presses: before.presses };
}

function winnersOf(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const winners = [...scores.keys()].filter((player) => scores[player] === best);
  return winners.length < scores.length ? winners : [];
}

export function stepRound(contest: Contest, round: Round, moves: readonly SeatButton[]): Effect[] {
  const effects: Effect[] = [];
  const { entrants, state, tick } = round;
  round.buttons = round.buttons.map((button, player) =>
    buttonAfter(
      button,
      moves.filter(({ seat }) => seat === entrants[player]?.seat),
      tick,
    ),
  );
  const isDecided = contest.step(state, round.buttons, tick * DT, (effect) => effects.push(effect));
  if (++round.tick >= ticksIn(contest.seconds) || isDecided)
    round.winners = winnersOf(contest.scores(state));
  return effects;
}

export function sceneOf(contest: Contest, { state, tick }: Round): Scene {
  return contest.scene(state, tick * DT);
}
