import { accuracy, takeOrSkip } from '../../../core/aiming';
import type { Rules, Status } from '../../../core/game';
import { figure, message, outOf } from '../../../core/message';
import { secondsShown } from '../../../core/time';
import { accuracyFact, countFact } from '../../shared/rules/counts';
import {
  hasLasted,
  isOver,
  isPerfect,
  secondsLeft,
  startRound,
  stepRound,
  type Round,
  type RoundEvent,
} from './round';
import {
  DECISION_AGE,
  FIELD,
  MISS_COST,
  MISSES_ALLOWED,
  ROUND_TICKS,
  URGENT_SECONDS,
} from './tuning';

function statusOf(round: Round): Status {
  const { score, misses } = round;
  const seconds = secondsLeft(round);
  const counts = { ...round.counts, presses: round.shots, hits: round.hits, escapes: misses };
  const status: Status = {
    phase: 'playing',
    scheme: 'crosshair',
    level: 1,
    score,
    total: score,
    counts,
    figures: { secondsLeft: seconds, misses },
    readouts: [
      {
        id: 'time',
        value: figure(seconds),
        isUrgent: seconds <= URGENT_SECONDS,
        share: seconds / secondsShown(ROUND_TICKS),
      },
      { id: 'score', value: figure(score), isMain: true, isTotal: true },
      {
        id: 'misses',
        value: outOf(misses, MISSES_ALLOWED),
        isUrgent: misses >= MISSES_ALLOWED - 1,
        share: misses / MISSES_ALLOWED,
      },
    ],
  };
  if (!isOver(round)) return status;

  const share = accuracy(round.hits, round.shots);
  const facts = [accuracyFact(counts), countFact(counts, 'hits')];
  if (misses > 0) facts.push({ ...countFact(counts, 'escapes'), isUrgent: true });
  return {
    ...status,
    phase: 'over',
    result: { score, tieBreak: [share], levels: [], outcome: hasLasted(round) ? 'won' : 'lost' },
    ending: {
      id: isPerfect(round) ? 'perfect' : hasLasted(round) ? 'lasted' : 'escaped',
      values: { cost: MISS_COST },
      isGrand: isPerfect(round),
      facts,
    },
  };
}

export const rules: Rules<Round, RoundEvent> = {
  start: startRound,
  step: stepRound,
  status: statusOf,
  scene: (round) => ({ things: round.flying }),
  choices(round) {
    const target = isOver(round) ? undefined : round.flying.find(({ age }) => age === DECISION_AGE);
    if (!target) return [];
    const about = message(`about.${target.kind}`, { amount: Math.abs(target.value) });
    return takeOrSkip(target, about, round.flying, FIELD);
  },
};
