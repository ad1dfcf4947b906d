import type { Cabinet } from '../core/cabinet';
import { guestOf, type SuspendedRun } from '../scores/run';
import { parseJson, type ReadError } from './readRecord';
import type { SafeStorage, StorageError } from './safeStorage';
import { readSuspended, recordOf } from './suspendedFormat';

const KEY = 'suspended:';

/**
 * The runs that can be carried on, under a key each. The tab that last wrote one holds it, so a
 * second tab takes a run over by writing it. What cannot be stored stays in memory.
 */
export class SuspendedStore {
  readonly #storage: SafeStorage;
  readonly #cabinets: readonly Cabinet[];
  /** It makes this tab's text differ from another's, even for the same run at the same tick. */
  readonly #tab: () => number;
  readonly #unstored = new Map<string, SuspendedRun>();
  readonly #readings = new Map<string, { text: string; record: SuspendedRun | ReadError }>();
  /** By id, what this tab left in storage. */
  readonly #written = new Map<string, string | null>();

  constructor(storage: SafeStorage, cabinets: readonly Cabinet[], tab: () => number) {
    this.#storage = storage;
    this.#cabinets = cabinets;
    this.#tab = tab;
  }

  /** The runs are the owner's. A party's turn is found by its id alone. */
  list(): { runs: SuspendedRun[]; readErrors: ReadError[] } {
    const ids = this.#storage.keys(KEY).map((key) => key.slice(KEY.length));
    const records = [...new Set([...ids, ...this.#unstored.keys()])].map((id) => this.find(id));
    return {
      runs: records.filter((record) => typeof record === 'object').filter((run) => !guestOf(run)),
      readErrors: records.filter((record) => typeof record === 'string'),
    };
  }

  find(id: string): SuspendedRun | ReadError | undefined {
    const text = this.#storage.read(KEY + id);
    if (text === null) return this.#unstored.get(id);
    const known = this.#readings.get(id);
    if (known?.text === text) return known.record;
    const reading = readSuspended(parseJson(text), this.#cabinets);
    const isMisfiled = !reading.readError && reading.value.id !== id;
    const record = reading.readError ?? (isMisfiled ? 'damaged' : reading.value);
    this.#readings.set(id, { text, record });
    return record;
  }

  /** Whether no other tab has carried the run on, or ended it, since this one wrote it. */
  holds(id: string): boolean {
    return this.#storage.read(KEY + id) === (this.#written.get(id) ?? null);
  }

  write(run: SuspendedRun): StorageError | null {
    const { id } = run;
    const text = JSON.stringify({ ...recordOf(run), tab: this.#tab() });
    const storageError = this.#storage.writeText(KEY + id, text);
    if (storageError) {
      // An earlier moment of the run would let a mistake be played again.
      this.#storage.remove(KEY + id);
      this.#unstored.set(id, run);
    } else this.#unstored.delete(id);
    const left = storageError ? this.#storage.read(KEY + id) : text;
    this.#written.set(id, left);
    if (left !== null) this.#readings.set(id, { text: left, record: run });
    return storageError;
  }

  remove(id: string): void {
    this.#storage.remove(KEY + id);
    for (const byId of [this.#unstored, this.#readings, this.#written]) byId.delete(id);
  }

  discardDamaged(): void {
    for (const id of this.#storage.keys(KEY).map((key) => key.slice(KEY.length)))
      if (this.find(id) === 'damaged') this.remove(id);
  }
}
