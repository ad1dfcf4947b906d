import { loadRules, type Cabinet } from '../core/cabinet';
import { finalScore, type Standing, type Status } from '../core/game';
import { itemAt } from '../core/lists';
import { hash } from '../core/random';
import { replay } from '../core/replay';
import { dailySeed } from '../scores/daily';
import { isLeadingDailyOf } from '../scores/leadingDaily';
import type { SavedRun } from '../scores/savedRun';
import { InputError } from './inputError';
import { decodeLink, type Challenge } from './link';

export type CheckedChallenge = Challenge &
  Standing & {
    cabinet: Cabinet;
    /** What the rules made of the recorded input. Without it, the score is the sender's word. */
    status?: Status;
  };

/** Whether the link was made from one of these runs, so that its tally is already the player's. */
export function isOwn({ runHash }: Challenge, runs: readonly SavedRun[]): boolean {
  return runs.some(({ id }) => hash(id) === runHash);
}

/**
 * Plays a link's input through the rules, and refuses it if they do not give the sender's score.
 * It reads and writes none of the player's own data.
 */
export async function checkChallenge(
  code: string,
  cabinets: readonly Cabinet[],
): Promise<CheckedChallenge> {
  const challenge = decodeLink(code, cabinets);
  const { game, setup, day } = challenge;
  const cabinet = itemAt(
    cabinets,
    cabinets.findIndex(({ id }) => id === game),
  );
  const isDateTrue =
    day !== undefined &&
    (setup.mode === cabinet.dailyMode
      ? setup.seed === dailySeed(game, day)
      : isLeadingDailyOf(cabinet, setup, day));
  const checked = { ...challenge, cabinet, day: isDateTrue ? day : undefined };
  if (challenge.claim) return { ...checked, ...challenge.claim };
  const { status } = replay(await loadRules(cabinet, setup), setup.seed, challenge.recording);
  const score = finalScore(status);
  if (challenge.score !== undefined && challenge.score !== score) {
    throw new InputError('link.otherScore', { sent: challenge.score, here: score });
  }
  return { ...checked, status, score, tieBreak: status.result?.tieBreak ?? [] };
}
