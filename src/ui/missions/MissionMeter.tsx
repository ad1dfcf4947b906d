import type { ReactNode } from 'react';
import { t } from '../../text/translate';
import './MissionMeter.css';

export function MissionMeter({ best, goal }: { best: number; goal: number }): ReactNode {
  return (
    <span className="mission-meter">
      <i style={{ backgroundSize: `${(100 * best) / goal}% 100%` }} />
      <small>{t('outOf', { part: best, whole: goal })}</small>
    </span>
  );
}
