import type { InputListener } from '../inputListener';
import {
  actionOf,
  isChord,
  keyOf,
  laneOf,
  SECOND_ACTION_LETTER,
  type KeyAction,
  type Keymap,
} from '../keyBindings';

/** Keys work while `field` has focus; those that are not play also work among its `controls`. */
export function listenToKeyboard(
  { field, controls }: Record<'field' | 'controls', HTMLElement>,
  keymap: () => Keymap,
  listener: InputListener,
  signal: AbortSignal,
): void {
  const held = new Map<string, KeyAction>();
  const actionKeys = new Set<string>();

  function pushHeld(): void {
    const actions = [...held.values()];
    // Of two opposite keys the later wins, so rolling from one to the other never stalls.
    const along = (back: KeyAction, forth: KeyAction): number =>
      Math.sign(actions.lastIndexOf(forth) - actions.lastIndexOf(back));
    listener.push(along('left', 'right'), along('up', 'down'), 'keyboard');
  }

  function letGo(): void {
    if (held.size === 0) return;
    held.clear();
    pushHeld();
  }

  function liftActionKeys(): void {
    actionKeys.clear();
    listener.hold(false, 'keyboard');
  }

  function onBlur(): void {
    letGo();
    liftActionKeys();
  }

  function onKeyDown(event: KeyboardEvent): void {
    // A Mac reports no release of a key while Cmd is down. Repeats pick up what is still held.
    if (event.key === 'Meta') letGo();
    if (isChord(event)) return;
    const isOnField = event.target === field;
    const leaves = event.key === 'Escape' || (event.key === 'Tab' && isOnField);
    const action = leaves ? 'pause' : actionOf(event, keymap());
    if (event.key === 'Backspace' && !action && !event.repeat) listener.command('newRun');
    const isSecond = event.key === 'Backspace' || keyOf(event).label === SECOND_ACTION_LETTER;
    if (isSecond && !action && !event.repeat) listener.secondAction();
    const lane = keymap().usesDigits && !action ? laneOf(event) : undefined;
    const isCommand = action === 'pause' || action === 'status' || action === 'quit';
    const isPress = action === 'press' || event.key === 'Enter' || lane !== undefined;
    if (!isCommand && !(isOnField && (action || isPress))) return;

    event.preventDefault();
    if (isPress && !actionKeys.has(event.code)) {
      actionKeys.add(event.code);
      listener.hold(true, 'keyboard');
    }
    if (action && !isCommand && !isPress) {
      // A repeat counts too: it picks up a key that stayed down through a pause.
      if (!held.has(event.code)) held.set(event.code, action);
      pushHeld();
    } else if (event.repeat) return;
    else if (isPress) listener.press('keyboard', lane);
    else if (isCommand) listener.command(action);
  }

  function onKeyUp({ code, key }: KeyboardEvent): void {
    if (held.delete(code)) pushHeld();
    // A hold outlasts Cmd going down, or Cmd-Tab would let go a moment before it pauses.
    if (key === 'Meta' || (actionKeys.delete(code) && actionKeys.size === 0)) liftActionKeys();
  }

  controls.addEventListener('keydown', onKeyDown, { signal });
  field.addEventListener('keyup', onKeyUp, { signal });
  field.addEventListener('blur', onBlur, { signal });
  window.addEventListener('blur', onBlur, { signal });
}
