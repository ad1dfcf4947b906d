/** In milliseconds. */
export interface FrameTiming {
  /** The main thread's work on it: script, layout and painting. */
  cost: number;
  /** Since the frame before. */
  interval: number;
}

const FRAME_AT_60_HZ = 1000 / 60;
/** Timing a frame has a cost of its own, so only one in so many is timed. */
export const TIMED_ONE_IN = 5;
/** Timings are judged this many at a time, which is a second's worth. */
const BATCH = 12;
/** A frame that costs more than this is about to be dropped. */
const HEAVY_COST = 0.85 * FRAME_AT_60_HZ;
/** One that costs less than this leaves room for all that was shed. */
const LIGHT_COST = 0.5 * FRAME_AT_60_HZ;
/** If one that costs less than this is late, something else is to blame. */
const TRIFLING_COST = 1;
/** The shares of a batch that must struggle for it to be strained, and may for it to be easy. */
const STRAINED_SHARE = 1 / 3;
const EASY_SHARE = 1 / 10;
/** It doubles each time, so that scenery does not keep coming and going. */
const FIRST_WAIT_BATCHES = 5;

/** How often the display asks for a frame, going by the quicker ones. More than 60 Hz is not needed. */
function periodOf(batch: readonly FrameTiming[]): number {
  const intervals = batch.map(({ interval }) => interval).toSorted((one, other) => one - other);
  return Math.max(FRAME_AT_60_HZ, intervals[Math.floor(batch.length / 4)] ?? 0);
}

/** Decides from the frames' timings when decoration is shed, and when it comes back. */
export class Governor {
  isShedding = false;
  #batch: FrameTiming[] = [];
  /** The shortest yet, since a device that misses every other frame looks like a slower display. */
  #period = Infinity;
  #easyBatches = 0;
  #batchesToWait = FIRST_WAIT_BATCHES;

  note(timing: FrameTiming): void {
    if (this.#batch.push(timing) < BATCH) return;
    this.#period = Math.min(this.#period, periodOf(this.#batch));
    if (this.isShedding) this.#considerRestoring();
    else this.isShedding = this.#shareStruggling(HEAVY_COST) >= STRAINED_SHARE;
    this.#batch = [];
  }

  #considerRestoring(): void {
    const isEasy = this.#shareStruggling(LIGHT_COST) <= EASY_SHARE;
    this.#easyBatches = isEasy ? this.#easyBatches + 1 : 0;
    if (this.#easyBatches < this.#batchesToWait) return;
    this.isShedding = false;
    this.#easyBatches = 0;
    this.#batchesToWait *= 2;
  }

  #shareStruggling(mostCost: number): number {
    const late = 1.5 * this.#period;
    const struggling = this.#batch.filter(
      ({ cost, interval }) => cost > mostCost || (interval > late && cost > TRIFLING_COST),
    );
    return struggling.length / BATCH;
  }
}
