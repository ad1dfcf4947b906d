import type { ReactNode } from 'react';
import type { Device } from '../../core/playStyle';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import './LostCause.css';

/** Says why the run cannot be won, and offers a new one. */
export function LostCause({ reason, device }: { reason: string; device: Device }): ReactNode {
  const playAgain = useArcade((arcade) => arcade.playAgain);
  const isGuest = useArcade(({ spec }) => spec?.guest !== undefined);
  if (isGuest) return <p className="lost-cause card">{reason}</p>;
  return (
    <p className="lost-cause card">
      <span>{reason}</span>{' '}
      <button type="button" className="button small" onClick={() => playAgain()}>
        {t('newRun')}
      </button>
      {(device === 'keyboard' || device === 'gamepad') && <small>{t(`newRun.${device}`)}</small>}
    </p>
  );
}
