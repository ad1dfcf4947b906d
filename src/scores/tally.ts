import { winnerBy, type Tally, type Winner } from './rivalry';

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
