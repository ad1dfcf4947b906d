import { useEffectEvent, useLayoutEffect } from 'react';

/** Until a result has settled, a press is taken for one that was meant for the game. */
export function useLatePressGuard(isSettled: boolean, onLatePress: () => void): void {
  const swallow = useEffectEvent((event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    onLatePress();
  });

  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === ' ' || event.key === 'Enter' || event.key.startsWith('Arrow'))
        swallow(event);
    };
    if (!isSettled) {
      window.addEventListener('mousedown', (event) => swallow(event), options);
      window.addEventListener('click', (event) => swallow(event), options);
      window.addEventListener('keydown', onKeyDown, options);
    }
    return () => listening.abort();
  }, [isSettled]);
}
