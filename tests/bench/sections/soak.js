import { expect } from '@playwright/test';
import { ArcadePage } from '../../support/arcadePage';
import { listedGames } from '../../support/games';
import { installCensus, playRoughly } from '../pages/soak.js';
import { judge, note, whole } from '../support/report.js';

/** By then the compiler has settled and the score tables have filled. */
const SETTLED_RUNS = 11 * listedGames.length;
/** Both counts follow the same mode, since a few nodes of the last run can outlive it. */
const RUNS = 2 * SETTLED_RUNS;
const SIZES = [
  { width: 480, height: 300 },
  { width: 320, height: 480 },
];
/** The heap may wander by this much. Keeping a mere 3 kB of each run would exceed it. */
const ALLOWED_GROWTH = { 'Heap, kB': 300 };

async function playOneRun(arcade, run) {
  const { page } = arcade;
  const { cabinet, mode } = listedGames[run % listedGames.length];
  await page.evaluate((route) => (location.hash = route), `#/${cabinet.id}/play/${mode}`);
  await arcade.started();
  await page.evaluate(playRoughly, 40);
  await page.keyboard.press('Escape');
  await page.setViewportSize(SIZES[run % SIZES.length]);
  if ((await arcade.advance(100)).phase === 'paused') await page.keyboard.press('Escape');
  await page.evaluate(playRoughly, 6000);
  expect((await arcade.advance(800)).phase).toBe('over');
  await page.evaluate((route) => (location.hash = route), `#/${cabinet.id}`);
  await page.waitForFunction(() => !window.arcade.scene(), null, { polling: 5 });
}

async function countAudioNodes(devtools) {
  const objectGroup = 'census';
  const expression = 'AudioNode.prototype';
  const { result } = await devtools.send('Runtime.evaluate', { expression, objectGroup });
  const query = { prototypeObjectId: result.objectId, objectGroup };
  const { objects } = await devtools.send('Runtime.queryObjects', query);
  const counted = await devtools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: 'function () { return this.length; }',
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  return counted.result.value;
}

/** Always on the same screen at the same size, once the last sounds have died away. */
async function takeCensus(arcade, devtools) {
  const { page } = arcade;
  await page.setViewportSize(SIZES[0]);
  await page.evaluate(() => (location.hash = '#/coin-drop/rules'));
  for (let frames = 0; frames < 10; frames++) {
    await page.waitForTimeout(300);
    await arcade.advance(0);
  }
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { jsEventListeners, nodes } = await devtools.send('Memory.getDOMCounters');
  return {
    'Heap, kB': (await devtools.send('Runtime.getHeapUsage')).usedSize / 1000,
    Listeners: jsEventListeners,
    'DOM nodes': nodes,
    'Open bitmaps': await page.evaluate(() => window.census.bitmaps.size),
    'Audio nodes': await countAudioNodes(devtools),
  };
}

/** Whole runs of every mode in one page, each with a pause and a resize. Growth fails the command. */
export async function soak(lab) {
  const { page, devtools } = await lab.newPage({ viewport: SIZES[0] });
  await page.addInitScript(installCensus);
  const arcade = await ArcadePage.on(page, lab.url);
  await arcade.open();
  await page.mouse.click(1, 1);

  let run = 0;
  while (run < SETTLED_RUNS) await playOneRun(arcade, run++);
  const before = await takeCensus(arcade, devtools);
  while (run < RUNS) await playOneRun(arcade, run++);
  const after = await takeCensus(arcade, devtools);

  note(`Sounds played in ${RUNS} runs`, whole(await page.evaluate(() => window.census.sounds)));
  for (const [name, count] of Object.entries(after)) {
    const isFlat = count <= before[name] + (ALLOWED_GROWTH[name] ?? 0);
    const figure = `${whole(before[name])}, then ${whole(count)}`;
    judge(`${name}, after ${SETTLED_RUNS} and ${RUNS} runs`, figure, 'flat', isFlat);
    if (!isFlat) process.exitCode = 1;
  }
}
