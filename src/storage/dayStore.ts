import * as v from 'valibot';
import { countDays, DaysSchema, joinDays, type Days } from './days';
import { parseJson, readVersioned, type Flaw, type Reading } from './reading';
import type { Shelf, WriteFailure } from './shelf';

const DAYS_VERSION = 1;
const DAYS_KEY = 'days';

interface DaysRecord {
  version: typeof DAYS_VERSION;
  games: Days;
}

const RecordSchema: v.GenericSchema<DaysRecord> = v.looseObject({
  version: v.literal(DAYS_VERSION),
  games: DaysSchema,
});

/** Days that cannot be stored, or would replace an unreadable record, last for this visit. */
export class DayStore {
  readonly #shelf: Shelf;
  #unstored: Days = {};

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  get hasRecord(): boolean {
    return this.#shelf.read(DAYS_KEY) !== null;
  }

  load(): { days: Days; flaw: Flaw | undefined } {
    const reading = this.#read();
    const stored = reading.flaw ? {} : reading.value.games;
    return { days: joinDays([stored, this.#unstored]), flaw: reading.flaw };
  }

  /** Reads again first, so as not to lose another tab's days. */
  add(days: Days): WriteFailure | null {
    this.#unstored = joinDays([this.#unstored, days]);
    if (countDays(this.#unstored) === 0) return null;
    const reading = this.#read();
    if (reading.flaw) return reading.flaw;
    const games = joinDays([reading.value.games, this.#unstored]);
    const trouble = this.#shelf.write(DAYS_KEY, { ...reading.value, games });
    if (!trouble) this.#unstored = {};
    return trouble;
  }

  clear(): void {
    this.#unstored = {};
    if (!this.#read().flaw) this.#shelf.remove(DAYS_KEY);
  }

  discardDamaged(): void {
    if (this.#read().flaw !== 'damaged') return;
    this.#shelf.remove(DAYS_KEY);
    this.add({});
  }

  #read(): Reading<DaysRecord> {
    const text = this.#shelf.read(DAYS_KEY);
    return text === null
      ? { value: { version: DAYS_VERSION, games: {} } }
      : readVersioned(parseJson(text), DAYS_VERSION, RecordSchema);
  }
}
