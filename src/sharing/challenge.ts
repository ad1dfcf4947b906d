import { versionOf, type Cabinet } from '../core/cabinet';
import { finalScore, type Status } from '../core/game';
import { itemAt } from '../core/lists';
import { replay } from '../core/simulation';
import { decodeLink, type Challenge } from './link';

export interface CheckedChallenge extends Challenge {
  cabinet: Cabinet;
  /** What the rules made of the recorded input. */
  status: Status;
  score: number;
}

/** Plays a link's input through the rules. It reads and writes none of the player's own data. */
export async function checkChallenge(
  code: string,
  cabinets: readonly Cabinet[],
): Promise<CheckedChallenge> {
  const challenge = decodeLink(code, cabinets);
  const cabinet = itemAt(
    cabinets,
    cabinets.findIndex(({ id }) => id === challenge.game),
  );
  const { setup, recording } = challenge;
  const { status } = replay(await versionOf(cabinet, setup).load(), setup.seed, recording);
  return { ...challenge, cabinet, status, score: finalScore(status) };
}
