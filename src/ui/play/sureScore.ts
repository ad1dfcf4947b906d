import type { Status } from '../../core/game';

/** Where some of the total is at stake, only what would be kept can beat anything. */
export function sureScore(status: Status): number {
  return status.stakes?.costOfLeaving ? (status.result?.score ?? 0) : status.total;
}
