// Moves as bytes, for storage and links.
import { HEADINGS } from './input';
import type { Move } from './recording';

const MOUSE_PRESS = 0;
const TOUCH_PRESS = 1;
const STEER = 2;
const ANSWER = 3;
/** A seat's button shares its type with steering, and is told from a heading by this bit. */
const BUTTON_BIT = 0x80;
const DOWN_BIT = 0x40;

/** Each move is a varint of the ticks since the last one and a two-bit type, then its figures. */
export function packMoves(moves: readonly Move[], afterTick = 0): Uint8Array {
  const bytes: number[] = [];
  let lastTick = afterTick;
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
  if (move.type === 'button') {
    const { seat, isDown, fraction } = move.button;
    return [STEER, BUTTON_BIT | (isDown ? DOWN_BIT : 0) | (seat << 4) | fraction];
  }
  const { column, row, fraction, touch } = move.press;
  const bits = (column << 14) | (row << 4) | fraction;
  return [touch ? TOUCH_PRESS : MOUSE_PRESS, bits >> 16, (bits >> 8) & 0xff, bits & 0xff];
}

/** Returns `null` unless the bytes are whole moves that fall within `ticks`, and name a seat only if the run `hasSeats`. */
export function unpackMoves(bytes: Uint8Array, ticks: number, hasSeats = false): Move[] | null {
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
      const bits = read();
      if (bits <= HEADINGS) moves.push({ tick, type: 'steer', steer: bits });
      else if (hasSeats && bits & BUTTON_BIT) {
        const button = {
          seat: (bits >> 4) & 3,
          isDown: (bits & DOWN_BIT) > 0,
          fraction: bits & 0xf,
        };
        moves.push({ tick, type: 'button', button });
      } else return null;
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
