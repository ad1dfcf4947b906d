import { joinProgress, NO_PROGRESS, type Progress } from '../career/progress';
import { GrowingRecord } from './growingRecord';
import { PROGRESS_FORMAT } from './progressFormat';
import { PREFIX, type SafeStorage, type StorageError, type WriteFailure } from './safeStorage';

/** The record of progress, which is given more care than any other. */
export class ProgressStore extends GrowingRecord<Progress> {
  /** What stopped the last write. */
  storageError: StorageError | null = null;
  readonly #makeRoom: () => boolean;
  /** All that this tab has added, since another tab's write at the same moment may have missed it. */
  #own = NO_PROGRESS;

  /** `makeRoom` frees a little storage, or says that it cannot. */
  constructor(storage: SafeStorage, makeRoom: () => boolean) {
    super(storage, PROGRESS_FORMAT);
    this.#makeRoom = makeRoom;
  }

  override add(more: Partial<Progress>): WriteFailure | null {
    this.#own = joinProgress(this.#own, more);
    let failure = super.add(this.#own);
    while (failure === 'full' && this.#makeRoom()) failure = super.add(this.#own);
    this.storageError = failure === 'full' || failure === 'blocked' ? failure : null;
    return failure;
  }

  /** Another tab has written this key. */
  makeGood(key: string | null | undefined): void {
    if (key === PREFIX + PROGRESS_FORMAT.key) this.add({});
  }
}
