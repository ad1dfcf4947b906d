import type { GameInfo } from '../core/info';
import { dayOf } from './daily';
import { worthKeeping } from './pruning';
import { parseJson, type Flaw } from './reading';
import { byAge, fitRun, readRun, type SavedRun } from './savedRun';
import type { Shelf, Trouble } from './shelf';

const RUN_KEY = 'run:';

export interface RunList {
  runs: readonly SavedRun[];
  /** One entry for each stored record that was skipped. */
  flaws: readonly Flaw[];
  /** Why some runs exist only in memory. */
  trouble: Trouble | null;
}

/** One key a run, so tabs never write over each other. What cannot be stored stays in memory. */
export class RunStore {
  readonly #shelf: Shelf;
  readonly #games: readonly GameInfo[];
  readonly #unstored = new Map<string, SavedRun>();
  #keys = new Map<string, string>();
  #flawed = new Map<string, Flaw>();
  #trouble: Trouble | null = null;

  constructor(shelf: Shelf, games: readonly GameInfo[]) {
    this.#shelf = shelf;
    this.#games = games;
  }

  list(): RunList {
    const runs = new Map<string, SavedRun>();
    this.#keys = new Map();
    this.#flawed = new Map();
    for (const key of this.#shelf.keys(RUN_KEY)) {
      const text = this.#shelf.read(key);
      if (text === null) continue;
      const reading = readRun(parseJson(text), this.#games);
      if (reading.flaw) {
        this.#flawed.set(key, reading.flaw);
      } else {
        runs.set(reading.value.id, reading.value);
        this.#keys.set(reading.value.id, key);
      }
    }
    for (const [id, run] of this.#unstored) runs.set(id, run);
    return {
      runs: [...runs.values()].toSorted(byAge),
      flaws: [...this.#flawed.values()],
      trouble: this.#shelf.isBlocked ? 'blocked' : this.#trouble,
    };
  }

  /** Adds or replaces a run, prunes, and tries again whatever could not be stored before. */
  save(played: SavedRun): void {
    const run = fitRun(played);
    this.#unstored.set(run.id, run);
    const { runs } = this.list();
    const today = run.daily?.day ?? dayOf(run.playedAt);
    const { kept, ranked } = worthKeeping(runs, this.#games, today);
    kept.add(run);
    for (const other of runs) if (!kept.has(other)) this.#remove(other);

    // A run that is unfinished may be in play in another tab, which alone may write it.
    const spares = [...kept].filter(
      ({ id, replay, result }) =>
        replay && result.outcome !== 'unfinished' && !this.#unstored.has(id),
    );
    const unrankedSpares = spares.filter((spare) => !ranked.has(spare)).toSorted(byAge);
    const rankedSpares = spares.filter((spare) => ranked.has(spare)).toSorted(byAge);
    this.#trouble = null;
    for (const waiting of this.#unstored.values()) {
      // A score matters more than any replay, and a ranked replay more than an unranked one.
      let trouble = this.#squeezeIn(waiting, unrankedSpares);
      if (trouble && ranked.has(waiting)) trouble = this.#squeezeIn(waiting, rankedSpares);
      if (trouble) trouble = this.#squeezeIn({ ...waiting, replay: undefined }, rankedSpares);
      if (trouble) this.#trouble = trouble;
      else this.#unstored.delete(waiting.id);
    }
  }

  /** While storage is full, drops the replays of `spares` one by one. */
  #squeezeIn(run: SavedRun, spares: SavedRun[]): Trouble | null {
    for (;;) {
      const trouble = this.#write(run);
      const spare = trouble === 'full' ? spares.shift() : undefined;
      if (!spare) return trouble;
      this.#write({ ...spare, replay: undefined });
    }
  }

  /** Stores all of the runs, or leaves storage as it was and says why. */
  saveAllOrNone(runs: readonly SavedRun[]): Trouble | null {
    const before = new Map(this.list().runs.map((run) => [run.id, run]));
    for (const [index, run] of runs.entries()) {
      const trouble = this.#write(run);
      if (!trouble) continue;
      for (const written of runs.slice(0, index).toReversed()) {
        const old = before.get(written.id);
        if (old) this.#write(old);
        else this.#remove(written);
      }
      return trouble;
    }
    for (const { id } of runs) this.#unstored.delete(id);
    return null;
  }

  /** Removes every run that this version can read. */
  clear(): void {
    for (const run of this.list().runs) this.#remove(run);
    this.#trouble = null;
  }

  /** Only ever at the player's request. Newer records stay, for the version that can read them. */
  discardDamaged(): void {
    this.list();
    for (const [key, flaw] of this.#flawed) if (flaw === 'damaged') this.#shelf.remove(key);
  }

  #keyOf({ id }: SavedRun): string {
    let key = this.#keys.get(id) ?? RUN_KEY + id;
    // A good copy from a backup goes beside a damaged one, not over it.
    while (this.#flawed.has(key)) key += '+';
    return key;
  }

  #write(run: SavedRun): Trouble | null {
    return this.#shelf.write(this.#keyOf(run), run);
  }

  #remove(run: SavedRun): void {
    this.#shelf.remove(this.#keyOf(run));
    this.#unstored.delete(run.id);
  }
}
