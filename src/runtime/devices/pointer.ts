import type { Box, Size } from '../../core/geometry';
import type { Pointer } from '../controllers/controller';
import type { Hands } from './hands';

/** `drawnAt` gives the field's place on screen, which can change between any two events. */
export function listenToPointer(
  element: HTMLElement,
  field: Size,
  drawnAt: () => Box,
  hands: Hands,
  signal: AbortSignal,
): void {
  function pointerOf({ clientX, clientY, pointerId, pointerType }: PointerEvent): Pointer {
    const box = drawnAt();
    return {
      x: ((clientX - box.x) / box.width) * field.width,
      y: ((clientY - box.y) / box.height) * field.height,
      id: pointerId,
      isTouch: pointerType === 'touch',
    };
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    hands.pointerDown(pointerOf(event));
  }

  element.addEventListener('pointerdown', onDown, { signal });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  // A drag goes on, and ends, wherever the pointer wanders.
  window.addEventListener('pointermove', (event) => hands.pointerMove(pointerOf(event)), {
    signal,
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, (event) => hands.pointerUp(pointerOf(event)), { signal });
  }
}
