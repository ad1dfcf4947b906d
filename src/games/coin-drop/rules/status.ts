import type { Banner, Ending, Readout, Result, Status } from '../../../core/game';
import { dollars, figure, message, percent, type Message } from '../../../core/message';
import { secondsShown } from '../../../core/time';
import { coinsLeft, isGoalOutOfReach, tieBreakOf, type Tally } from './level';
import { isLevelOpen, isLost, isPerfect, type Show } from './show';

/** What the modes count differently. */
interface Accounts {
  /** The sum of the finished levels, and what the player would leave with now. */
  banked: number;
  takings: number;
  levelReadout: Message;
  /** The figure of the whole run, beside the level's own. */
  runReadout: Readout;
  /** The levels that have tables of their own. */
  ranked: readonly Tally[];
}

function bannerOf({ phase, level, ticksLeft }: Show, banked: number): Banner | undefined {
  if (phase === 'countdown')
    return { lead: message('startingIn'), title: figure(secondsShown(ticksLeft)) };
  if (phase !== 'between') return undefined;
  return {
    lead: message('passed', { level: level.number }),
    title: dollars(level.tally.score),
    detail: message('banked', { amount: banked }),
  };
}

function resultOf(show: Show, { takings, ranked }: Accounts): Result | undefined {
  if (show.finished.length === 0) return undefined;
  const outcome = isLost(show) ? 'lost' : 'won';
  return {
    score: takings,
    tieBreak: tieBreakOf(show.finished),
    levels: ranked.map((tally) => ({ score: tally.score, tieBreak: tieBreakOf([tally]) })),
    outcome: show.phase === 'over' ? outcome : 'unfinished',
  };
}

function endingOf(show: Show, kept: number): Ending {
  const { number, tally, plan, wiped } = show.level;
  const loss = wiped > 0 ? 'wiped' : 'short';
  return {
    id: isLost(show) ? loss : 'won',
    values: { level: number, amount: tally.score, goal: plan.goal, kept, wiped },
    isGrand: isPerfect(show),
    facts: [{ id: 'accuracy', value: percent(tieBreakOf(show.finished)[0]) }],
  };
}

export function statusOf(show: Show, accounts: Accounts): Status {
  const { level, phase } = show;
  const { banked, takings } = accounts;
  const { score } = level.tally;
  const { goal } = level.plan;
  const isHopeless = phase === 'playing' && isGoalOutOfReach(level);
  const isAtRisk = isLevelOpen(show) && takings < banked;
  return {
    phase,
    scheme: 'lanes',
    level: level.number,
    score,
    total: isLevelOpen(show) ? banked + score : takings,
    readouts: [
      { id: 'levelScore', value: dollars(score), isMain: true, share: Math.min(1, score / goal) },
      { id: 'goal', value: dollars(goal), flank: 'right', isUrgent: isHopeless },
      { id: 'coinsLeft', value: figure(coinsLeft(level)), flank: 'left' },
      { id: 'level', value: accounts.levelReadout },
      { ...accounts.runReadout, isTotal: true },
    ],
    banner: bannerOf(show, banked),
    lostCause: isHopeless ? message('outOfReach', { goal }) : undefined,
    costOfLeaving: isAtRisk ? message('leavingHalves', { kept: takings, pot: banked }) : undefined,
    result: resultOf(show, accounts),
    ending: phase === 'over' ? endingOf(show, takings) : undefined,
  };
}
