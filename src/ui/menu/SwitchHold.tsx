import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../text/translate';
import { useArcade, useServices } from '../context';
import { listenForHold } from '../navigation/listenForHold';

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
