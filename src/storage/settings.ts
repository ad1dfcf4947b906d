import * as v from 'valibot';
import { DEFAULT_KEYS, type KeyBindings } from '../core/devices';
import { NameSchema } from './names';
import {
  parseJson,
  readVersioned,
  shortText,
  Versioned,
  wholeNumber,
  type Flaw,
  type Reading,
} from './reading';
import type { Shelf, Trouble, WriteFailure } from './shelf';
import { withoutExcess } from './unknownFields';

const SETTINGS_VERSION = 1;
const SETTINGS_KEY = 'settings';
const MOST_DIFFICULTIES = 50;

export interface Settings {
  version: typeof SETTINGS_VERSION;
  name: string;
  /** The last difficulty chosen, by game. */
  difficulties: Record<string, string>;
  muted: boolean;
  mono: boolean;
  effectsVolume: number;
  cuesVolume: number;
  musicVolume: number;
  playsByEar: boolean;
  speed: number;
  waitForMe: boolean;
  oneSwitch: boolean;
  scanMilliseconds: number;
  calm: boolean;
  motion: 'system' | 'reduced' | 'full';
  keys: KeyBindings;
}

export const DEFAULT_SETTINGS: Settings = {
  version: SETTINGS_VERSION,
  name: '',
  difficulties: {},
  muted: false,
  mono: false,
  effectsVolume: 80,
  cuesVolume: 100,
  musicVolume: 40,
  playsByEar: false,
  speed: 100,
  waitForMe: false,
  oneSwitch: false,
  scanMilliseconds: 1500,
  calm: false,
  motion: 'system',
  keys: DEFAULT_KEYS,
};

const volume = wholeNumber(0, 100);
const key = v.object({ code: shortText(40), label: shortText(40) });

const SettingsSchema: v.GenericSchema<Settings> = v.looseObject({
  version: v.literal(SETTINGS_VERSION),
  name: NameSchema,
  difficulties: v.pipe(
    v.record(shortText(40), shortText(40)),
    // The latest stay, so that choosing one more never makes the record unreadable.
    v.transform((all) => Object.fromEntries(Object.entries(all).slice(-MOST_DIFFICULTIES))),
  ),
  muted: v.boolean(),
  mono: v.boolean(),
  effectsVolume: volume,
  cuesVolume: volume,
  musicVolume: volume,
  playsByEar: v.boolean(),
  speed: wholeNumber(10, 100),
  waitForMe: v.boolean(),
  oneSwitch: v.boolean(),
  scanMilliseconds: wholeNumber(500, 5000),
  calm: v.boolean(),
  motion: v.picklist(['system', 'reduced', 'full']),
  keys: v.object({
    left: key,
    right: key,
    up: key,
    down: key,
    press: key,
    pause: key,
    status: key,
    quit: key,
  }),
});

/** Missing settings take their defaults and unknown ones are kept, so adding one needs no new version. */
export function readSettings(data: unknown): Reading<Settings> {
  const filled = v.is(Versioned, data) ? { ...DEFAULT_SETTINGS, ...data } : data;
  return readVersioned(withoutExcess(filled, DEFAULT_SETTINGS), SETTINGS_VERSION, SettingsSchema);
}

/** Changes that cannot be stored, or would replace an unreadable record, last for this visit. */
export class SettingsStore {
  readonly #shelf: Shelf;
  #unstored: Partial<Settings> = {};
  #trouble: Trouble | null = null;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  load(): { settings: Settings; flaw: Flaw | undefined; trouble: Trouble | null } {
    const text = this.#shelf.read(SETTINGS_KEY);
    const reading: Reading<Settings> =
      text === null ? { value: DEFAULT_SETTINGS } : readSettings(parseJson(text));
    const stored = reading.flaw ? DEFAULT_SETTINGS : reading.value;
    return {
      settings: { ...stored, ...this.#unstored },
      flaw: reading.flaw,
      trouble: this.#trouble,
    };
  }

  /** Reads again first, so as not to undo another tab's changes. */
  change(changes: Partial<Settings>): WriteFailure | null {
    this.#unstored = { ...this.#unstored, ...changes };
    const { settings, flaw } = this.load();
    if (flaw) return flaw;
    this.#trouble = this.#shelf.write(SETTINGS_KEY, settings);
    if (!this.#trouble) this.#unstored = {};
    return this.#trouble;
  }

  discardDamaged(): void {
    if (this.load().flaw !== 'damaged') return;
    this.#shelf.remove(SETTINGS_KEY);
    this.change({});
  }
}
