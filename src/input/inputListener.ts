import type { Device } from '../core/playStyle';
import type { Pointer } from './scheme';

/** What a player can ask for that is no move in the game. */
export type Command = 'pause' | 'status' | 'newRun' | 'quit';

/** What a player can do to a run. Each device's listener translates into these. */
export interface InputListener {
  pointerDown(pointer: Pointer): void;
  pointerMove(pointer: Pointer): void;
  pointerUp(pointer: Pointer): void;
  push(x: number, y: number, device: Device): void;
  press(device: Device, digit?: number): void;
  /** The action button has gone down, or come up. */
  hold(isDown: boolean, device: Device): void;
  secondAction(): void;
  command(command: Command): void;
}
