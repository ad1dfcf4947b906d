import { lengthOf } from '../../core/geometry';

/** Places in the standard layout. */
const BUTTONS = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  trigger: 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
/** Only the standard layout says which buttons are the D-pad. */
const BUTTONS_READ = { standard: BUTTONS.right + 1, other: BUTTONS.up };
const DEAD_ZONE = 0.3;
const NO_PADS: readonly (Gamepad | null)[] = [];

export interface PadListener {
  onPush(x: number, y: number): void;
  onPress(): void;
  onBack?(): void;
  onStart?(): void;
  onStatus?(): void;
  onSecondButton?(): void;
  /** The pad that was last used has gone. */
  onLost?(): void;
}

function connectedPads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // The API is missing, or a permissions policy forbids it.
    return NO_PADS;
  }
}

export function hasPad(): boolean {
  return connectedPads().some((pad) => pad?.connected);
}

function buttonsDown({ buttons, mapping }: Gamepad): number {
  const count = mapping === 'standard' ? BUTTONS_READ.standard : BUTTONS_READ.other;
  let bits = 0;
  for (let index = 0; index < count; index++) if (buttons[index]?.pressed) bits |= 1 << index;
  return bits;
}

function has(bits: number, button: number): number {
  return (bits >> button) & 1;
}

/** Reads all pads as one, and reports what has changed since the last poll. */
export class PadReader {
  readonly #listener: PadListener;
  /** Buttons that are down at the start, such as the one that began the run, are not presses. */
  #down: number | null = null;
  #x = 0;
  #y = 0;
  /** A bit for each pad. A throttle rests at one end, so only axes seen centred are a stick. */
  #hasStick = 0;
  /** For each pad, a bit for each button seen up. A latched switch is down from the start. */
  readonly #seenUp: number[] = [];
  #indexInUse: number | null = null;

  constructor(listener: PadListener) {
    this.#listener = listener;
  }

  /** Makes the next poll report a held direction again, and take no held button for a press. */
  reset(): void {
    this.#down = null;
    this.#x = 0;
    this.#y = 0;
  }

  /** It runs every frame, so it makes no iterators: no `for...of`, and no unpacking of arrays. */
  poll(): void {
    let down = 0;
    let x = 0;
    let y = 0;
    let isStillThere = false;
    const pads = connectedPads();
    for (let index = 0; index < pads.length; index++) {
      const pad = pads[index];
      if (!pad?.connected) {
        this.#seenUp[index] = 0;
        this.#hasStick &= ~(1 << index);
        continue;
      }
      const isStandard = pad.mapping === 'standard';
      const held = buttonsDown(pad);
      const seenUp = (this.#seenUp[index] = isStandard ? ~0 : (this.#seenUp[index] ?? 0) | ~held);
      const buttons = held & seenUp;
      const stickX = pad.axes[0] ?? 0;
      const stickY = pad.axes[1] ?? 0;
      const isOffCentre = lengthOf(stickX, stickY) > DEAD_ZONE;
      if (!isOffCentre || isStandard) this.#hasStick |= 1 << pad.index;
      const isTilted = isOffCentre && has(this.#hasStick, pad.index) === 1;
      if (isTilted) [x, y] = [stickX, stickY];
      if (isTilted || buttons !== 0) this.#indexInUse = pad.index;
      isStillThere ||= pad.index === this.#indexInUse;
      down |= buttons;
    }
    x = has(down, BUTTONS.right) - has(down, BUTTONS.left) || x;
    y = has(down, BUTTONS.down) - has(down, BUTTONS.up) || y;

    const listener = this.#listener;
    const pressed = down & ~(this.#down ?? down);
    this.#down = down;
    if (x !== this.#x || y !== this.#y) listener.onPush((this.#x = x), (this.#y = y));
    if (has(pressed, BUTTONS.south) || has(pressed, BUTTONS.trigger)) listener.onPress();
    if (has(pressed, BUTTONS.east)) listener.onBack?.();
    if (has(pressed, BUTTONS.start)) listener.onStart?.();
    if (has(pressed, BUTTONS.north)) listener.onStatus?.();
    if (has(pressed, BUTTONS.west)) listener.onSecondButton?.();
    if (this.#indexInUse !== null && !isStillThere) {
      this.#indexInUse = null;
      listener.onLost?.();
    }
  }
}
