import type { StateCreator } from 'zustand';
import { cabinets } from '../games/catalogue';
import { daysClaimedBy, daysOwedTo } from '../scores/daily';
import { joinDays, type Days } from '../scores/days';
import type { SavedRun } from '../scores/savedRun';
import type { ImportPlan } from '../sharing/importPlan';
import { DayStore } from '../storage/dayStore';
import { requestPersistence } from '../storage/persistence';
import type { ReadError } from '../storage/readRecord';
import { RunStore } from '../storage/runStore';
import { PREFIX, SafeStorage, type StorageError, type WriteFailure } from '../storage/safeStorage';
import { SettingsStore, type Settings } from '../storage/settings';
import type { Environment } from './environment';

interface Saves {
  runs: readonly SavedRun[];
  /** The days on which each game's daily run was played. */
  days: Days;
  settings: Settings;
  readErrors: readonly ReadError[];
  storageError: StorageError | null;
}

/** What kept each part of an import from being stored. If it is the runs, nothing was changed. */
export interface ImportFailures {
  runs?: StorageError | null;
  days?: WriteFailure | null;
  settings?: WriteFailure | null;
}

/** A mirror of storage. Every change goes to storage first. */
export interface SavesSlice extends Saves {
  now: () => number;
  /** For records whose code is fetched on demand. */
  storage: SafeStorage;
  /** Call when another tab has changed a key of the browser's storage, or cleared it. */
  reload: (key?: string | null) => void;
  saveRun: (run: SavedRun) => void;
  changeSettings: (changes: Partial<Settings>) => void;
  importBackup: (plan: ImportPlan, settings?: Settings) => ImportFailures;
  clearRuns: () => void;
  discardDamaged: () => void;
}

export function savesSlice({ openStorage, now }: Environment): StateCreator<SavesSlice> {
  const storage = new SafeStorage(openStorage);
  const runStore = new RunStore(storage, cabinets);
  const settingsStore = new SettingsStore(storage);
  const dayStore = new DayStore(storage);
  if (!dayStore.hasRecord) {
    const { runs } = runStore.list();
    dayStore.add(joinDays([daysClaimedBy(runs), daysOwedTo(runs, now())]));
  }

  let hasAskedToPersist = false;

  function persistOnce(): void {
    if (!hasAskedToPersist) void requestPersistence();
    hasAskedToPersist = true;
  }

  function read(previous?: Settings): Saves {
    const { settings, readError, storageError } = settingsStore.load();
    const list = runStore.list();
    if (list.runs.length > 0 && !list.storageError) persistOnce();
    const record = dayStore.load();
    // The runs make good a day that two tabs wrote at once, or that an older version saved.
    const days = Object.entries(joinDays([record.days, daysClaimedBy(list.runs)]));
    const isSame = previous && JSON.stringify(previous) === JSON.stringify(settings);
    return {
      runs: list.runs,
      days: Object.fromEntries(days.filter(([game]) => cabinets.some(({ id }) => id === game))),
      settings: isSame ? previous : settings,
      readErrors: [...list.readErrors, readError, record.readError].filter(
        (found) => found !== undefined,
      ),
      storageError: list.storageError ?? storageError,
    };
  }

  return (set) => {
    const mirror = (): void => set(({ settings }) => read(settings));
    return {
      ...read(),
      now,
      storage,
      reload(key) {
        if (key && !key.startsWith(PREFIX)) return;
        runStore.forget(key?.slice(PREFIX.length));
        mirror();
      },
      saveRun(run) {
        // Saving prunes, so the days are taken from the runs first.
        const claimed = daysClaimedBy(runStore.list().runs);
        runStore.save(run);
        dayStore.add(joinDays([claimed, daysClaimedBy(runStore.list().runs)]));
        mirror();
      },
      changeSettings(changes) {
        settingsStore.change(changes);
        mirror();
      },
      importBackup({ toSave, days }, settings) {
        const storageError = runStore.saveAllOrNone(toSave);
        const failures = storageError
          ? { runs: storageError }
          : { days: dayStore.add(days), settings: settings && settingsStore.change(settings) };
        mirror();
        return failures;
      },
      clearRuns() {
        runStore.clear();
        dayStore.clear();
        mirror();
      },
      discardDamaged() {
        runStore.discardDamaged();
        dayStore.discardDamaged();
        settingsStore.discardDamaged();
        mirror();
      },
    };
  };
}
