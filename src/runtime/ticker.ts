import { FRACTIONS } from '../core/input';
import { TICKS_PER_SECOND } from '../core/time';

/** Keeps rounding from making a 60 Hz frame fall just short of its tick. */
const SLACK = 1e-6;

/** Turns the seconds that frames take into whole ticks, and what is left over. */
export class Ticker {
  #owed = 0;

  add(seconds: number): void {
    this.#owed += seconds * TICKS_PER_SECOND;
  }

  takeTick(): boolean {
    if (this.#owed < 1 - SLACK) return false;
    this.#owed = Math.max(0, this.#owed - 1);
    return true;
  }

  clear(): void {
    this.#owed = 0;
  }

  /** In the steps that a press records, so that what is drawn is exactly what is judged. */
  get fraction(): number {
    return Math.floor(this.#owed * FRACTIONS) / FRACTIONS;
  }
}
