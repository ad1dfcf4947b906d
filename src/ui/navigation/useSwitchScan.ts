import { useEffect } from 'react';
import { isChord } from '../../runtime/devices/keys';
import { useArcade, useFittings } from '../context';
import { activate, isTyping, stopAfter, stops } from './focus';

const HOLD_MILLISECONDS = 2500;

function isSwitch(event: KeyboardEvent): boolean {
  return (
    (event.key === ' ' || event.key === 'Enter') &&
    !isChord(event) &&
    !isTyping(document.activeElement)
  );
}

function step(): void {
  // The scan rests while the game's clock runs, and while someone types.
  const isBusy = stops().some((stop) => stop.ariaDisabled === 'true');
  if (isBusy || isTyping(document.activeElement)) return;
  stopAfter(
    stops().filter((stop) => !isTyping(stop)),
    1,
  )?.focus();
}

function scan(milliseconds: number, signal: AbortSignal): void {
  let timer = setInterval(step, milliseconds);
  const restart = (): void => {
    clearInterval(timer);
    timer = setInterval(step, milliseconds);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!isSwitch(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'keydown' && !event.repeat) activate(document.activeElement);
    restart();
  };
  window.addEventListener('keydown', onKey, { signal, capture: true });
  window.addEventListener('keyup', onKey, { signal, capture: true });
  // Whatever takes focus, and whatever question is asked, gets a whole beat.
  window.addEventListener('focusin', restart, { signal });
  const observer = new MutationObserver(restart);
  observer.observe(document.body, { subtree: true, attributeFilter: ['aria-disabled'] });
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    observer.disconnect();
  });
}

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
      store.getState().changeSettings({ oneSwitch: true });
      store.getState().announce('One-switch play is on.');
    };
    if (oneSwitch) scan(scanMilliseconds, listening.signal);
    else listenForHold(turnOn, listening.signal);
    return () => listening.abort();
  }, [store, oneSwitch, scanMilliseconds]);
}
