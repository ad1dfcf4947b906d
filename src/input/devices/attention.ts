/** Calls `onLeave` when the tab hides, the window blurs, the phone turns, or focus leaves `controls`. */
export function listenForLeaving(
  controls: HTMLElement,
  onLeave: () => void,
  signal: AbortSignal,
): void {
  const onVisibility = (): void => {
    if (document.hidden) onLeave();
  };
  const onFocusOut = ({ target, relatedTarget }: FocusEvent): void => {
    if (relatedTarget instanceof Node && controls.contains(relatedTarget)) return;
    // Some browsers also fire this for a button that is being removed, which is not leaving.
    queueMicrotask(() => {
      if (target instanceof Node && target.isConnected && !signal.aborted) onLeave();
    });
  };
  document.addEventListener('visibilitychange', onVisibility, { signal });
  window.addEventListener('blur', onLeave, { signal });
  // WebKit on Linux has no `screen.orientation`.
  if ('orientation' in screen) screen.orientation.addEventListener('change', onLeave, { signal });
  // A click on the scenery or on a button leaves focus, and so the keys, with the field.
  controls.addEventListener('mousedown', (event) => event.preventDefault(), { signal });
  controls.addEventListener('focusout', onFocusOut, { signal });
}
