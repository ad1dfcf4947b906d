import { useEffect, useEffectEvent } from 'react';
import type { KeyAction } from '../../core/devices';
import type { Controls } from '../../core/info';
import { actionOf, isChord } from '../../input/keyBindings';
import { useArcade } from '../context';
import { isTyping } from '../navigation/focus';

/** Lets some of the game's own keys work in a dialog over the field, but never while typing. */
export function useDialogKeys(
  controls: Controls,
  actions: Partial<Record<KeyAction, () => void>>,
): void {
  const keys = useArcade((arcade) => arcade.settings.keys);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const focused = document.activeElement;
    if (event.defaultPrevented || event.repeat || isChord(event) || isTyping(focused)) return;
    const action = actionOf(event, keys, controls);
    const act = action && actions[action];
    // Space belongs to whichever control has focus.
    if (!act || (event.key === ' ' && focused?.matches('a, button, input, summary'))) return;
    event.preventDefault();
    act();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
