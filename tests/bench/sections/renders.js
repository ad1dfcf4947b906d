import { finish, PERFORMANCES, playTo, skipTo, stage } from '../support/performances.js';
import { judge } from '../support/report.js';

const VIEWPORT = { width: 800, height: 450 };

/** Runs in the page. React tells its developer tools of every commit, even in a production build. */
function countCommits() {
  const textOf = (selector) => document.querySelector(selector)?.innerHTML;
  const last = {};
  window.commits = { readouts: 0, words: 0, idle: 0 };
  Reflect.set(window, '__REACT_DEVTOOLS_GLOBAL_HOOK__', {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot() {
      const now = { readouts: textOf('.readouts'), words: textOf('#root') };
      window.commits[Object.keys(now).find((part) => now[part] !== last[part]) ?? 'idle']++;
      Object.assign(last, now);
    },
  });
}

/** Sorts the commits of the busiest stretch by what they changed: a readout, other words, or nothing. */
export async function renders(lab) {
  for (const performance of PERFORMANCES) {
    const { page } = await lab.newPage({ pace: 'unpaced', viewport: VIEWPORT });
    const { from, to } = performance.stretch;
    await page.addInitScript(countCommits);
    await stage(page, lab.url, performance);
    await skipTo(page, from);
    await page.evaluate(() => (window.commits = { readouts: 0, words: 0, idle: 0 }));
    await playTo(page, to);
    const { readouts, words, idle } = await page.evaluate(() => window.commits);
    await finish(page, performance);
    await lab.closePages();
    judge(
      `${performance.title}, ${to - from} frames`,
      `${readouts + words + idle} commits: ${readouts} readouts, ${words} banners, ${idle} idle`,
      'none idle',
      readouts > 0 && idle === 0,
    );
  }
}
