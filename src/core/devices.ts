export const DEVICES = ['mouse', 'touch', 'keyboard', 'gamepad', 'switch'] as const;
export type Device = (typeof DEVICES)[number];

/** These follow a key's place on the keyboard, so they stay put on any layout. */
export const PLACED_ACTIONS = ['left', 'right', 'up', 'down', 'press'] as const;
/** These follow the letter on the key, wherever the layout puts it. */
export const LETTERED_ACTIONS = ['pause', 'status', 'quit'] as const;
export type KeyAction = (typeof PLACED_ACTIONS)[number] | (typeof LETTERED_ACTIONS)[number];

export interface Key {
  code: string;
  label: string;
}

export type KeyBindings = Readonly<Record<KeyAction, Key>>;

export const DEFAULT_KEYS: KeyBindings = {
  left: { code: 'ArrowLeft', label: 'Left' },
  right: { code: 'ArrowRight', label: 'Right' },
  up: { code: 'ArrowUp', label: 'Up' },
  down: { code: 'ArrowDown', label: 'Down' },
  press: { code: 'Space', label: 'Space' },
  pause: { code: 'KeyP', label: 'P' },
  status: { code: 'KeyI', label: 'I' },
  quit: { code: 'KeyQ', label: 'Q' },
};

/** How a run was played. */
export interface Manner {
  device: Device;
  /** The slowest speed used, as a percentage. */
  speed: number;
  untimed: boolean;
}

export function isAssisted({ speed, untimed }: Omit<Manner, 'device'>): boolean {
  return untimed || speed < 100;
}
