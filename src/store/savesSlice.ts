import type { StateCreator } from 'zustand';
import { games } from '../games/catalogue';
import type { Flaw } from '../storage/reading';
import { RunStore } from '../storage/runStore';
import type { SavedRun } from '../storage/savedRun';
import { SettingsStore, type Settings } from '../storage/settings';
import { Shelf, type Trouble } from '../storage/shelf';
import type { Services } from './services';

interface Saves {
  runs: readonly SavedRun[];
  settings: Settings;
  flaws: readonly Flaw[];
  trouble: Trouble | null;
}

/** A mirror of storage. Every change goes to storage first and is then read back. */
export interface SavesSlice extends Saves {
  reload: () => void;
  saveRun: (run: SavedRun) => void;
  changeSettings: (changes: Partial<Settings>) => void;
  importRuns: (runs: readonly SavedRun[]) => Trouble | null;
  clearRuns: () => void;
  discardDamaged: () => void;
}

export function savesSlice({ openStorage }: Services): StateCreator<SavesSlice> {
  const shelf = new Shelf(openStorage);
  const runStore = new RunStore(shelf, games);
  const settingsStore = new SettingsStore(shelf);

  function read(previous?: Settings): Saves {
    const { settings, flaw, trouble } = settingsStore.load();
    const list = runStore.list();
    const isSame = previous && JSON.stringify(previous) === JSON.stringify(settings);
    return {
      runs: list.runs,
      settings: isSame ? previous : settings,
      flaws: flaw ? [...list.flaws, flaw] : list.flaws,
      trouble: list.trouble ?? trouble,
    };
  }

  return (set) => {
    const reload = (): void => set(({ settings }) => read(settings));
    return {
      ...read(),
      reload,
      saveRun(run) {
        runStore.save(run);
        reload();
      },
      changeSettings(changes) {
        settingsStore.change(changes);
        reload();
      },
      importRuns(runs) {
        const trouble = runStore.saveAllOrNone(runs);
        reload();
        return trouble;
      },
      clearRuns() {
        runStore.clear();
        reload();
      },
      discardDamaged() {
        runStore.discardDamaged();
        settingsStore.discardDamaged();
        reload();
      },
    };
  };
}
