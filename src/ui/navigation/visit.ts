import { createContext } from 'react';

export interface Visit {
  /** The address that the player has just left. Focus returns to the link that led there. */
  cameFrom: string | null;
  /** The menu of the game last visited, where Back leads. */
  menu: string;
}

export const VisitContext = createContext<Visit>({ cameFrom: null, menu: '#/' });
