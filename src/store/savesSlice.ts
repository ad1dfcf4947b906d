import type { StateCreator } from 'zustand';
import { awardsOwed } from '../career/awards';
import { canBuy, type Prize } from '../career/prizes';
import type { Progress } from '../career/progress';
import { cabinets } from '../games/catalogue';
import { dayOf, daysClaimedBy, daysOwedTo } from '../scores/daily';
import { joinDays, type Days } from '../scores/days';
import { guestOf, sharesSlot, type SlotKey, type SuspendedRun } from '../scores/run';
import type { SavedRun } from '../scores/savedRun';
import type { ImportPlan } from '../sharing/importPlan';
import { DAYS_FORMAT } from '../storage/daysFormat';
import { GivenUpRecord } from '../storage/givenUpRecord';
import { GrowingRecord } from '../storage/growingRecord';
import { clipName } from '../storage/names';
import { requestPersistence } from '../storage/persistence';
import { ProgressStore } from '../storage/progressStore';
import type { ReadError } from '../storage/readRecord';
import { RunStore } from '../storage/runStore';
import {
  PREFIX,
  type SafeStorage,
  type StorageError,
  type WriteFailure,
} from '../storage/safeStorage';
import { SettingsStore, type Settings } from '../storage/settings';
import { SuspendedStore } from '../storage/suspendedStore';
import type { Environment } from './environment';

interface Saves {
  runs: readonly SavedRun[];
  /** The days on which each game's daily run was played. */
  days: Days;
  progress: Progress;
  /** The owner's runs that can be carried on. */
  suspended: readonly SuspendedRun[];
  /** The ids of runs that were given up with no score to save. */
  givenUp: readonly string[];
  settings: Settings;
  replaysDropped: number;
  readErrors: readonly ReadError[];
  /** That of the progress, which is among them. */
  progressError: ReadError | undefined;
  storageError: StorageError | null;
}

/** What kept each part of an import from being stored. If it is the runs, nothing was changed. */
export interface ImportFailures {
  runs?: StorageError | null;
  suspended?: StorageError | null;
  days?: WriteFailure | null;
  progress?: WriteFailure | null;
  settings?: WriteFailure | null;
}

/** A mirror of storage. Every change goes to storage first. */
export interface SavesSlice extends Saves {
  /** How often `reload` has taken up a change. */
  reloads: number;
  /** Call when another tab has changed a key of the browser's storage, or cleared it. */
  reload: (key?: string | null) => void;
  suspend: (run: SuspendedRun) => StorageError | null;
  dropSuspended: (id: string) => void;
  /** These three ask storage itself, since a tab that was asleep may not have heard of a change. */
  holdsSuspended: SuspendedStore['holds'];
  findSuspended: SuspendedStore['find'];
  suspendedIn: (slot: SlotKey) => SuspendedRun | undefined;
  saveRun: (run: SavedRun) => void;
  noteGivenUp: (id: string) => void;
  renameRun: (id: string, name: string) => void;
  /** No reply to this friend's link is owed any longer. */
  closeChallenge: (challenge: number) => void;
  addProgress: (more: Partial<Progress>) => void;
  /** These two ask storage first, so as not to spend twice or undo what another tab has put on. */
  buyPrize: (prize: Prize) => boolean;
  wearPrize: (prize: Prize, isOn: boolean) => void;
  changeSettings: (changes: Partial<Settings>) => void;
  importBackup: (plan: ImportPlan, settings?: Settings) => ImportFailures;
  clearRuns: () => void;
  discardDamaged: () => void;
}

export function savesSlice(
  storage: SafeStorage,
  { now, randomBits }: Environment,
): StateCreator<SavesSlice> {
  const suspendedStore = new SuspendedStore(storage, cabinets, randomBits);
  const runStore = new RunStore(storage, cabinets);
  const settingsStore = new SettingsStore(storage);
  const dayRecord = new GrowingRecord(storage, DAYS_FORMAT);
  const progressStore = new ProgressStore(storage, () => runStore.dropAReplay(dayOf(now())));
  const givenUpRecord = new GivenUpRecord(storage);
  const addDays = (games: Days): WriteFailure | null => dayRecord.add({ games });
  if (!dayRecord.isStored) {
    const { runs } = runStore.list();
    addDays(joinDays([daysClaimedBy(runs), daysOwedTo(runs, now())]));
  }

  function payAwards(runId?: string): void {
    const feats = awardsOwed(read(), cabinets, runId);
    if (Object.keys(feats).length > 0) progressStore.add({ feats });
  }

  /** Writing the settings upgrades them, which takes out any progress that they still hold. */
  function writeSettings(changes: Partial<Settings>): WriteFailure | null {
    const { earlierProgress } = settingsStore;
    const failure = settingsStore.change(changes);
    progressStore.add(earlierProgress);
    return failure;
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
    const record = dayRecord.load();
    const progress = progressStore.load();
    const suspended = suspendedStore.list();
    const givenUp = givenUpRecord.load();
    // The runs make good a day that two tabs wrote at once.
    const days = Object.entries(joinDays([record.value.games, daysClaimedBy(list.runs)]));
    const isSame = previous && JSON.stringify(previous) === JSON.stringify(settings);
    return {
      runs: list.runs,
      days: Object.fromEntries(days.filter(([game]) => cabinets.some(({ id }) => id === game))),
      progress: progress.value,
      suspended: suspended.runs,
      givenUp: givenUp.value?.ids ?? [],
      replaysDropped: list.replaysDropped,
      settings: isSame ? previous : settings,
      readErrors: [
        ...list.readErrors,
        ...suspended.readErrors,
        readError,
        record.readError,
        progress.readError,
        givenUp.readError,
      ].filter((found) => found !== undefined),
      progressError: progress.readError,
      storageError: list.storageError ?? storageError ?? progressStore.storageError,
    };
  }

  progressStore.add(settingsStore.earlierProgress);
  payAwards();

  return (set, get) => {
    const mirror = (): void => set(({ settings }) => read(settings));
    return {
      ...read(),
      reloads: 0,
      reload(key) {
        if (key && !key.startsWith(PREFIX)) return;
        runStore.forget(key?.slice(PREFIX.length));
        progressStore.makeGood(key);
        set(({ settings, reloads }) => ({ ...read(settings), reloads: reloads + 1 }));
      },
      suspend(run) {
        const storageError = suspendedStore.write(run);
        const others = get().suspended.filter(({ id }) => id !== run.id);
        if (!guestOf(run)) set({ suspended: [...others, run] });
        return storageError;
      },
      dropSuspended(id) {
        suspendedStore.remove(id);
        payAwards(id);
        mirror();
      },
      holdsSuspended: (id) => suspendedStore.holds(id),
      findSuspended: (id) => suspendedStore.find(id),
      suspendedIn: (slot) => suspendedStore.list().runs.find((run) => sharesSlot(run, slot)),
      saveRun(run) {
        // Saving prunes, so the days are taken from the runs first.
        const claimed = daysClaimedBy(runStore.list().runs);
        runStore.save(run, dayOf(now()));
        addDays(joinDays([claimed, daysClaimedBy(runStore.list().runs)]));
        payAwards(run.id);
        mirror();
      },
      noteGivenUp(id) {
        givenUpRecord.add(id);
        mirror();
      },
      renameRun(id, name) {
        const run = get().runs.find((one) => one.id === id);
        if (run) get().saveRun({ ...run, name: clipName(name).trim() });
      },
      closeChallenge(challenge) {
        for (const { rivalry, ...run } of get().runs)
          if (rivalry?.challenge === challenge && !rivalry.isClosed)
            get().saveRun({ ...run, rivalry: { ...rivalry, isClosed: true } });
      },
      addProgress(more) {
        progressStore.add(more);
        mirror();
      },
      buyPrize(prize) {
        const isSold = canBuy(progressStore.load().value, prize);
        if (isSold) progressStore.add({ bought: { [prize.id]: prize.price } });
        mirror();
        return isSold;
      },
      wearPrize({ id, slot }, isOn) {
        const { [slot]: _, ...others } = settingsStore.load().settings.outfit;
        get().changeSettings({ outfit: isOn ? { ...others, [slot]: id } : others });
      },
      changeSettings(changes) {
        writeSettings(changes);
        mirror();
      },
      importBackup({ toSave, days, progress, toContinue, overtaken }, settings) {
        const failures: ImportFailures = { runs: runStore.saveAllOrNone(toSave) };
        if (!failures.runs) {
          for (const id of overtaken) suspendedStore.remove(id);
          failures.suspended = toContinue.map((run) => suspendedStore.write(run)).find(Boolean);
          failures.days = addDays(days);
          failures.progress = progressStore.add(progress);
          failures.settings = settings && writeSettings(settings);
        }
        mirror();
        return failures;
      },
      clearRuns() {
        runStore.clear();
        for (const { id } of get().suspended) suspendedStore.remove(id);
        dayRecord.clear();
        givenUpRecord.save(null);
        mirror();
      },
      discardDamaged() {
        runStore.discardDamaged();
        suspendedStore.discardDamaged();
        dayRecord.discardDamaged();
        givenUpRecord.discardDamaged();
        progressStore.discardDamaged();
        settingsStore.discardDamaged();
        payAwards();
        mirror();
      },
    };
  };
}
