import { isField, isTyping } from './focus';

function isOnControl(): boolean {
  const focused = document.activeElement;
  return Boolean(focused?.matches('a, button, input, summary')) && !isTyping(focused);
}

/**
 * A held key acts once, and only where it went down: one still held from play, or from the control
 * that it has just pressed, must not work whatever has focus now.
 */
export function ignoreHeldKeys(signal: AbortSignal): void {
  /** Keys that went down in a menu, and on what. */
  const pressedOn = new Map<string, Element | null>();

  function onKeyDown(event: KeyboardEvent): void {
    const focused = document.activeElement;
    const isInPlay = isField(focused) || Boolean(focused?.closest('[data-plays]'));
    if (!event.repeat) {
      pressedOn.delete(event.code);
      if (!isInPlay || event.key === ' ') pressedOn.set(event.code, focused);
      return;
    }
    const isConfirm = event.key === ' ' || event.key === 'Enter';
    const isStrayArrow = event.key.startsWith('Arrow') && !pressedOn.has(event.code);
    if (isField(focused) || !(isStrayArrow || (isConfirm && isOnControl()))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // Space presses a control as it comes up.
  function onKeyUp(event: KeyboardEvent): void {
    if (event.key === ' ' && pressedOn.get(event.code) !== document.activeElement)
      event.preventDefault();
    pressedOn.delete(event.code);
  }

  window.addEventListener('keydown', onKeyDown, { signal, capture: true });
  window.addEventListener('keyup', onKeyUp, { signal, capture: true });
}
