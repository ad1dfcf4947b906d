import { HEADINGS } from './input';
import { ANSWER, STEER, TOUCH_PRESS } from './packMoves';
import type { Move } from './recording';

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
