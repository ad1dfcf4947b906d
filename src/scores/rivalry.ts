/** The races between two people, as one of them sees it. */
export interface Tally {
  won: number;
  lost: number;
  tied: number;
}

/** Whom a run is for, and how things stood before it, as the player sees it. */
export interface Rivalry {
  name: string;
  tally: Tally;
}

export type Winner = 'player' | 'rival' | 'neither';

export function winnerBy(lead: number): Winner {
  if (lead === 0) return 'neither';
  return lead > 0 ? 'player' : 'rival';
}
