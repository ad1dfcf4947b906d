import * as v from 'valibot';
import { countDays, joinDays, LAST_DAY, MOST_SPANS, type Days } from '../scores/days';
import {
  parseJson,
  readVersioned,
  wholeNumber,
  type ReadError,
  type ReadResult,
} from './readRecord';
import type { SafeStorage, WriteFailure } from './safeStorage';

const DAYS_VERSION = 1;
const DAYS_KEY = 'days';

interface DaysRecord {
  version: typeof DAYS_VERSION;
  games: Days;
}

const dayNumber = wholeNumber(0, LAST_DAY);

export const DaysSchema: v.GenericSchema<Days> = v.record(
  v.pipe(v.string(), v.maxLength(40)),
  v.pipe(
    v.array(
      v.pipe(
        v.strictTuple([dayNumber, dayNumber]),
        v.check(([first, last]) => first <= last),
      ),
    ),
    v.maxLength(MOST_SPANS),
  ),
);

const RecordSchema: v.GenericSchema<DaysRecord> = v.looseObject({
  version: v.literal(DAYS_VERSION),
  games: DaysSchema,
});

/** Days that cannot be stored, or would replace an unreadable record, last for this visit. */
export class DayStore {
  readonly #storage: SafeStorage;
  #unstored: Days = {};

  constructor(storage: SafeStorage) {
    this.#storage = storage;
  }

  get hasRecord(): boolean {
    return this.#storage.read(DAYS_KEY) !== null;
  }

  load(): { days: Days; readError: ReadError | undefined } {
    const reading = this.#read();
    const stored = reading.readError ? {} : reading.value.games;
    return { days: joinDays([stored, this.#unstored]), readError: reading.readError };
  }

  /** Reads again first, so as not to lose another tab's days. */
  add(days: Days): WriteFailure | null {
    this.#unstored = joinDays([this.#unstored, days]);
    if (countDays(this.#unstored) === 0) return null;
    const reading = this.#read();
    if (reading.readError) return reading.readError;
    const games = joinDays([reading.value.games, this.#unstored]);
    const storageError = this.#storage.write(DAYS_KEY, { ...reading.value, games });
    if (!storageError) this.#unstored = {};
    return storageError;
  }

  clear(): void {
    this.#unstored = {};
    if (!this.#read().readError) this.#storage.remove(DAYS_KEY);
  }

  discardDamaged(): void {
    if (this.#read().readError !== 'damaged') return;
    this.#storage.remove(DAYS_KEY);
    this.add({});
  }

  #read(): ReadResult<DaysRecord> {
    const text = this.#storage.read(DAYS_KEY);
    return text === null
      ? { value: { version: DAYS_VERSION, games: {} } }
      : readVersioned(parseJson(text), DAYS_VERSION, RecordSchema);
  }
}
