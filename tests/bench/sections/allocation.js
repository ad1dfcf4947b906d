import { sum } from '../../../src/core/math';
import { ticksIn } from '../../../src/core/time';
import { begin, finish, PERFORMANCES, playTo, skipTo, stage } from '../support/performances.js';
import { judge, note, whole } from '../support/report.js';

/** The window's size changes no allocation, and a small one is quick. */
const VIEWPORT = { width: 800, height: 450 };
const WARM_UP_FRAMES = ticksIn(55);

function bytesUnder({ selfSize, children }) {
  return selfSize + sum(children.map((child) => bytesUnder(child)));
}

/**
 * The loop's share is all that the frame callback allocates: input, rules, drawing, sound, store
 * updates and the puppet itself. React renders after it returns, so that is counted apart.
 */
async function sampleOneRun({ page, devtools }, performance) {
  const { from, to } = performance.stretch;
  await skipTo(page, Math.max(0, from - WARM_UP_FRAMES));
  await playTo(page, from);
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 128,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await page.evaluate((end) => window.puppet.playTo(end).then(() => undefined), to);
  const { head } = (await devtools.send('HeapProfiler.stopSampling')).profile;
  await finish(page, performance);

  const callback = head.children.find((node) => node.callFrame.functionName === 'onPuppetFrame');
  const loop = bytesUnder(callback) / (to - from);
  return { loop, rest: bytesUnder(head) / (to - from) - loop };
}

/** Each mode's busiest stretch, after about a minute of play: in a short mode, of earlier runs. */
export async function allocation(lab) {
  for (const performance of PERFORMANCES) {
    const { from, to } = performance.stretch;
    const tab = await lab.newPage({ pace: 'unpaced', viewport: VIEWPORT });
    await stage(tab.page, lab.url, performance);
    for (let frames = from; frames < WARM_UP_FRAMES; frames += to) {
      await playTo(tab.page, to);
      await begin(tab.page, performance);
    }
    const { loop, rest } = await sampleOneRun(tab, performance);
    await lab.closePages();

    judge(performance.title, `${whole(loop)} bytes a frame`, 'under 1,000', loop < 1000);
    note('  outside the loop, mostly React', `${whole(rest)} bytes a frame`);
  }
}
