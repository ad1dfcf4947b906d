import type { ReactNode } from 'react';
import { isAssisted } from '../../core/devices';
import { modeOf } from '../../core/info';
import type { Ticket } from '../../store/runSlice';
import { useArcade } from '../context';

/** What sets this run apart from an ordinary one. */
export function Badges({
  ticket: {
    cabinet: { info },
    mode,
    origin,
    untimed,
  },
}: {
  ticket: Ticket;
}): ReactNode {
  const speed = useArcade((arcade) => arcade.settings.speed);
  const wasSlowed = useArcade((arcade) => arcade.progress?.wasSlowed);
  const badges = [
    origin === 'daily' && 'Daily run',
    (info.modesAreDifficulties || mode !== info.modes[0].id) && modeOf(info, mode)?.title,
    (wasSlowed || isAssisted({ speed, untimed })) && 'Assisted',
  ];
  return (
    <p className="badges">
      {badges.map((badge) => badge && <mark key={badge}>{`${badge} `}</mark>)}
    </p>
  );
}
