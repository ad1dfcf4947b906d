import { message, type Message } from '../core/message';
import {
  laneOf,
  LETTERED_ACTIONS,
  PLACED_ACTIONS,
  WASD,
  type Key,
  type KeyAction,
  type KeyBindings,
} from './keyBindings';

/** Why `key` cannot be given to `action`, if it cannot. */
export function conflictOf(key: Key, action: KeyAction, keys: KeyBindings): Message | undefined {
  const { code, label } = key;
  if (['Tab', 'Escape', 'Enter', 'NumpadEnter'].includes(code))
    return message('keys.neededForMenus', { key: label });
  if (laneOf(key) !== undefined) return message('keys.isLane', { key: label });
  const owner = [
    ...PLACED_ACTIONS.filter((other) => keys[other].code === code),
    ...LETTERED_ACTIONS.filter((other) => keys[other].label === label),
    action === 'quit' ? undefined : WASD[code],
  ].find((other) => other && other !== action);
  return owner && message('keys.isTaken', { key: label, action: message(`action.${owner}`) });
}
