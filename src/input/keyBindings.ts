import { LETTERED_ACTIONS, PLACED_ACTIONS } from '../core/devices';
import type { Key, KeyAction, KeyBindings } from '../core/devices';
import type { Controls } from '../core/info';

type KeyPress = Pick<KeyboardEvent, 'code' | 'key'>;
type Chord = Pick<KeyboardEvent, 'ctrlKey' | 'altKey' | 'metaKey'>;

export const ACTION_NAMES: Readonly<Record<KeyAction, string>> = {
  left: 'Left',
  right: 'Right',
  up: 'Up',
  down: 'Down',
  press: 'Grab or fire',
  pause: 'Pause',
  status: 'Speak the status',
  quit: 'Quit a round',
};

const WASD: Readonly<Record<string, KeyAction>> = {
  KeyW: 'up',
  KeyA: 'left',
  KeyS: 'down',
  KeyD: 'right',
};

const NUMBER_PAD: Readonly<Record<string, string>> = {
  Numpad8: 'ArrowUp',
  Numpad4: 'ArrowLeft',
  Numpad2: 'ArrowDown',
  Numpad6: 'ArrowRight',
};

export function isChord({ ctrlKey, altKey, metaKey }: Chord): boolean {
  return ctrlKey || altKey || metaKey;
}

/** Safari has already ended the composition when it sends the Enter that did so. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

export function keyOf({ code, key }: KeyPress): Key {
  // A layout without Latin letters has no Q of its own, so there the place stands in.
  const latin = /^Key([A-Z])$/.exec(code)?.[1];
  if (latin && /^[^\p{Script=Latin}\p{Script=Common}]$/u.test(key)) return { code, label: latin };
  if (key === ' ') return { code, label: 'Space' };
  return { code, label: key.length === 1 ? key.toUpperCase() : key.replace('Arrow', '') };
}

/** The lane, from 0, of a number key. */
export function laneOf({ code }: Pick<Key, 'code'>): number | undefined {
  const digit = /^(?:Digit|Numpad)([1-5])$/.exec(code)?.[1];
  return digit ? Number(digit) - 1 : undefined;
}

/** At most one action a key. On some layouts Q sits among WASD, so a scheme has one or the other. */
export function actionOf(
  press: KeyPress,
  keys: KeyBindings,
  { scheme }: Controls,
): KeyAction | undefined {
  const { code, label } = keyOf(press);
  const canQuit = scheme === 'crosshair';
  // With Num Lock on, the number pad picks lanes where there are any.
  const arrow = scheme === 'lanes' && !press.key.startsWith('Arrow') ? undefined : NUMBER_PAD[code];
  return (
    PLACED_ACTIONS.find((action) => keys[action].code === code) ??
    PLACED_ACTIONS.find((action) => keys[action].code === arrow) ??
    (canQuit ? undefined : WASD[code]) ??
    LETTERED_ACTIONS.find(
      (action) => keys[action].label === label && (canQuit || action !== 'quit'),
    )
  );
}

/** Why `key` cannot be given to `action`, if it cannot. */
export function conflictOf(key: Key, action: KeyAction, keys: KeyBindings): string | undefined {
  const { code, label } = key;
  if (['Tab', 'Escape', 'Enter', 'NumpadEnter'].includes(code))
    return `${label} is needed for the menus.`;
  if (laneOf(key) !== undefined) return `${label} grabs in lane ${label}.`;
  const owner = [
    ...PLACED_ACTIONS.filter((other) => keys[other].code === code),
    ...LETTERED_ACTIONS.filter((other) => keys[other].label === label),
    action === 'quit' ? undefined : WASD[code],
  ].find((other) => other && other !== action);
  return owner && `${label} is already the key for “${ACTION_NAMES[owner]}”.`;
}
