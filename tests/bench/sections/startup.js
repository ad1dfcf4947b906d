import { resolve } from 'node:path';
import { build } from 'vite';
import { serve } from '../../support/server.js';
import { WORK_FOLDER } from '../support/lab.js';
import { judge, note, times, whole } from '../support/report.js';
import { interleavedMedians } from '../support/statistics.js';

const ROUNDS = 9;
const TARGET = 1.3;

/** Runs in the page. A task posted from a frame callback runs once that frame has been painted. */
function watchForMenu() {
  window.menuShown = new Promise((report) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('nav a')) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        void scheduler.postTask(() => report(performance.now()), { priority: 'user-blocking' });
      });
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

async function serveBareReact() {
  const outDir = resolve(WORK_FOLDER, 'bareReact');
  await build({
    configFile: false,
    logLevel: 'error',
    root: 'tests/bench/pages/bareReact',
    base: './',
    build: { outDir, emptyOutDir: true },
  });
  return serve(outDir);
}

/** From navigation to the first painted menu, in a new profile each time. */
export async function startup(lab) {
  async function timeToMenu(url) {
    const { page, devtools } = await lab.newPage();
    await page.addInitScript(watchForMenu);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.goto(url);
    const milliseconds = await page.evaluate(() => window.menuShown);
    await lab.closePages();
    return milliseconds;
  }

  const bareReact = await serveBareReact();
  try {
    const [bare, ours] = await interleavedMedians([bareReact.url, lab.url], ROUNDS, timeToMenu);
    note('A bare React page, 4x throttle', `${whole(bare)} ms`);
    const figure = `${whole(ours)} ms, ${times(ours / bare)}`;
    judge('First usable menu, 4x throttle', figure, `at most ${TARGET}x`, ours / bare <= TARGET);
  } finally {
    bareReact.close();
  }
}
