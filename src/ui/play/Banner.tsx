import { createContext, use, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Status } from '../../core/game';

/** A place off the field for banners, in a game whose whole field must stay in sight. */
export const SignboardContext = createContext<HTMLElement | null>(null);

export function Banner({ lead, title, detail }: NonNullable<Status['banner']>): ReactNode {
  const signboard = use(SignboardContext);
  // A banner with details sums up play that is over, and needs the field's room.
  const isOnSignboard = signboard && !detail;
  const banner = (
    <p className={isOnSignboard ? 'banner compact' : 'banner outlined'}>
      {lead && <span>{`${lead} `}</span>}
      <strong key={title} className="headline">
        {title}
      </strong>
      {detail && <span>{` ${detail}`}</span>}
    </p>
  );
  return isOnSignboard ? createPortal(banner, signboard) : banner;
}
