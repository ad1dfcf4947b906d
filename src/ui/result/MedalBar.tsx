import type { ReactNode } from 'react';
import { points, type Words } from '../../core/message';
import type { RunSummary } from '../../scores/summary';
import trophy from '../art/trophy.svg';
import { MEDAL_PICTURES } from '../parts/medalPictures';

interface Props {
  score: number;
  next: NonNullable<RunSummary['nextMedal']>;
  words: Words;
}

/** How far this run got towards the next medal, and where the best stands. */
export function MedalBar({ score, next: { medal, needed, best }, words }: Props): ReactNode {
  return (
    <p className="medal-bar">
      <span style={{ backgroundSize: `${(100 * score) / needed}% 100%` }} />
      {best > score && (
        <img
          className="best-mark"
          src={trophy}
          alt=""
          style={{ marginLeft: `${(100 * best) / needed}%` }}
        />
      )}
      <img
        src={MEDAL_PICTURES[medal]}
        alt={words(`summary.wins.${medal}`, { score: points(needed) })}
      />
      <b aria-hidden="true">{words(points(needed))}</b>
    </p>
  );
}
