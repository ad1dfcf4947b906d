import { sum } from '../../../src/core/math';
import { begin, finish, PERFORMANCES, playTo, skipTo, stage } from '../support/performances.js';
import { judge, note, whole } from '../support/report.js';

/** The window's size changes no allocation, and a small one is quick. */
const VIEWPORT = { width: 800, height: 450 };

function bytesUnder({ selfSize, children }) {
  return selfSize + sum(children.map((child) => bytesUnder(child)));
}

/**
 * The loop's share is all that the frame callback allocates: input, rules, drawing, sound, store
 * updates and the puppet itself. React renders after it returns, so that is counted apart.
 */
export async function allocation(lab) {
  for (const performance of PERFORMANCES) {
    const { page, devtools } = await lab.newPage({ pace: 'unpaced', viewport: VIEWPORT });
    const { from, to } = performance.stretch;
    await stage(page, lab.url, performance);
    // One whole run warms the compiler up.
    await playTo(page, to);
    await begin(page, performance);
    await skipTo(page, from);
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
    const rest = bytesUnder(head) / (to - from) - loop;
    judge(performance.title, `${whole(loop)} bytes a frame`, 'under 1,000', loop < 1000);
    note('  outside the loop, mostly React', `${whole(rest)} bytes a frame`);
  }
}
