import type { ReactNode } from 'react';
import type { Readout } from '../../core/game';
import type { Words } from '../../core/message';
import { Icon } from '../parts/Icon';
import './Readouts.css';

export function Readouts({
  readouts,
  words,
}: {
  readouts: readonly Readout[];
  words: Words;
}): ReactNode {
  return (
    <dl className="readouts">
      {readouts.map(({ id, value, icon, picture, isMain, isUrgent, share }) => (
        <div
          key={id}
          data-main={isMain}
          data-urgent={isUrgent}
          style={{ backgroundSize: `${(share ?? 0) * 100}% 0.3rem` }}
        >
          <dt>{words(`readout.${id}`)}</dt>
          {/* A new key replays the bump that marks a change. */}
          <dd key={isMain ? words(value) : id}>
            {icon && <Icon name={icon} />}
            {picture ? <img src={picture} alt={words(value)} /> : <span>{words(value)}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
