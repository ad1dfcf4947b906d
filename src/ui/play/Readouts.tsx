import type { ReactNode } from 'react';
import type { Readout } from '../../core/game';

export function Readouts({ readouts }: { readouts: readonly Readout[] }): ReactNode {
  return (
    <dl className="readouts">
      {readouts.map(({ label, value, isMain, isUrgent }) => (
        <div key={label} data-main={isMain} data-urgent={isUrgent}>
          <dt>{label}</dt>
          {/* A new key replays the bump that marks a change. */}
          <dd key={isMain ? value : label}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
