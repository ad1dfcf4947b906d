import type { ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import type { Outfit } from '../../core/outfit';
import { hostPicture, type Mood } from '../../games/hosts';
import { Dressed } from './Dressed';

interface Props {
  cabinet: Cabinet;
  mood?: Mood;
  /** The player's own, unless given. */
  outfit?: Outfit;
}

/** A game's host in the player's prizes. It is decoration, and fits the box that CSS gives `.host`. */
export function Host({ cabinet, mood = 'calm', outfit }: Props): ReactNode {
  const picture = hostPicture(cabinet, mood);
  return (
    <Dressed
      className="host"
      picture={picture}
      outfit={outfit}
      slots={['hat', 'costume', 'character']}
      fit="all"
    />
  );
}
