import { useSyncExternalStore, type ReactNode } from 'react';
import { minutesUntilTomorrow } from '../../scores/calendar';
import { t } from '../../text/translate';
import { useArcade } from '../context';

function everySecond(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

/** The time until tomorrow's runs. It renders once a minute. */
export function Countdown(): ReactNode {
  const now = useArcade((arcade) => arcade.now);
  const left = useSyncExternalStore(everySecond, () => minutesUntilTomorrow(now()));
  return (
    <small role="timer">
      {t('daily.untilTomorrow', { hours: Math.floor(left / 60), minutes: left % 60 })}
    </small>
  );
}
