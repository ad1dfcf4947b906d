import type { Banner, Counts, Ending, Readout, Result, Status } from '../../../core/game';
import { dollars, figure, message, outOf } from '../../../core/message';
import { secondsShown } from '../../../core/time';
import { accuracyFact } from '../../shared/rules/counts';
import { coinsLeft, countsOf, isGoalOutOfReach, tieBreakOf } from './level';
import { isLevelOpen, isLost, isPerfect, sumOf, type CoinDrop } from './state';
import { LEVELS } from './tuning';

function bannerOf({ phase, level, ticksLeft, finished }: CoinDrop): Banner | undefined {
  if (phase === 'countdown')
    return { lead: message('startingIn'), title: figure(secondsShown(ticksLeft)) };
  if (phase !== 'between') return undefined;
  return {
    lead: message('passed', { level: level.number }),
    title: dollars(level.tally.score),
    detail: message('banked', { amount: sumOf(finished) }),
  };
}

function resultOf(game: CoinDrop): Result | undefined {
  if (game.finished.length === 0) return undefined;
  const outcome = isLost(game) ? 'lost' : 'won';
  return {
    score: sumOf(game.finished),
    tieBreak: tieBreakOf(game.finished),
    levels: game.finished.map((tally) => ({ score: tally.score, tieBreak: tieBreakOf([tally]) })),
    outcome: game.phase === 'over' ? outcome : 'unfinished',
  };
}

function endingOf(game: CoinDrop, counts: Counts): Ending {
  const { number, tally, plan, wiped } = game.level;
  const loss = wiped > 0 ? 'wiped' : 'short';
  return {
    id: isLost(game) ? loss : 'won',
    values: {
      level: number,
      amount: tally.score,
      goal: plan.goal,
      wiped,
      isPerfect: isPerfect(game) ? 'yes' : 'no',
    },
    isGrand: isPerfect(game),
    facts: [accuracyFact(counts)],
  };
}

function isHopeless({ phase, level }: CoinDrop): boolean {
  return phase === 'playing' && isGoalOutOfReach(level);
}

export function levelReadouts(game: CoinDrop): Readout[] {
  const { score } = game.level.tally;
  const { goal } = game.level.plan;
  return [
    { id: 'levelScore', value: dollars(score), isMain: true, share: Math.min(1, score / goal) },
    { id: 'goal', value: dollars(goal), isGoal: true, isUrgent: isHopeless(game) },
    { id: 'coinsLeft', value: figure(coinsLeft(game.level)), flank: 'left' },
  ];
}

export function statusOf(game: CoinDrop): Status {
  const { level, phase, finished } = game;
  const { score } = level.tally;
  const tallies = isLevelOpen(game) ? [...finished, level.tally] : finished;
  const total = sumOf(tallies);
  const counts = { ...game.counts, ...countsOf(tallies) };
  return {
    phase,
    scheme: 'lanes',
    level: level.number,
    score,
    total,
    counts,
    figures: {},
    readouts: [
      ...levelReadouts(game),
      { id: 'level', value: outOf(level.number, LEVELS.length) },
      { id: 'total', value: dollars(total), isTotal: true, flank: 'right' },
    ],
    banner: bannerOf(game),
    stakes: {
      lostCause: isHopeless(game) ? message('outOfReach', { goal: level.plan.goal }) : undefined,
    },
    result: resultOf(game),
    ending: phase === 'over' ? endingOf(game, counts) : undefined,
  };
}
