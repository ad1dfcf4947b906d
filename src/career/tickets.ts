import type { TableInfo } from '../core/cabinet';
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

function ticksInPlay({ moves }: Recording): number {
  return sum(
    moves.map(({ tick }, index) => Math.min(LONGEST_WAIT, tick - (moves[index - 1]?.tick ?? 0))),
  );
}

function rateFor(status: Status, { medals }: TableInfo): number {
  const score = finalScore(status);
  // A level that was wiped out, or a pot that was lost, was still played.
  if (score <= 0 && !status.counts['hits']) return 0;
  const shares = medals.map((needed, index) => {
    const from = medals[index - 1] ?? 0;
    return (RATE_A_MEDAL[index] ?? 0) * clamp((score - from) / Math.max(1, needed - from), 0, 1);
  });
  return LEAST_RATE + sum(shares);
}

/** A run pays for its time in play, so every game pays alike, and more for a better score. */
export function ticketsForRun(status: Status, recording: Recording, table: TableInfo): number {
  const minutes = ticksInPlay(recording) / ticksIn(60);
  return Math.floor(minutes * TICKETS_A_MINUTE * rateFor(status, table));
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
