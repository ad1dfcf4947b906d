import { installOneSprite } from '../pages/oneSprite.js';
import { FULL_HD } from '../support/lab.js';
import { finish, PERFORMANCES, playTo, skipTo, stage } from '../support/performances.js';
import { judge, ms, note, times } from '../support/report.js';
import { median, percentile } from '../support/statistics.js';

export const SLICE_FRAMES = 150;
const FIGURES = [
  { name: 'median', of: median, target: 1.25 },
  { name: '99th percentile', of: (costs) => percentile(costs, 0.99), target: 2 },
];

/** A throttled page keeps a core busy even at rest, so only the one being timed is throttled. */
export async function throttled(devtools, measure) {
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const costs = await measure();
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return costs;
}

/** The game and the baseline take turns, so that a busy moment falls on both. */
async function frameCosts(lab, performance) {
  const open = () => lab.newPage({ pace: 'unpaced', viewport: FULL_HD });
  const [game, bare] = [await open(), await open()];
  const { from, to } = performance.stretch;
  await stage(game.page, lab.url, performance);
  await skipTo(game.page, from);
  await bare.page.evaluate(installOneSprite);
  const timeBare = (count) => bare.page.evaluate((many) => window.timeFrames(many), count);
  const [ours, floor] = [[], []];
  for (let tick = from; tick < to; tick += SLICE_FRAMES) {
    const end = Math.min(to, tick + SLICE_FRAMES);
    ours.push(...(await throttled(game.devtools, () => playTo(game.page, end))));
    floor.push(...(await throttled(bare.devtools, () => timeBare(end - tick))));
  }
  await finish(game.page, performance);
  await lab.closePages();
  return { ours, floor };
}

/** Whole frames of each mode's busiest stretch, with readouts and sound, at 1080p and 4x throttle. */
export async function frames(lab) {
  for (const performance of PERFORMANCES) {
    const { ours, floor } = await frameCosts(lab, performance);
    note(performance.title, '');
    for (const { name, of, target } of FIGURES) {
      const ratio = of(ours) / of(floor);
      const figure = `${ms(of(ours))} to ${ms(of(floor))}, ${times(ratio)}`;
      judge(`  ${name}, against one sprite`, figure, `at most ${target}x`, ratio <= target);
    }
  }
}
