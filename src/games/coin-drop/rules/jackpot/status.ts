import type { Banner, Counts, Ending, Result, Status } from '../../../../core/game';
import { dollars, figure, message, type Message } from '../../../../core/message';
import { secondsShown } from '../../../../core/time';
import { comboGauge, multiplierOf } from '../../../shared/rules/combo';
import { accuracyFact, countFact } from '../../../shared/rules/counts';
import { marksAfter } from '../../../shared/rules/marks';
import { countsOf, tieBreakOf } from '../level';
import { isLost, isWaveOpen, type Jackpot } from './state';
import type { Kind } from './tuning';
import { hasMetGoal, type Wave } from './wave';

function countdownBanner({ wave, ticksLeft }: Jackpot): Banner {
  const [twist] = wave.twists;
  const title = figure(secondsShown(ticksLeft));
  return { lead: message(twist ? `advice.${twist}` : 'startingIn'), title };
}

function kindsIn(wave: Wave): Kind[] {
  const twists = [...wave.twists, ...wave.fixtures];
  const kinds: Kind[] = ['us', 'roman', 'canadian'];
  if (twists.includes('bags')) kinds.push('bag');
  if (twists.includes('chain')) kinds.push('link');
  return kinds;
}

function resultOf(jackpot: Jackpot, score: number): Result | undefined {
  if (jackpot.finished.length === 0) return undefined;
  const outcome = isLost(jackpot) ? 'lost' : 'won';
  return {
    score,
    tieBreak: tieBreakOf(jackpot.finished),
    levels: [],
    outcome: jackpot.phase === 'over' ? outcome : 'unfinished',
  };
}

function endingOf({ wave }: Jackpot, kept: number, counts: Counts): Ending {
  const { number, tally, plan, wiped } = wave;
  const loss = tally.score + wiped >= plan.goal ? 'wiped' : 'short';
  return {
    id: hasMetGoal(wave) ? 'won' : loss,
    values: { level: number, amount: tally.score, goal: plan.goal, kept, wiped },
    facts: [countFact(counts, 'longestCombo'), accuracyFact(counts)],
  };
}

function costOfLeavingWave({ pot, wave: { tally } }: Jackpot, kept: number): Message | undefined {
  if (pot > 0) return message('leavingCosts', { kept, pot });
  return tally.score > 0 ? message('pause.unsaved', { score: dollars(tally.score) }) : undefined;
}

/** What every version shows. `safe` is what is left of the pot if the wave is failed. */
export function jackpotStatus(jackpot: Jackpot, safe: number): Status {
  const { wave, phase, combo, pot } = jackpot;
  const { score } = wave.tally;
  const { goal } = wave.plan;
  const isOpen = isWaveOpen(jackpot);
  // Quitting a wave costs what failing it would.
  const kept = isOpen || isLost(jackpot) ? safe : pot;
  const tallies = isOpen ? [...jackpot.finished, wave.tally] : jackpot.finished;
  const counts = { ...countsOf(tallies), longestCombo: combo.longest };
  return {
    phase,
    scheme: 'lanes',
    lesson: { kinds: kindsIn(wave) },
    level: wave.number,
    score,
    total: isOpen ? pot + score : kept,
    counts,
    figures: { multiplier: multiplierOf(combo) },
    rounds: {
      marks: marksAfter(jackpot.finished.length - Number(isLost(jackpot)), isLost(jackpot)),
    },
    speech: { gauges: [comboGauge(combo)] },
    readouts: [
      { id: 'levelScore', value: dollars(score), isMain: true, share: Math.min(1, score / goal) },
      { id: 'goal', value: dollars(goal), isGoal: true },
      { id: 'banked', value: dollars(isOpen ? pot : kept), isTotal: true, flank: 'right' },
    ],
    banner: phase === 'countdown' ? countdownBanner(jackpot) : undefined,
    stakes: { costOfLeaving: isOpen ? costOfLeavingWave(jackpot, safe) : undefined },
    result: resultOf(jackpot, kept),
    ending: phase === 'over' ? endingOf(jackpot, kept, counts) : undefined,
  };
}
