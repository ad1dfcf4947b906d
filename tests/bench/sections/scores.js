import { Random } from '../../../src/core/random';
import { cabinets } from '../../../src/games/catalogue';
import { NO_PROGRESS } from '../../../src/career/progress';
import { planImport } from '../../../src/sharing/importPlan';
import { RunStore } from '../../../src/storage/runStore';
import { SafeStorage } from '../../../src/storage/safeStorage';
import { everyMode, seeds } from '../../support/games';
import { playedRun, savedRun } from '../../support/runs';
import { judge, kB, ms, note, times, whole } from '../support/report.js';
import { interleavedMedians } from '../support/statistics.js';

const COUNTS = [100, 1000, 10_000];
const ROUNDS = 15;
const TARGET = 2;

function storageIn(records) {
  let keys = [];
  return {
    get length() {
      keys = [...records.keys()];
      return keys.length;
    },
    key: (index) => keys[index],
    getItem: (key) => records.get(key) ?? null,
    setItem: (key, text) => records.set(key, text),
    removeItem: (key) => records.delete(key),
  };
}

/** Saves bots' runs of every game and mode one by one, and gives what is stored at each count. */
function storedAfter(counts) {
  const played = everyMode.flatMap((game) => seeds(10).map((seed) => playedRun(game, seed)));
  const records = new Map();
  const storage = storageIn(records);
  const store = new RunStore(new SafeStorage(() => storage), cabinets);
  const random = new Random(1, 'runs');
  let saved = 0;
  return counts.map((count) => {
    for (; saved < count; saved++) {
      const run = random.pick(played);
      const result = { ...run.result, score: random.below(run.result.score + 1) };
      store.save({ ...run, result, id: `run-${saved}`, playedAt: run.playedAt + saved * 60_000 });
    }
    return [...records];
  });
}

/** Runs in the page. Storage is read again first, so that the cost of reading it counts. */
async function timeToTables() {
  const until = async (isTrue) => {
    while (!isTrue()) await new Promise((resolve) => requestAnimationFrame(resolve));
    await scheduler.postTask(() => undefined);
  };
  location.hash = '#/exit';
  await until(() => !document.querySelector('table'));
  const start = performance.now();
  dispatchEvent(new StorageEvent('storage', { storageArea: localStorage }));
  location.hash = '#/coin-drop/scores';
  await until(() => document.querySelector('table'));
  return performance.now() - start;
}

const EMPTY = { runs: [], days: {}, progress: NO_PROGRESS, suspended: [], givenUp: [] };

async function importPlanning() {
  const backups = [2000, 20_000].map((count) => ({
    progress: NO_PROGRESS,
    runs: seeds(count).map((day) => savedRun({ origin: 'daily', daily: { day, streak: 1 } })),
  }));
  const [few, many] = await interleavedMedians(backups, ROUNDS, (backup) => {
    const start = performance.now();
    planImport(EMPTY, backup, cabinets, Date.now());
    return performance.now() - start;
  });
  note('Planning the import of 2,000 dailies', ms(few));
  const figure = `${ms(many)}, ${times(many / few)}`;
  judge('Planning the import of 20,000', figure, 'at most 20x', many / few <= 20);
}

export async function scores(lab) {
  await importPlanning();
  const stored = storedAfter(COUNTS);
  const lengths = stored.map((records) => records.flat().join('').length);
  for (const [index, count] of COUNTS.entries()) {
    const figure = `${stored[index].length} records, ${kB(lengths[index])}`;
    const label = `Stored after ${whole(count)} runs`;
    if (index < COUNTS.length - 1) note(label, figure);
    else judge(label, figure, 'bounded', lengths[index] <= 1.2 * lengths[index - 1]);
  }

  const pages = [];
  for (const records of [stored[0], stored.at(-1)]) {
    const { page } = await lab.newPage();
    await page.goto(`${lab.url}#/coin-drop/scores`);
    await page.waitForLoadState('networkidle');
    await page.evaluate((all) => all.forEach((entry) => localStorage.setItem(...entry)), records);
    pages.push(page);
  }
  const [few, many] = await interleavedMedians(pages, ROUNDS, (page) =>
    page.evaluate(timeToTables),
  );
  note('Opening High Scores after 100 runs', ms(few));
  const figure = `${ms(many)}, ${times(many / few)}`;
  judge('Opening High Scores after 10,000', figure, `at most ${TARGET}x`, many / few <= TARGET);
}
