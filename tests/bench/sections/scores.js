import { Random } from '../../../src/core/random';
import { games } from '../../../src/games/catalogue';
import { RunStore } from '../../../src/storage/runStore';
import { Shelf } from '../../../src/storage/shelf';
import { everyMode, seeds } from '../../support/games';
import { playedRun } from '../../support/runs';
import { judge, kB, ms, note, times, whole } from '../support/report.js';
import { interleavedMedians } from '../support/statistics.js';

const COUNTS = [100, 1000, 10_000];
const ROUNDS = 9;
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
  const played = everyMode.flatMap(({ game, mode }) =>
    seeds(10).map((seed) => playedRun(game, mode, seed)),
  );
  const records = new Map();
  const storage = storageIn(records);
  const store = new RunStore(new Shelf(() => storage), games);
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

/** Runs in the page: from navigation until the tables have been painted. */
function watchForTables() {
  window.tablesShown = new Promise((report) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('table')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => report(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** Storage is read as the page loads, so the page is loaded anew for every sample. */
export async function scores(lab) {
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
    await page.addInitScript(watchForTables);
    await page.goto(`${lab.url}#/coin-drop/scores`);
    await page.evaluate((all) => all.forEach((entry) => localStorage.setItem(...entry)), records);
    pages.push(page);
  }
  const [few, many] = await interleavedMedians(pages, ROUNDS, async (page) => {
    await page.goto('about:blank');
    await page.goto(`${lab.url}#/coin-drop/scores`);
    const milliseconds = await page.evaluate(() => window.tablesShown);
    await page.goto('about:blank');
    return milliseconds;
  });
  note('Opening High Scores after 100 runs', ms(few));
  const figure = `${ms(many)}, ${times(many / few)}`;
  judge('Opening High Scores after 10,000', figure, `at most ${TARGET}x`, many / few <= TARGET);
}
