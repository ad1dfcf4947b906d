import type { Ending, Readout, Result, Rules, Status } from '../../../core/game';
import { figure, message, outOf, type Message } from '../../../core/message';
import type { Body } from '../../../core/scene';
import { countFact } from '../../shared/rules/counts';
import type { Schedule } from './formats';
import type { Microgame, Outcome } from './microgame';
import { microgameOf, outcomeOf, startShow, stepShow, type Show, type ShowEvent } from './show';
import { FIELD } from './tuning';
import type { Format } from './versions';

const PHASES: Readonly<Record<Show['part'], Status['phase']>> = {
  opening: 'countdown',
  break: 'between',
  round: 'playing',
  joke: 'between',
  closing: 'between',
  over: 'over',
};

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

function hintOf({ part }: Show, { isHandsOff }: Microgame): Message | undefined {
  if (part === 'opening' || part === 'break') return message('hint.ready');
  return isHandsOff ? message('hint.handsOff') : undefined;
}

function statusOf(show: Show, schedule: Schedule): Status {
  const { format } = schedule;
  const { part, round, lives, marks } = show;
  const { rounds } = format;
  const microgame = microgameOf(schedule, round);
  const score = marks.filter((mark) => mark === 'won').length;
  const counts = { ...show.counts, roundsWon: score, bestStreak: bestStreakOf(marks) };
  const result: Result = {
    score,
    tieBreak: [counts.bestStreak],
    levels: [],
    outcome: part === 'over' ? outcomeOf(show, format) : 'unfinished',
  };
  const ending: Ending = {
    id: rounds ? 'finished' : 'offAir',
    culprit: rounds ? undefined : microgame.id,
    values: { won: score, rounds: marks.length, order: message(`${microgame.id}.order`) },
    facts: [countFact(counts, 'bestStreak')],
  };
  return {
    phase: PHASES[part],
    scheme: microgame.scheme,
    level: round.number,
    score,
    total: score,
    counts,
    figures: lives === undefined ? {} : { lives },
    rounds: { marks: [...marks], current: microgame.id },
    lesson: {
      teachesEachControl: true,
      isHandsOff: microgame.isHandsOff,
      hint: hintOf(show, microgame),
    },
    speech: { needsWords: microgame.needsWords && part === 'round' },
    readouts: readoutsOf(show, format, score),
    result: marks.length > 0 ? result : undefined,
    ending: part === 'over' ? ending : undefined,
  };
}

/** Traffic that waits in the wings is no part of the scene. */
function isOnStage({ x, radius }: Body): boolean {
  return x >= -2 * radius && x <= FIELD.width + 2 * radius;
}

export function rulesOf(schedule: Schedule): Rules<Show, ShowEvent> {
  return {
    start: (seed) => startShow(schedule, seed),
    step: (show, input) => stepShow(schedule, show, input),
    status: (show) => statusOf(show, schedule),
    scene(show) {
      const { id, number, state } = show.round;
      const round = { id, number };
      // The curtain is down for most of a break, and nothing behind it may be aimed at.
      if (show.part !== 'round') return { round, things: [] };
      const { things, ...rest } = microgameOf(schedule, show.round).scene(state);
      return { ...rest, round, things: things.filter(isOnStage) };
    },
    choices: ({ part, round }) =>
      part === 'round' ? microgameOf(schedule, round).choices(round.state, round.clock) : [],
  };
}
