// Recordings as they are stored.
import { packMoves, unpackMoves } from '../core/moves';
import {
  hasTooManyPresses,
  MOST_TICKS,
  type PackedReplay,
  type Recording,
} from '../core/recording';
import { fromBase64, toBase64 } from './base64';
import { MOST_MOVE_BYTES } from './runFormat';

/** Packs a recording as it grows. Each call costs only the moves since the last, however long the run. */
export class ReplayPacker {
  #movesPacked = 0;
  #text = '';
  /** Base64 takes three bytes at a time, so up to two wait for the next. */
  #leftOver: number[] = [];

  /** Past the limits of a replay, it gives none. */
  pack({ ticks, moves }: Recording): PackedReplay | undefined {
    const added = packMoves(moves.slice(this.#movesPacked), moves[this.#movesPacked - 1]?.tick);
    const bytes = [...this.#leftOver, ...added];
    this.#movesPacked = moves.length;
    this.#leftOver = bytes.splice(bytes.length - (bytes.length % 3));
    this.#text += toBase64(Uint8Array.from(bytes));
    const text = this.#text + toBase64(Uint8Array.from(this.#leftOver));
    const fits = ticks <= MOST_TICKS && text.length <= (MOST_MOVE_BYTES * 4) / 3;
    return fits ? { ticks, moves: text } : undefined;
  }
}

export function packReplay(recording: Recording): PackedReplay | undefined {
  return hasTooManyPresses(recording.moves) ? undefined : new ReplayPacker().pack(recording);
}

/** A run to continue is checked, given a head start and opened, and all three need its moves. */
const unpacked = new WeakMap<PackedReplay, Recording>();

/** A run's moves, if it kept them and they can be read. */
export function recordingOf(
  { replay }: { replay?: PackedReplay },
  hasSeats = false,
): Recording | null {
  if (!replay) return null;
  if (!unpacked.has(replay)) {
    const moves = unpackMoves(fromBase64(replay.moves), replay.ticks, hasSeats);
    if (moves && !hasTooManyPresses(moves)) unpacked.set(replay, { ticks: replay.ticks, moves });
  }
  return unpacked.get(replay) ?? null;
}
