import { IDLE, STOP, steering, type Input, type Press, type SeatButton } from './input';
import { ticksIn } from './time';

/** Two hours. A longer run keeps its score but not its replay. */
export const MOST_TICKS = ticksIn(2 * 60 * 60);

/** More than ten fingers can make at the slowest speed, yet few enough to replay smoothly. */
export const MOST_PRESSES_AT_ONCE = 64;
export const MOST_PRESSES_SUSTAINED = 4;

export type Move =
  | { tick: number; type: 'press'; press: Press }
  | { tick: number; type: 'steer'; steer: number }
  | { tick: number; type: 'answer'; answer: number }
  | { tick: number; type: 'button'; button: SeatButton };

/** With its `Setup`, all that is needed to play a run again. */
export interface Recording {
  ticks: number;
  moves: readonly Move[];
}

/** A recording as it is stored, with its moves in base64url. */
export interface PackedReplay {
  ticks: number;
  moves: string;
}

/** A token bucket: it holds the most presses at once, and refills at the sustained rate a tick. */
export class PressLimiter {
  #left = MOST_PRESSES_AT_ONCE;

  wait(ticks: number): void {
    this.#left = Math.min(MOST_PRESSES_AT_ONCE, this.#left + ticks * MOST_PRESSES_SUSTAINED);
  }

  /** Counts one press, unless it is one too many. */
  admit(): boolean {
    if (this.#left === 0) return false;
    this.#left--;
    return true;
  }
}

export function hasTooManyPresses(moves: readonly Move[]): boolean {
  const limiter = new PressLimiter();
  return moves.some(({ tick, type }, index) => {
    limiter.wait(tick - (moves[index - 1]?.tick ?? 0));
    return (type === 'press' || type === 'button') && !limiter.admit();
  });
}

export class Recorder {
  readonly #moves: Move[] = [];
  #ticks = 0;
  #steer = STOP;

  /** Takes the input of each tick in turn, and keeps only what changed. */
  add({ presses, steer, answer, buttons = [] }: Input): void {
    const tick = this.#ticks++;
    for (const press of presses) this.#moves.push({ tick, type: 'press', press });
    for (const button of buttons) this.#moves.push({ tick, type: 'button', button });
    if (steer !== this.#steer) this.#moves.push({ tick, type: 'steer', steer });
    if (answer !== 0) this.#moves.push({ tick, type: 'answer', answer });
    this.#steer = steer;
  }

  get recording(): Recording {
    return { ticks: this.#ticks, moves: [...this.#moves] };
  }
}

/** Gives a recording back tick by tick, from any tick. */
export class Tape {
  readonly #moves: readonly Move[];
  readonly #steers: readonly Extract<Move, { type: 'steer' }>[];
  #tick = 0;
  #next = 0;
  #steer = STOP;

  constructor({ moves }: Recording) {
    this.#moves = moves;
    this.#steers = moves.filter((move) => move.type === 'steer');
  }

  inputAt(tick: number): Input {
    if (tick !== this.#tick) this.#windTo(tick);
    this.#tick = tick + 1;
    if (this.#moves[this.#next]?.tick !== tick) return steering(this.#steer);

    const presses: Press[] = [];
    const buttons: SeatButton[] = [];
    let { answer } = IDLE;
    for (
      let move = this.#moves[this.#next];
      move?.tick === tick;
      move = this.#moves[++this.#next]
    ) {
      if (move.type === 'press') presses.push(move.press);
      else if (move.type === 'button') buttons.push(move.button);
      else if (move.type === 'steer') this.#steer = move.steer;
      else answer = move.answer;
    }
    return { presses, steer: this.#steer, answer, ...(buttons.length > 0 && { buttons }) };
  }

  #windTo(tick: number): void {
    const moves = this.#moves;
    while ((moves[this.#next - 1]?.tick ?? -1) >= tick) this.#next--;
    while ((moves[this.#next]?.tick ?? Infinity) < tick) this.#next++;
    this.#steer = this.#steers.findLast((move) => move.tick < tick)?.steer ?? STOP;
  }
}
