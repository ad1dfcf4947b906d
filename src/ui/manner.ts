import type { Device, Manner } from '../core/devices';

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
