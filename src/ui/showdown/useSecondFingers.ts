import { useEffect } from 'react';

function buttonUnder({ target }: PointerEvent): HTMLElement | null {
  return target instanceof Element
    ? target.closest<HTMLElement>('button:not([data-corner])')
    : null;
}

/** Browsers make no click of a tap while another finger is down, and here someone's often is. */
export function useSecondFingers(): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const landedOn = new Map<number, HTMLElement | null>();
    const onDown = (event: PointerEvent): void => {
      if (event.pointerType === 'touch' && !event.isPrimary)
        landedOn.set(event.pointerId, buttonUnder(event));
    };
    const onUp = (event: PointerEvent): void => {
      const button = landedOn.get(event.pointerId);
      landedOn.delete(event.pointerId);
      if (button?.isConnected) button.click();
    };
    window.addEventListener('pointerdown', onDown, { signal });
    window.addEventListener('pointerup', onUp, { signal });
    window.addEventListener('pointercancel', ({ pointerId }) => landedOn.delete(pointerId), {
      signal,
    });
    return () => listening.abort();
  }, []);
}
