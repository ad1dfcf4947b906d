import type { Box, Size } from '../../core/geometry';
import type { Pointer } from '../scheme';
import type { InputListener } from '../inputListener';

const MAIN_BUTTON = 0;
const MAIN_BUTTON_BIT = 1;
const SECOND_BUTTON = 2;
const SECOND_BUTTON_BIT = 2;

/** A pen hides its target as a finger does, so it gets a finger's reach. */
export function isTouch({ pointerType }: PointerEvent): boolean {
  return pointerType === 'touch' || pointerType === 'pen';
}

function buttonUnder({ target }: PointerEvent): HTMLElement | null {
  return target instanceof Element ? target.closest('button') : null;
}

/**
 * Listens to the whole `stage`, since a drag or a tap to start may fall beside the field.
 * `drawnAt` gives the field's place on screen, which can change between any two events.
 */
export function listenToPointer(
  stage: HTMLElement,
  field: Size,
  drawnAt: () => Box,
  listener: InputListener,
  signal: AbortSignal,
): void {
  let mouseButtons = 0;

  function pointerOf(event: PointerEvent): Pointer {
    const box = drawnAt();
    return {
      x: ((event.clientX - box.x) / box.width) * field.width,
      y: ((event.clientY - box.y) / box.height) * field.height,
      id: event.pointerId,
      isTouch: isTouch(event),
    };
  }

  function press(event: PointerEvent): void {
    if (!buttonUnder(event)) listener.pointerDown(pointerOf(event));
  }

  function onDown(event: PointerEvent): void {
    if (!isTouch(event)) mouseButtons = event.buttons;
    if (event.button === MAIN_BUTTON) press(event);
    if (event.button === SECOND_BUTTON) listener.secondAction();
  }

  function onMove(event: PointerEvent): void {
    listener.pointerMove(pointerOf(event));
    if (isTouch(event) || mouseButtons === 0) return;
    // While one mouse button is held, another's press and release come as moves.
    if (event.buttons & ~mouseButtons & SECOND_BUTTON_BIT) listener.secondAction();
    const hasChanged = (event.buttons ^ mouseButtons) & MAIN_BUTTON_BIT;
    mouseButtons = event.buttons;
    if (hasChanged && mouseButtons & MAIN_BUTTON_BIT) press(event);
    else if (hasChanged) listener.pointerUp(pointerOf(event));
  }

  function onUp(event: PointerEvent): void {
    if (!isTouch(event)) mouseButtons = 0;
    listener.pointerUp(pointerOf(event));
    // Browsers make no click of a second finger's tap.
    const isSecondFinger = event.pointerType === 'touch' && !event.isPrimary;
    const button = isSecondFinger && event.type === 'pointerup' ? buttonUnder(event) : null;
    if (stage.contains(button)) button?.click();
  }

  stage.addEventListener('pointerdown', onDown, { signal });
  stage.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  // A drag goes on, and ends, wherever the pointer wanders.
  window.addEventListener('pointermove', onMove, { signal });
  window.addEventListener('pointerup', onUp, { signal });
  window.addEventListener('pointercancel', onUp, { signal });
}
