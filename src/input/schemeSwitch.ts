import type { SchemeId } from '../core/game';
import type { Point } from '../core/geometry';
import type { Device } from '../core/playStyle';
import type { Controls, Pointer, Scheme, SchemeContext } from './scheme';
import { createControls, SCHEMES } from './schemes/index';

/** The controls of the scheme in use. What is held when the scheme changes carries over. */
export class SchemeSwitch {
  scheme: Scheme;
  controls: Controls;
  /** A key or a button has been used since the pointer last was. */
  showsKeyAids = false;
  readonly #context: SchemeContext;
  readonly #pushed: Point = { x: 0, y: 0 };
  readonly #down = new Map<number, Pointer>();
  /** The pointers, and the devices' action buttons, that have gone down for this round. */
  readonly #holds = new Set<number | Device>();
  #lastMouse: Pointer | undefined;

  constructor(first: SchemeId, context: SchemeContext) {
    this.#context = context;
    this.scheme = SCHEMES[first];
    this.controls = createControls(first, context);
  }

  use(id: SchemeId): void {
    if (id === this.scheme.id) return;
    this.scheme = SCHEMES[id];
    this.controls = createControls(id, this.#context);
    const { controller } = this.controls;
    if (this.#lastMouse && !this.showsKeyAids) controller.pointerMove(this.#lastMouse);
    // A finger that is down can begin a drag, but it has had its press.
    if (this.scheme.drags)
      for (const pointer of this.#down.values()) controller.pointerDown(pointer);
    controller.push(this.#pushed.x, this.#pushed.y);
    this.#passOnHold();
  }

  /** A pointer that does not count now is still remembered, in case the next scheme drags or holds. */
  pointerDown(pointer: Pointer, counts: boolean): void {
    this.#down.set(pointer.id, pointer);
    this.hold(true, pointer.id);
    if (!counts) return;
    this.showsKeyAids = false;
    this.controls.controller.pointerDown(pointer);
  }

  pointerMove(pointer: Pointer): void {
    if (!pointer.isTouch) this.#lastMouse = pointer;
    if (this.#down.has(pointer.id)) this.#down.set(pointer.id, pointer);
    this.controls.controller.pointerMove(pointer);
  }

  pointerUp(pointer: Pointer): void {
    this.#down.delete(pointer.id);
    this.controls.controller.pointerUp(pointer);
    this.hold(false, pointer.id);
  }

  push(x: number, y: number): void {
    this.#pushed.x = x;
    this.#pushed.y = y;
    this.controls.controller.push(x, y);
  }

  hold(isDown: boolean, holder: number | Device): void {
    if (isDown) this.#holds.add(holder);
    else this.#holds.delete(holder);
    this.#passOnHold();
  }

  /** What is down now holds nothing until it is pressed again. */
  dropHolds(): void {
    this.#holds.clear();
    this.#passOnHold();
  }

  #passOnHold(): void {
    this.controls.controller.hold?.(this.#holds.size > 0);
  }

  release(): void {
    this.dropHolds();
    for (const pointer of this.#down.values()) this.pointerUp(pointer);
    this.push(0, 0);
  }
}
