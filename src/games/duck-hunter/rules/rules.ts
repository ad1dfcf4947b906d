import { accuracy, takeOrSkip } from '../../../core/aiming';
import type { Rules, Status } from '../../../core/game';
import { secondsShown } from '../../../core/time';
import { percent } from '../../../core/words';
import { hasLasted, isOver, secondsLeft, startRound, stepRound } from './round';
import type { Round, RoundEvent } from './round';
import { DECISION_AGE, FIELD, MISSES_ALLOWED, ROUND_TICKS, URGENT_SECONDS } from './tuning';

function statusOf(round: Round): Status {
  const { score, misses } = round;
  const seconds = secondsLeft(round);
  const status: Status = {
    phase: 'playing',
    level: 1,
    score,
    total: score,
    secondsLeft: seconds,
    misses,
    readouts: [
      {
        label: 'Time',
        value: String(seconds),
        isUrgent: seconds <= URGENT_SECONDS,
        share: seconds / secondsShown(ROUND_TICKS),
      },
      { label: 'Score', value: String(score), isMain: true },
      {
        label: 'Misses',
        value: String(misses),
        isUrgent: misses >= MISSES_ALLOWED - 1,
        share: misses / MISSES_ALLOWED,
      },
    ],
  };
  if (!isOver(round)) return status;

  const share = accuracy(round.hits, round.shots);
  const facts = [
    { label: 'Accuracy', value: percent(share) },
    { label: 'Hits', value: String(round.hits) },
  ];
  return {
    ...status,
    phase: 'over',
    result: { score, tieBreak: [share], levels: [], outcome: hasLasted(round) ? 'won' : 'lost' },
    ending: hasLasted(round)
      ? { title: 'Time’s up!', cause: 'You lasted the whole minute.', facts }
      : { title: 'Game over', cause: 'Five targets got away.', facts },
  };
}

export const rules: Rules<Round, RoundEvent> = {
  start: startRound,
  step: stepRound,
  status: statusOf,
  scene: (round) => ({ things: round.flying }),
  choices(round) {
    const target = isOver(round) ? undefined : round.flying.find(({ age }) => age === DECISION_AGE);
    return takeOrSkip(target, round.flying, FIELD);
  },
};
