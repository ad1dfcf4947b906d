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
const ACTION_BUTTONS = [BUTTONS.south, BUTTONS.trigger];
const DEAD_ZONE = 0.3;
/** Further than a stick drifts. */
const FIRM_TILT = 0.6;

export interface PadListener {
  onPush(x: number, y: number): void;
  onPress(): void;
  onHold?(isDown: boolean): void;
  onBack?(): void;
  onStart?(): void;
  onStatus?(): void;
  onSecondButton?(): void;
  /** The pad that was last used has gone. */
  onLost?(): void;
}

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // The API is missing, or a permissions policy forbids it.
    return [];
  }
}

export function hasPad(): boolean {
  return connectedPads().length > 0;
}

const isStandard = (pad: Gamepad): boolean => pad.mapping === 'standard';
const tiltOf = ({ axes: [x = 0, y = 0] }: Gamepad): number => lengthOf(x, y);
const isBusy = (pad: Gamepad): boolean => buttonsDown(pad).length > 0 || tiltOf(pad) > FIRM_TILT;

/** Only the standard layout says which buttons are the D-pad. */
function buttonsDown(pad: Gamepad): number[] {
  return Object.values(BUTTONS).filter(
    (button) => pad.buttons[button]?.pressed && (isStandard(pad) || button < BUTTONS.up),
  );
}

/** Follows one pad from poll to poll, to tell what a hand does from how the pad lies. */
class PadState {
  /** The buttons that went down at the last update. */
  pressed: number[] = [];
  /** Whether a button went down, or the stick was pushed out from the centre. */
  isTouched = false;
  hasReleased = false;
  isHolding = false;
  direction = { x: 0, y: 0 };

  #down: number[];
  /** Down since the pad was first seen, as a latched switch is. */
  #stuck: number[];
  /** A throttle rests at one end, so axes of an unknown layout are a stick only once seen centred. */
  #hasStick: boolean;
  #comesFromCentre: boolean;

  constructor(
    pad: Gamepad,
    { isAlone, isFirstPress }: Record<'isAlone' | 'isFirstPress', boolean>,
  ) {
    this.#down = this.#stuck = isFirstPress && isStandard(pad) ? [] : buttonsDown(pad);
    this.#hasStick = isStandard(pad);
    this.#comesFromCentre = isStandard(pad) && (isAlone || isFirstPress);
  }

  update(pad: Gamepad, isAlone: boolean): void {
    const down = buttonsDown(pad);
    this.pressed = down.filter((button) => !this.#down.includes(button));
    this.hasReleased = this.#down.some((button) => !down.includes(button));
    this.#stuck = this.#stuck.filter((button) => down.includes(button));
    this.#down = down;

    const tilt = tiltOf(pad);
    const isCentred = tilt <= DEAD_ZONE;
    const isPushed = this.#comesFromCentre && tilt > (isAlone ? DEAD_ZONE : FIRM_TILT);
    if (isCentred) this.#hasStick = this.#comesFromCentre = true;
    if (isPushed) this.#comesFromCentre = false;
    this.isTouched = isPushed || this.pressed.length > 0;

    const [x = 0, y = 0] = this.#hasStick && !isCentred ? pad.axes : [];
    const held = (button: number): number =>
      Number(down.includes(button) && !this.#stuck.includes(button));
    this.isHolding = ACTION_BUTTONS.some(held);
    this.direction = {
      x: held(BUTTONS.right) - held(BUTTONS.left) || x,
      y: held(BUTTONS.down) - held(BUTTONS.up) || y,
    };
  }
}

/** Reads the pad that was last touched, and reports what has changed since the last poll. */
export class PadReader {
  readonly #listener: PadListener;
  /** By the pad's index. */
  #states = new Map<number, PadState>();
  #inHand: PadState | undefined;
  /** Buttons that are down at the start, such as the one that began the run, are not presses. */
  #takesPresses = false;
  #isHolding = false;
  #direction = { x: 0, y: 0 };

  constructor(listener: PadListener) {
    this.#listener = listener;
  }

  /** Makes the next poll report again what is held, and take none of that for a press. */
  reset(): void {
    this.#takesPresses = false;
    this.#isHolding = false;
    this.#direction = { x: 0, y: 0 };
  }

  poll(): void {
    const states = this.#updateStates();
    const kept = states.find((state) => state === this.#inHand);
    const isLost = this.#inHand !== kept;
    // Until a pad is touched, letting go of the button that began the run shows which is in the hand.
    this.#inHand =
      states.find((state) => state.isTouched) ?? kept ?? states.find((state) => state.hasReleased);

    const pressed = this.#takesPresses ? (this.#inHand?.pressed ?? []) : [];
    const { x, y } = this.#inHand?.direction ?? { x: 0, y: 0 };
    const hasTurned = x !== this.#direction.x || y !== this.#direction.y;
    const wasHolding = this.#isHolding;
    this.#isHolding = this.#inHand?.isHolding ?? false;
    this.#takesPresses = true;
    this.#direction = { x, y };

    const listener = this.#listener;
    if (hasTurned) listener.onPush(x, y);
    if (ACTION_BUTTONS.some((button) => pressed.includes(button))) listener.onPress();
    if (this.#isHolding !== wasHolding) listener.onHold?.(this.#isHolding);
    if (pressed.includes(BUTTONS.east)) listener.onBack?.();
    if (pressed.includes(BUTTONS.start)) listener.onStart?.();
    if (pressed.includes(BUTTONS.north)) listener.onStatus?.();
    if (pressed.includes(BUTTONS.west)) listener.onSecondButton?.();
    if (isLost) listener.onLost?.();
  }

  #updateStates(): PadState[] {
    const pads = connectedPads();
    const known = this.#states;
    const isAlone = pads.length === 1;
    // A browser tells of no pad until one is pressed. That press counts, if it is clear whose it is.
    const busy = this.#takesPresses && known.size === 0 ? pads.filter(isBusy) : [];
    this.#states = new Map();
    for (const pad of pads) {
      const isFirstPress = busy.length === 1 && busy[0] === pad;
      const state = known.get(pad.index) ?? new PadState(pad, { isAlone, isFirstPress });
      state.update(pad, isAlone);
      this.#states.set(pad.index, state);
    }
    return [...this.#states.values()];
  }
}
