const HOLD_MILLISECONDS = 2500;

/** A long hold of Space is a switch's second button. */
export function listenForHold(onHold: () => void, signal: AbortSignal): void {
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
