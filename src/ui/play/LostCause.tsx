import { useState, type ReactNode } from 'react';
import type { Device } from '../../core/playStyle';
import { guestOf } from '../../scores/run';
import { t } from '../../text/translate';
import { useArcade, useServices } from '../context';
import './LostCause.css';

/** Says why the run cannot be won, and offers a new one. */
export function LostCause({ reason, device }: { reason: string; device: Device }): ReactNode {
  const { controller } = useServices();
  const guest = useArcade(({ run }) => run && guestOf(run));
  // If the hint went as a pointer came down, the button would move from under it.
  const [hinted] = useState(device);
  if (guest) return <p className="lost-cause card">{reason}</p>;
  return (
    <p className="lost-cause card">
      <span>{reason}</span>{' '}
      <button type="button" className="button small" onClick={() => controller.restart()}>
        {t('newRun')}
      </button>
      {(hinted === 'keyboard' || hinted === 'gamepad') && <small>{t(`newRun.${hinted}`)}</small>}
    </p>
  );
}
