import type { Choice } from '../../core/game';
import { IDLE, type Input } from '../../core/input';

const NONE: readonly Choice[] = [];

/** Questions come no faster than this, so that each move is seen and heard. */
const SECONDS_BETWEEN_OFFERS = 0.35;

/** The choices that the clock has stopped for, and the input of the one that was made. */
export class Decisions {
  #open = NONE;
  #chosen = IDLE;
  #ticksToHold = 0;
  #secondsToWait = 0;

  get isOpen(): boolean {
    return this.#open.length > 0;
  }

  get isHolding(): boolean {
    return this.#ticksToHold > 0;
  }

  get offered(): readonly Choice[] {
    return this.#secondsToWait > 0 ? NONE : this.#open;
  }

  wait(seconds: number): void {
    this.#secondsToWait -= seconds;
  }

  open(choices: readonly Choice[]): void {
    if (choices.length > 0) this.#open = choices;
  }

  choose(index: number): boolean {
    const choice = this.offered[index];
    if (!choice) return false;
    this.#open = NONE;
    this.#chosen = choice.input;
    this.#ticksToHold = choice.ticks;
    // A shop stays as it was, so its next press need not wait.
    this.#secondsToWait = choice.ware ? 0 : SECONDS_BETWEEN_OFFERS;
    return true;
  }

  letGo(): void {
    this.#ticksToHold = 0;
  }

  takeInput(): Input {
    this.#ticksToHold--;
    return this.#chosen;
  }
}
