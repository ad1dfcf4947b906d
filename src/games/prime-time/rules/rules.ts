import type { Choice, Ending, Readout, Result, Rules, Status } from '../../../core/game';
import { figure, message, outOf, type Message } from '../../../core/message';
import type { Body } from '../../../core/scene';
import type { Format } from './formats';
import type { Outcome } from './microgame';
import { outcomeOf, startShow, stepShow, type Programme, type Show, type ShowEvent } from './show';
import { FIELD } from './tuning';

const PHASES: Readonly<Record<Show['part'], Status['phase']>> = {
  opening: 'countdown',
  break: 'between',
  round: 'playing',
  joke: 'between',
  closing: 'between',
  over: 'over',
};
const NO_CHOICES: readonly Choice[] = [];

function bestStreakOf(marks: readonly Outcome[]): number {
  let [best, streak] = [0, 0];
  for (const mark of marks) {
    streak = mark === 'won' ? streak + 1 : 0;
    best = Math.max(best, streak);
  }
  return best;
}

function readoutsOf({ lives, round }: Show, { rounds }: Format, score: number): Readout[] {
  const readouts: Readout[] = [{ id: 'won', value: figure(score), isMain: true, isTotal: true }];
  if (lives !== undefined)
    readouts.push({ id: 'lives', value: figure(lives), icon: 'heart', isUrgent: lives === 1 });
  if (rounds !== 1)
    readouts.push({
      id: 'round',
      value: rounds ? outOf(round.number, rounds) : figure(round.number),
    });
  return readouts;
}

function hintOf({ part, round }: Show): Message | undefined {
  if (part === 'opening' || part === 'break') return message('hint.ready');
  return round.microgame.isHandsOff ? message('hint.handsOff') : undefined;
}

function statusOf(show: Show, format: Format): Status {
  const { part, round, lives, marks } = show;
  const { rounds } = format;
  const { microgame, number } = round;
  const score = marks.filter((mark) => mark === 'won').length;
  const streak = bestStreakOf(marks);
  const result: Result = {
    score,
    tieBreak: [streak],
    levels: [],
    outcome: part === 'over' ? outcomeOf(show, format) : 'unfinished',
  };
  const ending: Ending = {
    id: rounds ? 'finished' : 'offAir',
    culprit: rounds ? undefined : microgame.id,
    values: { won: score, rounds: marks.length, order: message(`${microgame.id}.order`) },
    facts: [{ id: 'bestStreak', value: figure(streak) }],
  };
  return {
    phase: PHASES[part],
    scheme: microgame.scheme,
    needsWords: microgame.needsWords && part === 'round',
    isHandsOff: microgame.isHandsOff,
    hint: hintOf(show),
    round: microgame.id,
    level: number,
    score,
    total: score,
    lives,
    marks: [...marks],
    readouts: readoutsOf(show, format, score),
    result: marks.length > 0 ? result : undefined,
    ending: part === 'over' ? ending : undefined,
  };
}

/** Traffic that waits in the wings is no part of the scene. */
function isOnStage({ x, radius }: Body): boolean {
  return x >= -2 * radius && x <= FIELD.width + 2 * radius;
}

export function rulesOf(programme: Programme): Rules<Show, ShowEvent> {
  return {
    start: (seed) => startShow(programme, seed),
    step: (show, input) => stepShow(programme, show, input),
    status: (show) => statusOf(show, programme.format),
    scene({ part, round: { microgame, state, number } }) {
      const round = { id: microgame.id, number };
      // The curtain is down for most of a break, and nothing behind it may be aimed at.
      if (part !== 'round') return { round, things: [] };
      const { player, things } = microgame.scene(state);
      return { round, player, things: things.every(isOnStage) ? things : things.filter(isOnStage) };
    },
    choices: ({ part, round }) =>
      part === 'round' ? round.microgame.choices(round.state, round.clock) : NO_CHOICES,
  };
}
