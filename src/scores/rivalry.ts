import type { Standing } from '../core/game';
import type { Outfit } from '../core/outfit';
import type { PlayStyle } from '../core/playStyle';
import type { PackedReplay } from '../core/recording';

/** The run that is raced. Without a replay there is no ghost, and its score is only a claim. */
export interface Rival extends Standing {
  playStyle: PlayStyle;
  replay?: PackedReplay;
  /** What its ghost wears. */
  outfit?: Outfit;
}

/** The races between two people, as one of them sees it. */
export interface Tally {
  won: number;
  lost: number;
  tied: number;
}

/** Whom a run is for, and how things stood before it, as the player sees it. */
export interface Rivalry {
  /** The same for every try at one link. */
  challenge: number;
  /** Empty, if the friend gave none. */
  name: string;
  tally: Tally;
  /** A reply has been sent, or the player has let it go. */
  isClosed?: boolean;
}

export type Winner = 'player' | 'rival' | 'neither';

export function winnerBy(lead: number): Winner {
  if (lead === 0) return 'neither';
  return lead > 0 ? 'player' : 'rival';
}

export const MOST_RACES = 9999;

export const NO_RACES: Tally = { won: 0, lost: 0, tied: 0 };

const COLUMNS = { player: 'won', rival: 'lost', neither: 'tied' } as const;

/** The same races, as the other person sees them. */
export function turnedRound({ won, lost, tied }: Tally): Tally {
  return { won: lost, lost: won, tied };
}

/** A link is one race however often it is tried, so this always starts from the link's tally. */
export function tallyAfter(tally: Tally, winner: Winner | undefined): Tally {
  if (!winner) return tally;
  const column = COLUMNS[winner];
  return { ...tally, [column]: Math.min(MOST_RACES, tally[column] + 1) };
}

export function leaderOf({ won, lost }: Tally): Winner {
  return winnerBy(won - lost);
}
