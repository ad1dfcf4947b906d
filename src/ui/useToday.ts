import { useSyncExternalStore } from 'react';
import { useArcade } from './context';

/** A sleeping device misses its timer, and a traveller's date changes without one. */
const SIGNS_OF_RETURN = ['visibilitychange', 'focus', 'pointerdown', 'keydown'];

function subscribe(onChange: () => void): () => void {
  const listening = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function check(): void {
    const now = Date.now();
    clearTimeout(timer);
    timer = setTimeout(check, new Date(now).setHours(24, 0, 0, 0) - now);
    onChange();
  }
  for (const type of SIGNS_OF_RETURN)
    window.addEventListener(type, check, { signal: listening.signal, capture: true });
  check();
  return () => {
    listening.abort();
    clearTimeout(timer);
  };
}

/** The player's date, as days since 1970. A screen that shows it follows it past midnight. */
export function useToday(): number {
  const today = useArcade((arcade) => arcade.today);
  return useSyncExternalStore(subscribe, today, today);
}
