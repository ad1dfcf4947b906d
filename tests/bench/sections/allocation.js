import { sum } from '../../../src/core/math';
import { ticksIn } from '../../../src/core/time';
import { begin, finish, PERFORMANCES, playTo, stage } from '../support/performances.js';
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
  await playTo(page, from);
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 128,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await page.evaluate((end) => window.puppet.playTo(end).then(() => undefined), to);
  const { head } = (await devtools.send('HeapProfiler.stopSampling')).profile;
  await playTo(page, performance.recording.ticks);
  await finish(page, performance);

  const callback = head.children.find((node) => node.callFrame.functionName === 'onPuppetFrame');
  const loop = bytesUnder(callback) / (to - from);
  return { loop, rest: bytesUnder(head) / (to - from) - loop };
}

/** Each game's busiest stretch, in a page's first run and again after about a minute of play. */
export async function allocation(lab) {
  for (const performance of PERFORMANCES) {
    const tab = await lab.newPage({ pace: 'unpaced', viewport: VIEWPORT });
    await stage(tab.page, lab.url, performance);
    const first = await sampleOneRun(tab, performance);
    let warm = first;
    for (let frames = 0; frames < WARM_UP_FRAMES; frames += performance.recording.ticks) {
      await begin(tab.page, performance);
      warm = await sampleOneRun(tab, performance);
    }
    await lab.closePages();

    const figure = `${whole(warm.loop)} bytes a frame`;
    judge(`${performance.title}, once warm`, figure, 'under 1,000', warm.loop < 1000);
    note('  in the first run', `${whole(first.loop)} bytes a frame`);
    note('  outside the loop, mostly React', `${whole(warm.rest)} bytes a frame`);
  }
}
