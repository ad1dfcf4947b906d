import type { ReactNode } from 'react';
import { points, type Words } from '../../core/message';
import type { RunSummary } from '../../scores/summary';
import { MEDAL_PICTURES } from '../parts/medalPictures';

interface Props {
  score: number;
  next: NonNullable<RunSummary['nextMedal']>;
  words: Words;
}

/** How far this run got towards the next medal, and behind it in a paler shade, the best. */
export function MedalBar({ score, next: { medal, needed, best }, words }: Props): ReactNode {
  return (
    <p className="medal-bar">
      <span
        style={{
          backgroundSize: [score, best].map((part) => `${(100 * part) / needed}% 100%`).join(),
        }}
      />
      <img
        src={MEDAL_PICTURES[medal]}
        alt={words(`summary.wins.${medal}`, { score: points(needed) })}
      />
      <b aria-hidden="true">{words(points(needed))}</b>
    </p>
  );
}
