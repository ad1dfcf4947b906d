import type { ReactNode } from 'react';
import type { Status } from '../../core/game';

export function Banner({ lead, title, detail }: NonNullable<Status['banner']>): ReactNode {
  return (
    <p className="banner">
      {lead && <span>{`${lead} `}</span>}
      <strong key={title}>{title}</strong>
      {detail && <span>{` ${detail}`}</span>}
    </p>
  );
}
