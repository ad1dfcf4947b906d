import { useEffect } from 'react';
import { useArcade, useFittings } from '../context';

const HOLD_MILLISECONDS = 2500;

/** Someone with one switch cannot reach Settings until the scan is on, so a long hold turns it on. */
function listenForHold(onHold: () => void, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const cancel = (): void => clearTimeout(timer);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat) return;
    cancel();
    if (event.key === ' ' && document.querySelector('.menu'))
      timer = setTimeout(onHold, HOLD_MILLISECONDS);
  };
  window.addEventListener('keydown', onKeyDown, { signal, capture: true });
  for (const type of ['keyup', 'blur']) window.addEventListener(type, cancel, { signal });
  signal.addEventListener('abort', cancel);
}

/** One-switch play: focus steps through the controls by itself, and Space or Enter presses. */
export function useSwitchScan(): void {
  const { store } = useFittings();
  const { oneSwitch, scanMilliseconds } = useArcade((arcade) => arcade.settings);

  useEffect(() => {
    const listening = new AbortController();
    const turnOn = (): void => {
      // Letting go of the held key must press nothing, even if the scan has yet to arrive.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      store.getState().changeSettings({ oneSwitch: true });
      store.getState().announce('One-switch play is on.');
    };
    const start = async (): Promise<void> => {
      const { scan } = await import('./scan');
      if (!listening.signal.aborted) scan(scanMilliseconds, listening.signal);
    };
    const onFailure = (): void =>
      store.getState().announce('One-switch play could not be loaded. Reload the page.');
    if (oneSwitch) start().catch(onFailure);
    else listenForHold(turnOn, listening.signal);
    return () => listening.abort();
  }, [store, oneSwitch, scanMilliseconds]);
}
