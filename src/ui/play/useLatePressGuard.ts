import { useLayoutEffect } from 'react';

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Until a result has settled, a press is taken for one that was meant for the game. */
export function useLatePressGuard(isSettled: boolean): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === ' ' || event.key === 'Enter' || event.key.startsWith('Arrow'))
        swallow(event);
    };
    if (!isSettled) {
      window.addEventListener('mousedown', swallow, options);
      window.addEventListener('click', swallow, options);
      window.addEventListener('keydown', onKeyDown, options);
    }
    return () => listening.abort();
  }, [isSettled]);
}
