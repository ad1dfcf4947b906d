import type { ReactNode } from 'react';
import type { Readout } from '../../core/game';

export function Readouts({ readouts }: { readouts: readonly Readout[] }): ReactNode {
  return (
    <dl className="readouts">
      {readouts.map(({ label, value, isMain, isUrgent, share }) => (
        <div
          key={label}
          data-main={isMain}
          data-urgent={isUrgent}
          style={{ backgroundSize: `${(share ?? 0) * 100}% 0.3rem` }}
        >
          <dt>{label}</dt>
          {/* A new key replays the bump that marks a change. */}
          <dd key={isMain ? value : label}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
