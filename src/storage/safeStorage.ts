import type { ReadError } from './readRecord';

export const PREFIX = 'coin-drop-arcade:';

export type StorageError = 'blocked' | 'full';

/** Why a change lasts only for this visit: storage itself, or the record that it would replace. */
export type WriteFailure = StorageError | ReadError;

/** The product's own keys in a `Storage` that may throw at any touch. */
export class SafeStorage {
  readonly #open: () => Storage;
  isBlocked = false;

  constructor(open: () => Storage) {
    this.#open = open;
  }

  #attempt<Value>(work: (storage: Storage) => Value, fallback: Value): Value {
    try {
      return work(this.#open());
    } catch {
      this.isBlocked = true;
      return fallback;
    }
  }

  keys(startingWith = ''): string[] {
    const all = this.#attempt(
      (storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ''),
      [],
    );
    return all
      .filter((key) => key.startsWith(PREFIX + startingWith))
      .map((key) => key.slice(PREFIX.length));
  }

  read(key: string): string | null {
    return this.#attempt((storage) => storage.getItem(PREFIX + key), null);
  }

  /** Returns what stopped the write, if anything did. */
  write(key: string, value: unknown): StorageError | null {
    return this.writeText(key, JSON.stringify(value));
  }

  writeText(key: string, text: string): StorageError | null {
    try {
      this.#open().setItem(PREFIX + key, text);
      return null;
    } catch (error) {
      return error instanceof DOMException && /quota/i.test(error.name) ? 'full' : 'blocked';
    }
  }

  remove(key: string): void {
    this.#attempt((storage) => storage.removeItem(PREFIX + key), undefined);
  }
}
