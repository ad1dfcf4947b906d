import { DEFAULT_KEYS, type Device, type KeyAction, type KeyBindings } from '../core/devices';
import type { Controls } from '../core/info';

function named(keys: KeyBindings, actions: readonly KeyAction[]): string {
  const areArrows = actions.every((action) => keys[action].code === DEFAULT_KEYS[action].code);
  return areArrows ? 'Arrow keys' : actions.map((action) => keys[action].label).join(', ');
}

export function controlHint({ scheme }: Controls, device: Device, keys: KeyBindings): string {
  const arrows = named(keys, ['up', 'left', 'down', 'right']);
  const press = keys.press.label;
  const hints: Record<Controls['scheme'], Record<Exclude<Device, 'switch'>, string>> = {
    lanes: {
      mouse: 'Click a coin to grab it.',
      touch: 'Tap a coin to grab it.',
      keyboard: `${named(keys, ['left', 'right'])} pick a lane and ${press} grabs. Or press 1 to 5.`,
      gamepad: 'Left and right pick a lane. A grabs.',
    },
    crosshair: {
      mouse: 'Aim with the mouse. Click to fire.',
      touch: 'Tap a target to fire at it.',
      keyboard: `${arrows} aim and lock on. ${press} fires. ${keys.quit.label} quits.`,
      gamepad: 'The stick aims and locks on. A fires.',
    },
    steering: {
      mouse: `${arrows} or WASD to run. Or drag to steer.`,
      touch: 'Drag anywhere to steer.',
      keyboard: `${arrows} or WASD to run.`,
      gamepad: 'Run with the stick or the D-pad.',
    },
  };
  return device === 'switch' ? 'Press when your choice is lit.' : hints[scheme][device];
}

export function startHint(device: Device, keys: KeyBindings): string {
  if (device === 'touch') return 'Tap to start';
  if (device === 'gamepad') return 'Press A to start';
  return device === 'mouse'
    ? `Click or press ${keys.press.label} to start`
    : `Press ${keys.press.label} to start`;
}
