import type * as v from 'valibot';
import { parseJson, readVersioned, type ReadError, type ReadResult } from './readRecord';
import type { SafeStorage, WriteFailure } from './safeStorage';

export interface GrowingFormat<Value> {
  key: string;
  version: number;
  /** It keeps unknown fields, so that they survive being saved again. */
  schema: v.GenericSchema<unknown, Value>;
  empty: Value;
  join: (one: Value, other: Value) => Value;
}

interface Stored<Value> {
  text: string | null;
  /** With any fields that this version does not know, and without. Both are empty if it is unreadable. */
  record: Value;
  value: Value;
  readError: ReadError | undefined;
}

/**
 * A stored record that only grows, so each write joins it with what another tab has written. What
 * cannot be stored, or would replace an unreadable record, lasts for this visit.
 */
export class GrowingRecord<Value extends object> {
  readonly #storage: SafeStorage;
  readonly #format: GrowingFormat<Value>;
  /** What has yet to be stored. */
  #unstored: Value;
  /** The record is long and is often asked for, so each text is read once. */
  #last: Stored<Value> | undefined;

  constructor(storage: SafeStorage, format: GrowingFormat<Value>) {
    this.#storage = storage;
    this.#format = format;
    this.#unstored = format.empty;
  }

  get isStored(): boolean {
    return this.#storage.read(this.#format.key) !== null;
  }

  load(): { value: Value; readError: ReadError | undefined } {
    const { empty, join } = this.#format;
    const { value, readError } = this.#read();
    return { value: this.#unstored === empty ? value : join(value, this.#unstored), readError };
  }

  add(more: Value): WriteFailure | null {
    const format = this.#format;
    this.#unstored = format.join(this.#unstored, more);
    if (JSON.stringify(this.#unstored) === JSON.stringify(format.empty)) return null;
    const stored = this.#read();
    if (stored.readError) return stored.readError;
    const text = this.#textOf({ ...stored.record, ...format.join(stored.value, this.#unstored) });
    const storageError = text === stored.text ? null : this.#storage.writeText(format.key, text);
    if (!storageError) this.#unstored = format.empty;
    return storageError;
  }

  clear(): void {
    this.#unstored = this.#format.empty;
    if (!this.#read().readError) this.#storage.remove(this.#format.key);
  }

  discardDamaged(): void {
    if (this.#read().readError !== 'damaged') return;
    this.#storage.remove(this.#format.key);
    this.add(this.#format.empty);
  }

  /** Fields that are still empty are left out, which matters when storage is nearly full. */
  #textOf(value: Value): string {
    const { version, empty } = this.#format;
    const blanks = new Set(Object.entries(empty).map((field) => JSON.stringify(field)));
    const fields = Object.entries(value).filter((field) => !blanks.has(JSON.stringify(field)));
    return JSON.stringify({ version, ...Object.fromEntries(fields) });
  }

  #read(): Stored<Value> {
    const { key, version, schema, empty, join } = this.#format;
    const text = this.#storage.read(key);
    if (this.#last?.text === text) return this.#last;
    const reading: ReadResult<Value> =
      text === null ? { value: empty } : readVersioned(parseJson(text), version, schema);
    const record = reading.readError ? empty : reading.value;
    this.#last = { text, record, value: join(record, empty), readError: reading.readError };
    return this.#last;
  }
}
