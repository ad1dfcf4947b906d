import * as v from 'valibot';
import { isAssisted, type Assists } from '../core/playStyle';
import { DEFAULT_KEYS } from '../input/keyBindings';
import { NO_PROGRESS, type Progress } from '../career/progress';
import { NameSchema } from './names';
import { OutfitSchema } from './outfitFormat';
import { ProgressSchema } from './progressFormat';
import {
  parseJson,
  readVersioned,
  shortText,
  Versioned,
  wholeNumber,
  type ReadError,
  type ReadResult,
} from './readRecord';
import type { SafeStorage, StorageError, WriteFailure } from './safeStorage';
import { withoutExcess } from './unknownFields';

const SETTINGS_VERSION = 2;
const SETTINGS_KEY = 'settings';
const MOST_DIFFICULTIES = 50;

const volume = wholeNumber(0, 100);
const key = v.object({ code: shortText(40), label: shortText(40) });

export const ASSIST_FIELDS = {
  speed: wholeNumber(10, 100),
  waitForMe: v.boolean(),
  oneSwitch: v.boolean(),
  scanMilliseconds: wholeNumber(500, 5000),
  playsByEar: v.boolean(),
};

const KnownSettings = v.object({
  version: v.literal(SETTINGS_VERSION),
  name: NameSchema,
  /** The last difficulty chosen, by game. */
  difficulties: v.pipe(
    v.record(shortText(40), shortText(40)),
    // The latest stay, so that choosing one more never makes the record unreadable.
    v.transform((all) => Object.fromEntries(Object.entries(all).slice(-MOST_DIFFICULTIES))),
  ),
  /** Empty, to follow the browser. */
  language: shortText(40),
  muted: v.boolean(),
  mono: v.boolean(),
  effectsVolume: volume,
  cuesVolume: volume,
  musicVolume: volume,
  ...ASSIST_FIELDS,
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
  /** By slot. A prize that is unknown or not owned is kept, and not shown. */
  outfit: OutfitSchema,
  /** The way to keep scores past Safari's seven days is offered once. */
  hasSeenKeepingOffer: v.boolean(),
});

export type Settings = v.InferOutput<typeof KnownSettings>;

const SettingsSchema: v.GenericSchema<Settings> = v.looseObject(KnownSettings.entries);

export const DEFAULT_SETTINGS: Settings = {
  version: SETTINGS_VERSION,
  name: '',
  difficulties: {},
  language: '',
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
  outfit: {},
  hasSeenKeepingOffer: false,
};

/** Whether a run that began now would stop the clock for each choice. */
export function isUntimed({ waitForMe, oneSwitch }: Assists): boolean {
  return waitForMe || oneSwitch;
}

export function hasAssists(settings: Settings): boolean {
  return isAssisted({ speed: settings.speed, untimed: isUntimed(settings) });
}

const FirstVersion = v.looseObject({ version: v.literal(1) });

function upgrade(first: object): object {
  const kept = Object.entries(first).filter(([name]) => !(name in NO_PROGRESS));
  return { ...Object.fromEntries(kept), version: SETTINGS_VERSION };
}

/** Version 1 held the player's progress, which `readSettings` leaves out. */
export function progressInSettings(data: unknown): Progress {
  return v.parse(v.fallback(ProgressSchema, NO_PROGRESS), v.is(FirstVersion, data) ? data : {});
}

/** Missing settings take their defaults and unknown ones are kept, so adding one needs no new version. */
export function readSettings(data: unknown): ReadResult<Settings> {
  const current = v.is(FirstVersion, data) ? upgrade(data) : data;
  const filled = v.is(Versioned, current) ? { ...DEFAULT_SETTINGS, ...current } : current;
  return readVersioned(withoutExcess(filled, DEFAULT_SETTINGS), SETTINGS_VERSION, SettingsSchema);
}

/** Changes that cannot be stored, or would replace an unreadable record, last for this visit. */
export class SettingsStore {
  readonly #storage: SafeStorage;
  #unstored: Partial<Settings> = {};
  #storageError: StorageError | null = null;

  constructor(storage: SafeStorage) {
    this.#storage = storage;
  }

  load(): {
    settings: Settings;
    readError: ReadError | undefined;
    storageError: StorageError | null;
  } {
    const text = this.#storage.read(SETTINGS_KEY);
    const reading: ReadResult<Settings> =
      text === null ? { value: DEFAULT_SETTINGS } : readSettings(parseJson(text));
    const stored = reading.readError ? DEFAULT_SETTINGS : reading.value;
    return {
      settings: { ...stored, ...this.#unstored },
      readError: reading.readError,
      storageError: this.#storageError,
    };
  }

  get earlierProgress(): Progress {
    return progressInSettings(parseJson(this.#storage.read(SETTINGS_KEY) ?? ''));
  }

  /** Reads again first, so as not to undo another tab's changes. */
  change(changes: Partial<Settings>): WriteFailure | null {
    this.#unstored = { ...this.#unstored, ...changes };
    const { settings, readError } = this.load();
    if (readError) return readError;
    this.#storageError = this.#storage.write(SETTINGS_KEY, settings);
    if (!this.#storageError) this.#unstored = {};
    return this.#storageError;
  }

  discardDamaged(): void {
    if (this.load().readError !== 'damaged') return;
    this.#storage.remove(SETTINGS_KEY);
    this.change({});
  }
}
