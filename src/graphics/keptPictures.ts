import type { BakedSprite } from '../core/view';

/** A picture is worth baking once it has been asked for in this many frames. */
const FRAMES_TO_BAKE = 6;
/** One that goes unasked for between two sweeps is let go. */
const FRAMES_BETWEEN_SWEEPS = 90;
/** About 16 MB. */
const MOST_PIXELS = 4_000_000;

interface Entry {
  frames: number;
  lastFrame: number;
  baked?: BakedSprite;
}

const pixelsOf = ({ halfWidth, halfHeight }: BakedSprite): number => 4 * halfWidth * halfHeight;

/** Bitmaps of the poses and shapes that keep being drawn alike, since a copy is several times quicker. */
export class KeptPictures {
  readonly #entries = new Map<unknown, Map<string, Entry>>();
  #frame = 0;
  #lastBaked = -1;
  #pixels = 0;

  /** The picture of `subject` that `key` describes, if it is kept by now. One is baked a frame at most. */
  find(subject: unknown, key: string, bake: () => BakedSprite): BakedSprite | undefined {
    let entries = this.#entries.get(subject);
    if (!entries) this.#entries.set(subject, (entries = new Map<string, Entry>()));
    let entry = entries.get(key);
    if (!entry) entries.set(key, (entry = { frames: 0, lastFrame: -1 }));
    if (entry.lastFrame < this.#frame) entry.frames++;
    entry.lastFrame = this.#frame;
    const hasRoom = this.#lastBaked < this.#frame && this.#pixels < MOST_PIXELS;
    if (!entry.baked && entry.frames >= FRAMES_TO_BAKE && hasRoom) {
      entry.baked = bake();
      this.#lastBaked = this.#frame;
      this.#pixels += pixelsOf(entry.baked);
    }
    return entry.baked;
  }

  beginFrame(): void {
    if (++this.#frame % FRAMES_BETWEEN_SWEEPS === 0)
      this.#dropOlderThan(this.#frame - FRAMES_BETWEEN_SWEEPS);
  }

  #dropOlderThan(frame: number): void {
    for (const [subject, entries] of this.#entries) {
      for (const [key, { lastFrame, baked }] of entries) {
        if (lastFrame >= frame) continue;
        entries.delete(key);
        if (!baked) continue;
        this.#pixels -= pixelsOf(baked);
        for (const bitmap of baked.bitmaps) bitmap.close();
      }
      if (entries.size === 0) this.#entries.delete(subject);
    }
  }

  dispose(): void {
    this.#dropOlderThan(Infinity);
  }
}
