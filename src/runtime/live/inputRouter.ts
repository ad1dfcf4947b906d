import { distance, isInside, type Size } from '../../core/geometry';
import { placeOf } from '../../core/input';
import { minBy } from '../../core/math';
import type { Device } from '../../core/playStyle';
import type { Command, InputListener } from '../../input/inputListener';
import type { Pointer } from '../../input/scheme';
import { SchemeSwitch } from '../../input/schemeSwitch';
import type { LiveRun } from './liveRun';

/** In untimed play, a press this near to a marked thing takes it. */
const MARK_REACH = 80;

/** The commands that a run cannot carry out by itself. */
export type ShellCommand = Exclude<Command, 'pause'>;

/** Passes on what each device does, if the run can take it now, and notes which did the most. */
export class InputRouter implements InputListener {
  lastDevice: Device | undefined;
  readonly #run: LiveRun;
  readonly #schemes: SchemeSwitch;
  readonly #field: Size;
  readonly #onCommand: (command: ShellCommand) => void;
  #wasPushing = false;

  constructor(run: LiveRun, field: Size, onCommand: (command: ShellCommand) => void) {
    this.#run = run;
    this.#schemes = run.schemes;
    this.#field = field;
    this.#onCommand = onCommand;
  }

  count(device: Device): void {
    this.lastDevice = device;
    this.#run.playthrough.noteUse(device);
  }

  get #isAtPlay(): boolean {
    return this.#run.phase !== 'paused' && this.#run.phase !== 'over';
  }

  /** A press begins a waiting run, counts in play, and is otherwise dropped. */
  #takesPress(): boolean {
    const isPlaying = this.#run.phase === 'playing' && !this.#run.untimed;
    this.#run.begin();
    return isPlaying;
  }

  pointerDown(pointer: Pointer): void {
    const device = pointer.isTouch ? 'touch' : 'mouse';
    const nearest = minBy(
      this.#run.offered,
      ({
        input: {
          presses: [press],
        },
      }) => {
        const away = press ? distance(pointer, placeOf(press, this.#field)) : Infinity;
        return away < MARK_REACH ? away : Infinity;
      },
    );
    if (nearest) {
      if (this.#run.choose(this.#run.offered.indexOf(nearest))) this.count(device);
      return;
    }
    // A drag may start anywhere and ahead of time; a press must be on the field, in play.
    const counts = this.#schemes.scheme.drags
      ? this.#isAtPlay
      : this.#takesPress() &&
        (this.#schemes.scheme.takesAnyPress || isInside(pointer, this.#field));
    if (counts) this.count(device);
    this.#schemes.pointerDown(pointer, counts);
  }

  pointerMove(pointer: Pointer): void {
    if (this.#isAtPlay) this.#schemes.pointerMove(pointer);
  }

  pointerUp(pointer: Pointer): void {
    this.#schemes.pointerUp(pointer);
  }

  push(x: number, y: number, device: Device): void {
    const isPushing = x !== 0 || y !== 0;
    // Letting go always counts, or a direction would still be held when play went on.
    if (isPushing && (!this.#isAtPlay || this.#run.untimed)) return;
    if (isPushing && !this.#wasPushing) this.count(device);
    this.#wasPushing = isPushing;
    this.#schemes.showsKeyAids ||= isPushing;
    this.#schemes.push(x, y);
  }

  press(device: Device, digit?: number): void {
    if (!this.#isAtPlay) return;
    this.#schemes.showsKeyAids = true;
    if (!this.#takesPress()) return;
    this.count(device);
    this.#schemes.controls.controller.press(digit);
  }

  /** It counts ahead of time, so that a round or a resumed run can begin with the button down. */
  hold(isDown: boolean, device: Device): void {
    this.#schemes.hold(isDown, device);
  }

  secondAction(): void {
    this.#run.askSecondAction();
  }

  command(command: Command): void {
    // A new run is on offer only once this one cannot be won.
    const isOnOffer = this.#isAtPlay && this.#run.simulation.status.stakes?.lostCause !== undefined;
    if (command === 'pause') this.#run.pause();
    else if (command !== 'newRun' || isOnOffer) this.#onCommand(command);
  }
}
