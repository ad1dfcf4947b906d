import type { Device } from '../../core/devices';
import { distance, isInside, type Size } from '../../core/geometry';
import { placeOf } from '../../core/input';
import { cheapest } from '../../core/math';
import type { Controller, Pointer } from '../../input/scheme';
import type { InputListener } from '../../input/inputListener';
import type { LiveRun } from './liveRun';

/** In untimed play, a press this near to the marked thing takes it. */
const MARK_REACH = 80;

export interface Requests {
  onStatusWanted(): void;
  onQuit(): void;
  onNewRun(): void;
}

/** Passes on what each device does, if the run can take it now, and notes which did the most. */
export class InputRouter implements InputListener {
  readonly #run: LiveRun;
  readonly #controller: Controller;
  readonly #field: Size;
  readonly #requests: Requests;
  readonly #uses = new Map<Device, number>();
  #wasPushing = false;

  constructor(run: LiveRun, controller: Controller, field: Size, requests: Requests) {
    this.#run = run;
    this.#controller = controller;
    this.#field = field;
    this.#requests = requests;
  }

  get mainDevice(): Device | undefined {
    return cheapest([...this.#uses], ([, uses]) => -uses)?.[0];
  }

  count(device: Device): void {
    this.#uses.set(device, (this.#uses.get(device) ?? 0) + 1);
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
    const offered = this.#run.offeredPress;
    if (offered && distance(pointer, placeOf(offered, this.#field)) < MARK_REACH) {
      if (this.#run.choose(0)) this.count(device);
      return;
    }
    // A drag may start anywhere and ahead of time; a press must be on the field, in play.
    const counts = this.#controller.drags
      ? this.#isAtPlay
      : this.#takesPress() && isInside(pointer, this.#field);
    if (!counts) return;
    this.count(device);
    this.#controller.pointerDown(pointer);
  }

  pointerMove(pointer: Pointer): void {
    if (this.#isAtPlay) this.#controller.pointerMove?.(pointer);
  }

  pointerUp(pointer: Pointer): void {
    this.#controller.pointerUp?.(pointer);
  }

  push(x: number, y: number, device: Device): void {
    if (!this.#isAtPlay || this.#run.untimed) return;
    const isPushing = x !== 0 || y !== 0;
    if (isPushing && !this.#wasPushing) this.count(device);
    this.#wasPushing = isPushing;
    this.#controller.showKeyAids?.();
    this.#controller.push(x, y);
  }

  press(device: Device, lane?: number): void {
    if (!this.#isAtPlay) return;
    this.#controller.showKeyAids?.();
    if (!this.#takesPress()) return;
    this.count(device);
    this.#controller.press?.(lane);
  }

  pause(): void {
    this.#run.pause();
  }

  speakStatus(): void {
    this.#requests.onStatusWanted();
  }

  /** It is on offer only once the run cannot be won. */
  newRun(): void {
    if (this.#isAtPlay && this.#run.simulation.status.lostCause) this.#requests.onNewRun();
  }

  quit(): void {
    this.#requests.onQuit();
  }
}
