import type { ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import { points } from '../../core/message';
import { RECENT_RUNS } from '../../scores/leagues';
import type { SavedRun } from '../../scores/savedRun';
import { listOf, t, wordsOf } from '../../text/translate';

const HEIGHT = 60;
const SLOT = 14;
const FEWEST_SLOTS = 10;

interface Props {
  cabinet: Cabinet;
  mode: string;
  runs: readonly SavedRun[];
}

export function RecentChart({ cabinet, mode, runs }: Props): ReactNode {
  const recent = runs.slice(-RECENT_RUNS);
  if (recent.length === 0) return null;
  const scores = recent.map(({ result }) => result.score);
  const words = wordsOf(cabinet, mode);
  const highest = Math.max(1, ...scores);

  return (
    <figure className="card chart">
      <figcaption>
        {t(cabinet.modes.length > 1 ? 'scores.recentIn' : 'scores.recent', { mode: words('name') })}
      </figcaption>
      <svg
        viewBox={`0 0 ${Math.max(FEWEST_SLOTS, recent.length) * SLOT} ${HEIGHT}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {recent.map(({ id, result: { score } }, index) => {
          const height = Math.max(1, (score / highest) * HEIGHT);
          const className = score === highest ? 'best' : undefined;
          return (
            <rect
              key={id}
              className={className}
              x={index * SLOT + 2}
              y={HEIGHT - height}
              width={SLOT - 4}
              height={height}
            />
          );
        })}
      </svg>
      <small>
        {t('scores.oldestFirst', { scores: listOf(scores.map((score) => words(points(score)))) })}
      </small>
    </figure>
  );
}
