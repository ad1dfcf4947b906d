import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../text/translate';
import { useArcade, useServices } from '../context';

const HOLD_MILLISECONDS = 2500;

function listenForHold(onHold: () => void, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const cancel = (): void => clearTimeout(timer);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat) return;
    cancel();
    if (event.key === ' ') timer = setTimeout(onHold, HOLD_MILLISECONDS);
  };
  window.addEventListener('keydown', onKeyDown, { signal, capture: true });
  window.addEventListener('keyup', cancel, { signal, capture: true });
  window.addEventListener('blur', cancel, { signal });
  signal.addEventListener('abort', cancel);
}

/** Someone with one switch cannot reach Settings until the scan is on, so a long hold toggles it. */
export function SwitchHold(): ReactNode {
  const { store } = useServices();
  const isOn = useArcade((arcade) => arcade.settings.oneSwitch);
  const [wasHeld, setWasHeld] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    listenForHold(() => {
      const { settings, changeSettings, announce } = store.getState();
      // Letting go of the held key must press nothing.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      changeSettings({ oneSwitch: !settings.oneSwitch });
      announce(settings.oneSwitch ? t('switch.off') : t('switch.on'));
      setWasHeld(true);
    }, listening.signal);
    return () => listening.abort();
  }, [store]);

  return (isOn || wasHeld) && <p className="notice">{isOn ? t('switch.on') : t('switch.off')}</p>;
}
