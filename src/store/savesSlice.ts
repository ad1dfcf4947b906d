import type { StateCreator } from 'zustand';
import { games } from '../games/catalogue';
import type { ImportPlan } from '../storage/backup';
import { daysClaimedBy, daysOwedTo } from '../storage/daily';
import { joinDays, type Days } from '../storage/days';
import { DayStore } from '../storage/dayStore';
import { requestPersistence } from '../storage/persistence';
import type { Flaw } from '../storage/reading';
import { RunStore } from '../storage/runStore';
import type { SavedRun } from '../storage/savedRun';
import { SettingsStore, type Settings } from '../storage/settings';
import { Shelf, type Trouble, type WriteFailure } from '../storage/shelf';
import type { Services } from './services';

interface Saves {
  runs: readonly SavedRun[];
  /** The days on which each game's daily run was played. */
  days: Days;
  settings: Settings;
  flaws: readonly Flaw[];
  trouble: Trouble | null;
}

/** What kept each part of an import from being stored. If it is the runs, nothing was changed. */
export interface ImportFailures {
  runs?: Trouble | null;
  days?: WriteFailure | null;
  settings?: WriteFailure | null;
}

/** A mirror of storage. Every change goes to storage first and is then read back. */
export interface SavesSlice extends Saves {
  now: () => number;
  reload: () => void;
  saveRun: (run: SavedRun) => void;
  changeSettings: (changes: Partial<Settings>) => void;
  importBackup: (plan: ImportPlan, settings?: Settings) => ImportFailures;
  clearRuns: () => void;
  discardDamaged: () => void;
}

export function savesSlice({ openStorage, now }: Services): StateCreator<SavesSlice> {
  const shelf = new Shelf(openStorage);
  const runStore = new RunStore(shelf, games);
  const settingsStore = new SettingsStore(shelf);
  const dayStore = new DayStore(shelf);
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
    const { settings, flaw, trouble } = settingsStore.load();
    const list = runStore.list();
    if (list.runs.length > 0 && !list.trouble) persistOnce();
    const record = dayStore.load();
    // The runs make good a day that two tabs wrote at once, or that an older version saved.
    const days = Object.entries(joinDays([record.days, daysClaimedBy(list.runs)]));
    const isSame = previous && JSON.stringify(previous) === JSON.stringify(settings);
    return {
      runs: list.runs,
      days: Object.fromEntries(days.filter(([game]) => games.some(({ id }) => id === game))),
      settings: isSame ? previous : settings,
      flaws: [...list.flaws, flaw, record.flaw].filter((found) => found !== undefined),
      trouble: list.trouble ?? trouble,
    };
  }

  return (set) => {
    const reload = (): void => set(({ settings }) => read(settings));
    return {
      ...read(),
      now,
      reload,
      saveRun(run) {
        // Saving prunes, so the days are taken from the runs first.
        const claimed = daysClaimedBy(runStore.list().runs);
        runStore.save(run);
        dayStore.add(joinDays([claimed, daysClaimedBy(runStore.list().runs)]));
        reload();
      },
      changeSettings(changes) {
        settingsStore.change(changes);
        reload();
      },
      importBackup({ toSave, days }, settings) {
        const trouble = runStore.saveAllOrNone(toSave);
        const failures = trouble
          ? { runs: trouble }
          : { days: dayStore.add(days), settings: settings && settingsStore.change(settings) };
        reload();
        return failures;
      },
      clearRuns() {
        runStore.clear();
        dayStore.clear();
        reload();
      },
      discardDamaged() {
        runStore.discardDamaged();
        dayStore.discardDamaged();
        settingsStore.discardDamaged();
        reload();
      },
    };
  };
}
