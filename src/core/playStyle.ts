export const DEVICES = ['mouse', 'touch', 'keyboard', 'gamepad', 'switch'] as const;
export type Device = (typeof DEVICES)[number];

/** How a run was played. */
export interface PlayStyle {
  device: Device;
  /** The slowest speed used, as a percentage. */
  speed: number;
  untimed: boolean;
}

/** The settings that suit a run to one person. */
export interface Assists {
  speed: number;
  waitForMe: boolean;
  oneSwitch: boolean;
  scanMilliseconds: number;
  playsByEar: boolean;
}

/** Someone who has been handed the device, and whose wishes stand in for its owner's. */
export interface Guest extends Assists {
  /** For hints. Without one they follow the device last touched. */
  device?: Exclude<Device, 'switch'>;
}

export function isAssisted({ speed, untimed }: Omit<PlayStyle, 'device'>): boolean {
  return untimed || speed < 100;
}
