export const DEVICES = ['mouse', 'touch', 'keyboard', 'gamepad', 'switch'] as const;
export type Device = (typeof DEVICES)[number];

/** How a run was played. */
export interface PlayStyle {
  device: Device;
  /** The slowest speed used, as a percentage. */
  speed: number;
  untimed: boolean;
}

export function isAssisted({ speed, untimed }: Omit<PlayStyle, 'device'>): boolean {
  return untimed || speed < 100;
}
