import type { Cabinet, Status } from '../core/game';
import { replay } from '../core/simulation';
import { cabinetOf, games } from '../games/catalogue';
import { decodeLink, type Challenge } from '../storage/link';
import { Refusal } from '../storage/refusal';

export interface CheckedChallenge extends Challenge {
  cabinet: Cabinet;
  /** What the rules made of the recorded input. */
  status: Status;
  score: number;
}

/** Plays a link's input through the rules. It reads and writes none of the player's own data. */
export async function checkChallenge(code: string): Promise<CheckedChallenge> {
  const challenge = decodeLink(code, games);
  const cabinet = cabinetOf(challenge.game);
  if (!cabinet) throw new Refusal('This link is for a game that is not here.');
  const { status } = replay(await cabinet.load(), challenge.setup, challenge.recording);
  return { ...challenge, cabinet, status, score: status.result?.score ?? status.total };
}
