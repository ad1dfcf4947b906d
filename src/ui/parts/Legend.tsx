import type { ReactNode } from 'react';
import type { KindInfo } from '../../core/info';
import { Icon } from './Icon';

/** What to take and what to avoid. */
export function Legend({ kinds }: { kinds: readonly KindInfo[] }): ReactNode {
  return (
    <ul className="legend">
      {kinds.map((kind) => (
        <li key={kind.kind} className={kind.role}>
          <span className="portrait">
            <img src={kind.picture} alt="" />
            {kind.role === 'hazard' && <Icon name="cross" />}
          </span>
          <span className="name">{kind.name}</span> <b>{kind.worth}</b>
        </li>
      ))}
    </ul>
  );
}
