import type { ReactNode } from 'react';
import type { TableInfo } from '../../core/cabinet';
import { itemAt } from '../../core/lists';
import { points, type Words } from '../../core/message';
import { MEDALS, RECENT_RUNS } from '../../scores/leagues';
import type { SavedRun } from '../../scores/savedRun';
import { listOf, t } from '../../text/translate';
import { MEDAL_PICTURES } from '../parts/medalPictures';
import './RecentChart.css';

/** Fewer runs than this make no trend. */
const FEWEST_RUNS = 3;
/** More bars than this leave room only for the latest one's figure. */
const MOST_LABELLED = 4;

interface Props {
  words: Words;
  medals: TableInfo['medals'];
  runs: readonly SavedRun[];
}

/** The latest scores as bars, against a line for each medal up to the next one to win. */
export function RecentChart({ words, medals, runs }: Props): ReactNode {
  const recent = runs.slice(-RECENT_RUNS);
  if (recent.length < FEWEST_RUNS) return null;
  const scores = recent.map(({ result }) => result.score);
  const highest = Math.max(...scores);
  const top = 1.1 * Math.max(highest, medals.find((needed) => needed > highest) ?? 0);
  const heightOf = (score: number): string => `${(100 * score) / top}%`;

  return (
    <figure className="card chart">
      <figcaption>{t('scores.recent')}</figcaption>
      <div className="plot" aria-hidden="true">
        {recent.map(({ id, result: { score } }, index) => (
          <i
            key={id}
            className={score > top / 5 ? 'tall' : undefined}
            style={{ height: heightOf(score) }}
          >
            {(recent.length <= MOST_LABELLED || index === recent.length - 1) && (
              <b>{words(points(score))}</b>
            )}
          </i>
        ))}
        {[0, ...medals].map(
          (score, index) =>
            score <= top && (
              <span key={score} className="scale-line" style={{ bottom: heightOf(score) }}>
                <span>
                  {index > 0 && <img src={MEDAL_PICTURES[itemAt(MEDALS, index - 1)]} alt="" />}
                  <span>{words(points(score))}</span>
                </span>
              </span>
            ),
        )}
      </div>
      <p className="unseen">
        {t('scores.oldestFirst', { scores: listOf(scores.map((score) => words(points(score)))) })}
      </p>
    </figure>
  );
}
