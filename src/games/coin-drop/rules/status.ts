import type { Ending, Result, Status } from '../../../core/game';
import { secondsShown } from '../../../core/time';
import { dollars, percent } from '../../../core/words';
import { coinsLeft, isGoalOutOfReach, tieBreakOf } from './level';
import { banked, isLevelOpen, isLost, takings, type Show } from './show';
import { LEVELS } from './tuning';

function roundName(show: Show): string {
  return show.isJackpot ? 'Wave' : 'Level';
}

function levelName(show: Show): string {
  return `${roundName(show)} ${show.level.number}`;
}

function bannerOf(show: Show): Status['banner'] {
  if (show.phase === 'countdown') {
    return { lead: 'Starting in', title: String(secondsShown(show.ticksLeft)) };
  }
  if (show.phase !== 'between') return undefined;
  return {
    lead: `${levelName(show)} passed`,
    title: dollars(show.level.tally.score),
    detail: `${dollars(banked(show))} ${show.isJackpot ? 'in the pot' : 'banked'}`,
  };
}

function resultOf(show: Show): Result | undefined {
  if (show.finished.length === 0) return undefined;
  const levels = show.isJackpot ? [] : show.finished;
  const verdict = isLost(show) ? 'lost' : 'won';
  return {
    score: takings(show),
    tieBreak: tieBreakOf(show.finished),
    levels: levels.map((tally) => ({ score: tally.score, tieBreak: tieBreakOf([tally]) })),
    outcome: show.phase === 'over' ? verdict : 'unfinished',
  };
}

function endingOf(show: Show): Ending {
  const { tally, plan } = show.level;
  const facts = [{ label: 'Accuracy', value: percent(tieBreakOf(show.finished)[0]) }];
  if (isLost(show)) {
    const short = `${levelName(show)} ended at ${dollars(tally.score)}, short of the ${dollars(plan.goal)} goal.`;
    const keepsHalf = show.isJackpot && banked(show) > 0;
    return {
      title: 'Game over',
      cause: keepsHalf ? `${short} You keep half the pot.` : short,
      facts,
    };
  }
  return show.isJackpot
    ? { title: 'Cashed out!', cause: `You walked away after wave ${show.level.number}.`, facts }
    : { title: 'You win!', cause: 'You passed all three levels.', facts };
}

export function statusOf(show: Show): Status {
  const { level, phase, isJackpot } = show;
  const { score } = level.tally;
  const goal = dollars(level.plan.goal);
  const isHopeless = phase === 'playing' && isGoalOutOfReach(level);
  return {
    phase,
    level: level.number,
    score,
    total: isLevelOpen(show) ? banked(show) + score : takings(show),
    readouts: [
      {
        label: 'Score',
        value: dollars(score),
        isMain: true,
        share: Math.min(1, score / level.plan.goal),
      },
      {
        label: roundName(show),
        value: isJackpot ? String(level.number) : `${level.number} of ${LEVELS.length}`,
      },
      { label: 'Goal', value: goal, isUrgent: isHopeless },
      {
        label: isJackpot ? 'Pot' : 'Banked',
        value: dollars(isLost(show) ? takings(show) : banked(show)),
      },
      { label: 'Coins left', value: String(coinsLeft(level)) },
    ],
    banner: bannerOf(show),
    lostCause: isHopeless ? `${goal} is out of reach.` : undefined,
    costOfLeaving:
      isLevelOpen(show) && takings(show) < banked(show)
        ? `Leaving now halves the pot: you keep ${dollars(takings(show))} of ${dollars(banked(show))}.`
        : undefined,
    result: resultOf(show),
    ending: phase === 'over' ? endingOf(show) : undefined,
  };
}
