import type { Cabinet } from '../core/cabinet';
import { byAge, withoutReplays, type SavedRun } from '../scores/savedRun';
import { worthKeeping } from './pruning';
import { parseJson, type ReadError } from './readRecord';
import { fitRun, readRun } from './runFormat';
import type { SafeStorage, StorageError } from './safeStorage';

const RUN_KEY = 'run:';

export interface RunList {
  runs: readonly SavedRun[];
  /** One entry for each stored record that was skipped. */
  readErrors: readonly ReadError[];
  /** Why some runs exist only in memory. */
  storageError: StorageError | null;
  /** How many have gone to make room during this visit. */
  replaysDropped: number;
}

/** One key a run, so tabs never write over each other. What cannot be stored stays in memory. */
export class RunStore {
  readonly #storage: SafeStorage;
  readonly #cabinets: readonly Cabinet[];
  readonly #unstored = new Map<string, SavedRun>();
  /** What each key held when it was last read or written. */
  readonly #records = new Map<string, SavedRun | ReadError>();
  readonly #withoutReplay = new Set<string>();
  #storageError: StorageError | null = null;

  constructor(storage: SafeStorage, cabinets: readonly Cabinet[]) {
    this.#storage = storage;
    this.#cabinets = cabinets;
  }

  /** Another tab has changed this key, or any key, so it must be read again. */
  forget(key?: string): void {
    if (key === undefined) this.#records.clear();
    else this.#records.delete(key);
  }

  /** Reads only the records that are new, or were forgotten. */
  list(): RunList {
    const keys = new Set(this.#storage.keys(RUN_KEY));
    for (const key of this.#records.keys()) if (!keys.has(key)) this.#records.delete(key);
    for (const key of keys) if (!this.#records.has(key)) this.#read(key);
    const records = [...this.#records.values()];
    const stored = records.filter((record) => typeof record !== 'string');
    const runs = new Map([...stored, ...this.#unstored.values()].map((run) => [run.id, run]));
    return {
      runs: [...runs.values()].toSorted(byAge),
      readErrors: records.filter((record) => typeof record === 'string'),
      storageError: this.#storage.isBlocked ? 'blocked' : this.#storageError,
      replaysDropped: this.#withoutReplay.size,
    };
  }

  /** Adds or replaces a run, prunes, and tries again whatever could not be stored before. */
  save(played: SavedRun, today: number): void {
    const run = fitRun(played);
    this.#unstored.set(run.id, run);
    const { runs } = this.list();
    const { kept, ranked } = worthKeeping(runs, this.#cabinets, today);
    kept.add(run);
    for (const other of runs) if (!kept.has(other)) this.#remove(other);

    const spares = this.#spares(kept);
    const unrankedSpares = spares.filter((spare) => !ranked.has(spare));
    const rankedSpares = spares.filter((spare) => ranked.has(spare));
    this.#storageError = null;
    for (const waiting of this.#unstored.values()) {
      // A score matters more than any replay, and a ranked replay more than an unranked one.
      let storageError = this.#squeezeIn(waiting, unrankedSpares);
      if (storageError && ranked.has(waiting))
        storageError = this.#squeezeIn(waiting, rankedSpares);
      const losesReplay = storageError !== null && waiting.replay !== undefined;
      if (storageError) storageError = this.#squeezeIn(withoutReplays(waiting), rankedSpares);
      if (storageError) this.#storageError = storageError;
      else this.#unstored.delete(waiting.id);
      if (losesReplay && !storageError) this.#withoutReplay.add(waiting.id);
      else this.#withoutReplay.delete(waiting.id);
    }
  }

  /** The stored runs that could do without their replays, oldest first. */
  #spares(runs: Iterable<SavedRun>): SavedRun[] {
    // A run that is unfinished may be in play in another tab, which alone may write it.
    const isSpare = ({ id, replay, result }: SavedRun): boolean =>
      replay !== undefined && result.outcome !== 'unfinished' && !this.#unstored.has(id);
    return [...runs].filter(isSpare).toSorted(byAge);
  }

  /** Makes a little room, by preference from a run that holds no place. False if it could not. */
  dropAReplay(today: number): boolean {
    const { runs } = this.list();
    const { ranked } = worthKeeping(runs, this.#cabinets, today);
    const spares = this.#spares(runs);
    const spare = spares.find((one) => !ranked.has(one)) ?? spares[0];
    return spare !== undefined && this.#dropReplay(spare);
  }

  #dropReplay(run: SavedRun): boolean {
    this.#withoutReplay.add(run.id);
    return this.#write(withoutReplays(run)) === null;
  }

  /** While storage is full, drops the replays of `spares` one by one. */
  #squeezeIn(run: SavedRun, spares: SavedRun[]): StorageError | null {
    for (;;) {
      const storageError = this.#write(run);
      const spare = storageError === 'full' ? spares.shift() : undefined;
      if (!spare) return storageError;
      this.#dropReplay(spare);
    }
  }

  /** Stores all of the runs, or leaves storage as it was and says why. */
  saveAllOrNone(runs: readonly SavedRun[]): StorageError | null {
    this.forget();
    const before = new Map(this.list().runs.map((run) => [run.id, run]));
    for (const [index, run] of runs.entries()) {
      const storageError = this.#write(run);
      if (!storageError) continue;
      for (const written of runs.slice(0, index).toReversed()) {
        const old = before.get(written.id);
        if (old) this.#write(old);
        else this.#remove(written);
      }
      return storageError;
    }
    for (const { id } of runs) this.#unstored.delete(id);
    return null;
  }

  /** Removes every run that this version can read. */
  clear(): void {
    for (const run of this.list().runs) this.#remove(run);
    this.#withoutReplay.clear();
    this.#storageError = null;
  }

  /** Only ever at the player's request. Newer records stay, for the version that can read them. */
  discardDamaged(): void {
    this.forget();
    this.list();
    for (const [key, record] of this.#records) if (record === 'damaged') this.#storage.remove(key);
  }

  #keyOf({ id }: SavedRun): string {
    for (const [key, record] of this.#records) {
      if (typeof record !== 'string' && record.id === id) return key;
    }
    let key = RUN_KEY + id;
    // A good copy from a backup goes beside a damaged one, not over it.
    while (this.#records.has(key)) key += '+';
    return key;
  }

  #read(key: string): void {
    const text = this.#storage.read(key);
    if (text === null) return;
    const reading = readRun(parseJson(text), this.#cabinets);
    this.#records.set(key, reading.readError ?? reading.value);
  }

  #write(run: SavedRun): StorageError | null {
    const key = this.#keyOf(run);
    const storageError = this.#storage.write(key, run);
    if (!storageError) this.#read(key);
    return storageError;
  }

  #remove(run: SavedRun): void {
    const key = this.#keyOf(run);
    this.#storage.remove(key);
    this.#records.delete(key);
    this.#unstored.delete(run.id);
  }
}
