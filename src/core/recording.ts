import { HEADINGS, IDLE, STOP, steering, type Input, type Press } from './input';
import { ticksIn } from './time';

/** Two hours. A longer run keeps its score but not its replay. */
export const MOST_TICKS = ticksIn(2 * 60 * 60);

/** More than ten fingers can make at the slowest speed, yet few enough to replay smoothly. */
export const MOST_PRESSES_AT_ONCE = 64;
export const MOST_PRESSES_SUSTAINED = 4;

export type Move =
  | { tick: number; type: 'press'; press: Press }
  | { tick: number; type: 'steer'; steer: number }
  | { tick: number; type: 'answer'; answer: number };

/** With its `Setup`, all that is needed to play a run again. */
export interface Recording {
  ticks: number;
  moves: readonly Move[];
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
    return type === 'press' && !limiter.admit();
  });
}

export class Recorder {
  readonly #moves: Move[] = [];
  #ticks = 0;
  #steer = STOP;

  /** Takes the input of each tick in turn, and keeps only what changed. */
  add({ presses, steer, answer }: Input): void {
    const tick = this.#ticks++;
    for (const press of presses) this.#moves.push({ tick, type: 'press', press });
    if (steer !== this.#steer) this.#moves.push({ tick, type: 'steer', steer });
    if (answer !== 0) this.#moves.push({ tick, type: 'answer', answer });
    this.#steer = steer;
  }

  get recording(): Recording {
    return { ticks: this.#ticks, moves: [...this.#moves] };
  }
}

/** Gives a recording back tick by tick. Asking for tick 0 rewinds it. */
export class Tape {
  readonly #moves: readonly Move[];
  #next = 0;
  #steer = STOP;

  constructor(recording: Recording) {
    this.#moves = recording.moves;
  }

  inputAt(tick: number): Input {
    if (tick === 0) {
      this.#next = 0;
      this.#steer = STOP;
    }
    if (this.#moves[this.#next]?.tick !== tick) return steering(this.#steer);

    const presses: Press[] = [];
    let { answer } = IDLE;
    for (
      let move = this.#moves[this.#next];
      move?.tick === tick;
      move = this.#moves[++this.#next]
    ) {
      if (move.type === 'press') presses.push(move.press);
      else if (move.type === 'steer') this.#steer = move.steer;
      else answer = move.answer;
    }
    return { presses, steer: this.#steer, answer };
  }
}

const MOUSE_PRESS = 0;
const TOUCH_PRESS = 1;
const STEER = 2;
const ANSWER = 3;

/** Each move is a varint of the ticks since the last one and a two-bit type, then its figures. */
export function packMoves(moves: readonly Move[]): Uint8Array {
  const bytes: number[] = [];
  let lastTick = 0;
  for (const move of moves) {
    const [type, ...figures] = figuresOf(move);
    let head = (move.tick - lastTick) * 4 + type;
    for (; head >= 0x80; head >>>= 7) bytes.push((head & 0x7f) | 0x80);
    bytes.push(head, ...figures);
    lastTick = move.tick;
  }
  return Uint8Array.from(bytes);
}

function figuresOf(move: Move): [type: number, ...figures: number[]] {
  if (move.type === 'steer') return [STEER, move.steer];
  if (move.type === 'answer') return [ANSWER, move.answer];
  const { column, row, fraction, touch } = move.press;
  const bits = (column << 14) | (row << 4) | fraction;
  return [touch ? TOUCH_PRESS : MOUSE_PRESS, bits >> 16, (bits >> 8) & 0xff, bits & 0xff];
}

/** Returns `null` unless the bytes are whole moves that fall within `ticks`. */
export function unpackMoves(bytes: Uint8Array, ticks: number): Move[] | null {
  const moves: Move[] = [];
  let offset = 0;
  let tick = 0;
  const read = (): number => bytes[offset++] ?? 0;

  while (offset < bytes.length) {
    let head = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      if (shift > 21) return null;
      byte = read();
      head |= (byte & 0x7f) << shift;
    }
    tick += head >> 2;
    const type = head & 3;
    if (type === STEER) {
      const steer = read();
      if (steer > HEADINGS) return null;
      moves.push({ tick, type: 'steer', steer });
    } else if (type === ANSWER) {
      moves.push({ tick, type: 'answer', answer: read() });
    } else {
      const bits = (read() << 16) | (read() << 8) | read();
      const [column, row, fraction] = [bits >> 14, (bits >> 4) & 0x3ff, bits & 0xf];
      const touch = type === TOUCH_PRESS;
      moves.push({ tick, type: 'press', press: { column, row, fraction, touch } });
    }
  }
  return offset === bytes.length && (moves.length === 0 || tick < ticks) ? moves : null;
}
