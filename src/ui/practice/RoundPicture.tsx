import type { ReactNode } from 'react';
import type { Words } from '../../core/message';
import type { Round } from './useRounds';
import './RoundPicture.css';

/** A round in small: its order, over its star on its set. */
export function RoundPicture({ round, words }: { round: Round; words: Words }): ReactNode {
  return (
    <span className="round-picture">
      <img src={round.backdrop} alt="" />
      <b>{words(`${round.id}.order`)}</b>
      <img src={round.picture} alt="" />
    </span>
  );
}
