import type { Outfit } from '../core/outfit';
import { hash } from '../core/random';
import type { SavedRun } from '../scores/savedRun';
import { recordingOf } from '../storage/replays';
import { encodeLink, type Challenge } from './link';

/** Chat apps cut messages at about 2,000 characters. */
const LONGEST_MESSAGE = 2000;
const LONGEST_CHAT_LINK = 1800;

/** What a run carries when it is sent back to a rival. */
export type Reply = Pick<Challenge, 'tally' | 'answers'>;

export interface Post {
  /** Lines for a chat, of which the last is a link. */
  text: string;
  /** Whether that link holds the moves. If not, its score is the sender's word. */
  hasGhost: boolean;
  /** The link with the moves, where it is too long for a chat. */
  file?: string;
}

/** `linkTo` makes a whole address of a code. */
export function postOf(
  run: SavedRun,
  lines: readonly string[],
  linkTo: (code: string) => string,
  reply?: Reply,
  outfit: Outfit = {},
): Post {
  const { id, game, setup, name, playStyle, daily, result } = run;
  const { score, tieBreak } = result;
  const common = { game, setup, name, playStyle, day: daily?.day, runHash: hash(id), ...reply };
  const textWith = (link: string): string => [...lines, link].join('\n');
  const recording = recordingOf(run);
  const linkIn = (worn?: Outfit): string | undefined =>
    recording ? linkTo(encodeLink({ ...common, recording, score, outfit: worn })) : undefined;
  const fits = (link: string | undefined): link is string =>
    !!link && link.length <= LONGEST_CHAT_LINK && textWith(link).length <= LONGEST_MESSAGE;
  const whole = linkIn(Object.keys(outfit).length > 0 ? outfit : undefined);
  // A ghost with no hat is better than no ghost.
  const sent = [whole, linkIn()].find(fits);
  if (sent) return { text: textWith(sent), hasGhost: true };
  const claim = { score, tieBreak };
  return { text: textWith(linkTo(encodeLink({ ...common, claim }))), hasGhost: false, file: whole };
}
