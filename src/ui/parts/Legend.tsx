import type { ReactNode } from 'react';
import type { KindInfo } from '../../core/cabinet';
import type { Words } from '../../core/message';
import { Icon } from './Icon';
import './Legend.css';

/** What to take and what to avoid. */
export function Legend({ kinds, words }: { kinds: readonly KindInfo[]; words: Words }): ReactNode {
  const pictured = kinds.filter(({ picture }) => picture);
  if (pictured.length === 0) return null;
  return (
    <ul className="legend">
      {pictured.map((kind) => (
        <li key={kind.kind} className={kind.role}>
          <span className="portrait">
            <img src={kind.picture} alt="" />
            {kind.role === 'hazard' && <Icon name="cross" />}
          </span>
          <span className="name">{words(`kind.${kind.kind}`)}</span>{' '}
          <b>{words(`worth.${kind.kind}`)}</b>
        </li>
      ))}
    </ul>
  );
}
