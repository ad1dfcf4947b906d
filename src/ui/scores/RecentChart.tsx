import type { ReactNode } from 'react';
import type { GameInfo, ModeInfo } from '../../core/info';
import type { SavedRun } from '../../storage/savedRun';
import { RECENT_RUNS } from '../../storage/tables';

const HEIGHT = 60;
const SLOT = 14;
const FEWEST_SLOTS = 10;

interface Props {
  info: GameInfo;
  mode: ModeInfo;
  runs: readonly SavedRun[];
}

export function RecentChart({ info, mode, runs }: Props): ReactNode {
  const recent = runs.slice(-RECENT_RUNS);
  if (recent.length === 0) return null;
  const scores = recent.map(({ result }) => result.score);
  const highest = Math.max(1, ...scores);

  return (
    <figure className="card chart">
      <figcaption>Recent scores{info.modes.length > 1 && `: ${mode.title}`}</figcaption>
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
      <small>{`Oldest first: ${scores.map((score) => info.showScore(score)).join(', ')}.`}</small>
    </figure>
  );
}
