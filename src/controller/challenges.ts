// A friend's link, as the shell needs it. It is fetched with the first link that is opened.
import { hash } from '../core/random';
import { cabinets, shownCabinets } from '../games/catalogue';
import { NO_RACES, turnedRound, type Rivalry } from '../scores/rivalry';
import type { RunRequest } from '../scores/run';
import { checkChallenge, isOwn, type CheckedChallenge } from '../sharing/challenge';
import { InputError } from '../sharing/inputError';
import { packReplay } from '../storage/replays';
import type { Arcade } from '../store/arcadeStore';
import { wordsOf } from '../text/translate';
import { raceRun } from './requests';

/** Without a rivalry, the link is the player's own. */
export type OpenedChallenge = CheckedChallenge & { rivalry?: Rivalry };

/** A link that cannot be opened gives its `InputError`. */
export async function openChallenge(
  { runs }: Arcade,
  code: string,
): Promise<OpenedChallenge | InputError> {
  try {
    const challenge = await checkChallenge(code, cabinets);
    const { cabinet, setup, score, name, tally = NO_RACES } = challenge;
    if (!shownCabinets.includes(cabinet))
      return new InputError('link.otherGame', { game: wordsOf(cabinet)('title') });
    if (isOwn(challenge, runs)) return challenge;
    const id = hash(JSON.stringify([cabinet.id, setup, score, name, tally]));
    return {
      ...challenge,
      rivalry: { challenge: id, name: name.trim(), tally: turnedRound(tally) },
    };
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** There is none where the link's card has something to say instead. */
export async function challengeRun(
  arcade: Arcade,
  code: string,
  activity: 'watch' | 'race',
): Promise<RunRequest | undefined> {
  const challenge = await openChallenge(arcade, code);
  if (challenge instanceof InputError) return undefined;
  const { cabinet, setup, score, tieBreak, playStyle, recording, rivalry, outfit } = challenge;
  const replay = recording && packReplay(recording);
  if (activity === 'watch')
    return replay && { kind: 'replay', replay, cabinet, setup, outfit: outfit ?? {} };
  return raceRun(arcade, {
    cabinet,
    setup,
    rivalry,
    rival: { score, tieBreak, playStyle, replay, ...(outfit && { outfit }) },
  });
}
