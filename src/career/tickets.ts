import { finalScore, type Status } from '../core/game';
import { clamp, sum } from '../core/math';
import type { Recording } from '../core/recording';
import { ticksIn } from '../core/time';
import type { Progress } from './progress';

/** For play that is worth a bronze medal. */
const TICKETS_A_MINUTE = 20;
/** The share of that rate for any score, and what the way to each medal adds to it. */
const LEAST_RATE = 0.6;
const RATE_A_MEDAL = [0.4, 0.15, 0.15];
/** A longer wait for a move is idling. It is about one round of Prime Time. */
const LONGEST_WAIT = ticksIn(6);
/** The most time in play that each reward taken, and each round won, can vouch for. */
const TICKS_VOUCHED = { reward: ticksIn(5), round: ticksIn(12) };
/** A run that is left sooner was only a restart. */
const SHORTEST_STAY = ticksIn(10);

function ticksInPlay({ counts }: Status, { moves }: Recording): number {
  const waits = moves.map(({ tick }, index) => tick - (moves[index - 1]?.tick ?? 0));
  const rewards = Object.entries(counts).filter(([name]) => name.startsWith('taken.'));
  return Math.min(
    sum(waits.map((wait) => Math.min(LONGEST_WAIT, wait))),
    TICKS_VOUCHED.reward * sum(rewards.map(([, count]) => count)) +
      TICKS_VOUCHED.round * (counts['roundsWon'] ?? 0),
  );
}

function rateFor(score: number, medals: readonly number[]): number {
  const shares = medals.map((needed, index) => {
    const from = medals[index - 1] ?? 0;
    return (RATE_A_MEDAL[index] ?? 0) * clamp((score - from) / Math.max(1, needed - from), 0, 1);
  });
  return LEAST_RATE + sum(shares);
}

/** A run pays for its time in play, so every game pays alike, and more on the way to its `medals`. */
export function ticketsForRun(
  status: Status,
  recording: Recording,
  medals: readonly number[],
): number {
  if (status.phase !== 'over' && recording.ticks < SHORTEST_STAY) return 0;
  const minutes = ticksInPlay(status, recording) / ticksIn(60);
  return Math.round(minutes * TICKETS_A_MINUTE * rateFor(finalScore(status), medals));
}

export function ticketsEarned({ runsPaid, feats }: Progress): number {
  return sum(Object.values(runsPaid)) + sum(Object.values(feats).map(({ tickets }) => tickets));
}

/** It is below zero if two devices spent the same tickets before they were joined. */
export function ticketBalance(progress: Progress): number {
  return ticketsEarned(progress) - sum(Object.values(progress.bought));
}

/** For its play, and for the feats that it was the first to do. */
export function ticketsFrom({ runsPaid, feats }: Progress, runId: string): number {
  const forPlay = Object.hasOwn(runsPaid, runId) ? (runsPaid[runId] ?? 0) : 0;
  const ours = Object.values(feats).filter(({ run }) => run === runId);
  return forPlay + sum(ours.map(({ tickets }) => tickets));
}
