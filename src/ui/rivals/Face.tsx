import type { ReactNode } from 'react';
import type { CastRival } from '../../career/rivals';
import { itemWithId } from '../../core/lists';
import { CHARACTERS } from '../../games/characters';
import './Face.css';

/** A rival's portrait, as large as CSS makes `--portrait`. Its name must stand beside it. */
export function Face({ rival, isBeaten }: { rival: CastRival; isBeaten?: boolean }): ReactNode {
  const { picture, colour } = itemWithId(CHARACTERS, rival.character);
  return (
    <span className="rival-face" data-beaten={isBeaten} style={{ backgroundColor: colour }}>
      <img src={picture} alt="" />
    </span>
  );
}
