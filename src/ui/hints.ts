import {
  DEFAULT_KEYS,
  type Device,
  type KeyAction,
  type KeyBindings,
  type Manner,
} from '../core/devices';
import type { Controls } from '../core/info';

export const DEVICE_NAMES: Readonly<Record<Device, string>> = {
  mouse: 'Mouse',
  touch: 'Touch',
  keyboard: 'Keyboard',
  gamepad: 'Gamepad',
  switch: 'One switch',
};

export function describeManner({ device, speed, untimed }: Manner): string {
  const parts = [
    DEVICE_NAMES[device],
    untimed && 'untimed',
    speed < 100 && !untimed && `${speed}% speed`,
  ];
  return parts.filter(Boolean).join(', ');
}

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

export function earHint({ scheme }: Controls): string {
  return {
    lanes:
      'A coin sounds from its lane, and its pitch falls as it does. Pick that lane, and grab at the double beep.',
    crosshair:
      'A target sounds from its side of the crosshair, higher in pitch if it is above. Push that way, and fire at the double beep.',
    steering:
      'The bell leads along a safe path: run to its side, up if it is high and down if it is low. Near hazards sound from their side.',
  }[scheme];
}
