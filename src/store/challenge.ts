import { finalScore, type Cabinet, type Status } from '../core/game';
import { itemAt } from '../core/lists';
import { replay } from '../core/simulation';
import { cabinets, games } from '../games/catalogue';
import { decodeLink, type Challenge } from '../storage/link';

export interface CheckedChallenge extends Challenge {
  cabinet: Cabinet;
  /** What the rules made of the recorded input. */
  status: Status;
  score: number;
}

/** Plays a link's input through the rules. It reads and writes none of the player's own data. */
export async function checkChallenge(code: string): Promise<CheckedChallenge> {
  const challenge = decodeLink(code, games);
  const cabinet = itemAt(
    cabinets,
    games.findIndex(({ id }) => id === challenge.game),
  );
  const { status } = replay(await cabinet.load(), challenge.setup, challenge.recording);
  return { ...challenge, cabinet, status, score: finalScore(status) };
}
