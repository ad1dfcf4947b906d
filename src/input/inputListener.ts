import type { Device } from '../core/devices';
import type { Pointer } from './scheme';

/** What a player can do to a run. Each device's listener translates into these. */
export interface InputListener {
  pointerDown(pointer: Pointer): void;
  pointerMove(pointer: Pointer): void;
  pointerUp(pointer: Pointer): void;
  push(x: number, y: number, device: Device): void;
  press(device: Device, lane?: number): void;
  pause(): void;
  speakStatus(): void;
  newRun(): void;
  quit(): void;
}
