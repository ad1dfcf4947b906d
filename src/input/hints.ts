import type { SchemeId } from '../core/game';
import { message, type Message, type MessageValues } from '../core/message';
import type { Device } from '../core/playStyle';
import {
  DEFAULT_KEYS,
  PLACED_ACTIONS,
  SECOND_ACTION_LETTER,
  type Key,
  type KeyBindings,
} from './keyBindings';

export function controlHint(scheme: SchemeId, device: Device, keys: KeyBindings): Message {
  return message(device === 'switch' ? 'hint.switch' : `hint.${scheme}.${device}`, keyNames(keys));
}

export function startHint(device: Device, keys: KeyBindings): Message {
  return message('hint.start', { device, press: nameOfKey(keys.press) });
}

export function secondActionHint(device: Device, keys: KeyBindings): Message {
  const isTaken = Object.values(keys).some(({ label }) => label === SECOND_ACTION_LETTER);
  return message('hint.secondAction', {
    device,
    key: isTaken ? message('key.Backspace') : SECOND_ACTION_LETTER,
  });
}

/** A key's stored label is English, so the few that are words have messages. */
export function nameOfKey({ label }: Key): Message {
  return ['Space', 'Left', 'Right', 'Up', 'Down'].includes(label)
    ? message(`key.${label}`)
    : message('key.other', { label });
}

/** The values that a hint about the keyboard can use. */
function keyNames(keys: KeyBindings): MessageValues {
  const { left, right, up, down, press, quit } = keys;
  const named = (id: string, directions: Partial<KeyBindings>): Message =>
    PLACED_ACTIONS.every(
      (action) => !directions[action] || keys[action].code === DEFAULT_KEYS[action].code,
    )
      ? message('key.arrows')
      : message(
          id,
          Object.fromEntries(Object.entries(directions).map(([way, key]) => [way, nameOfKey(key)])),
        );
  return {
    arrows: named('key.fourWays', { up, left, down, right }),
    sideways: named('key.twoWays', { left, right }),
    press: nameOfKey(press),
    quit: nameOfKey(quit),
  };
}
