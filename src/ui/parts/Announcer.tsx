import type { ReactNode } from 'react';
import { t } from '../../text/translate';
import { useArcade } from '../context';

/** Each announcement is a new node, so that the same words twice are spoken twice. */
export function Announcer(): ReactNode {
  const announcements = useArcade((arcade) => arcade.announcements);
  return (
    <div className="unseen" role="log" aria-live="polite" aria-label={t('announcements')}>
      {announcements.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
