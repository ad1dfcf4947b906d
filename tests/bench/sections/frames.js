import { Governor, TIMED_ONE_IN } from '../../../src/runtime/governor';
import { FULL_HD } from '../support/lab.js';
import { ACTS } from '../support/performances.js';
import { judge, ms, note, times } from '../support/report.js';
import { finish, playTo, stageGame, stageOneSprite } from '../support/staging.js';
import { median, percentile } from '../support/statistics.js';

const SLICE_FRAMES = 100;
const FIGURES = [
  { name: 'median', of: median, target: 1.25, inDownpour: 1.5 },
  { name: '99th percentile', of: (costs) => percentile(costs, 0.99), target: 2, inDownpour: 2 },
];

/** A throttled page keeps a core busy even at rest, so only the one being timed is throttled. */
async function timeUntil({ page, devtools }, tick, mayShed) {
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const costs = await playTo(page, tick, mayShed);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return costs;
}

/** The game and the baseline take turns, so that a busy moment falls on both. */
async function frameCosts(lab, performance, mayShed) {
  const open = () => lab.newPage({ pace: 'unpaced', viewport: FULL_HD });
  const [game, bare] = [await open(), await open()];
  const { from, to } = performance.stretch;
  await stageGame(game.page, lab.url, performance);
  await stageOneSprite(bare.page, performance);
  const [ours, floor, shedding] = [[], [], []];
  for (let tick = from; tick < to; tick += SLICE_FRAMES) {
    const end = Math.min(to, tick + SLICE_FRAMES);
    ours.push(...(await timeUntil(game, end, mayShed)));
    floor.push(...(await timeUntil(bare, end, mayShed)));
    shedding.push(await game.page.evaluate(() => window.arcade.scene().isShedding));
  }
  if (!mayShed && shedding.includes(true)) throw new Error('The full picture was not drawn.');

  await finish(game.page, performance);
  await lab.closePages();
  return { ours, floor, shedding };
}

function wouldShed(costs) {
  const governor = new Governor();
  return costs.some((cost, frame) => {
    if (frame % TIMED_ONE_IN === 0) governor.note({ cost, interval: cost });
    return governor.isShedding;
  });
}

function compare(of, { ours, floor }) {
  const ratio = of(ours) / of(floor);
  return { ratio, figure: `${ms(of(ours))} to ${ms(of(floor))}, ${times(ratio)}` };
}

/**
 * Whole frames of each mode's busiest stretch, with readouts and sound, at 1080p and 4x throttle.
 * The targets are for the full picture. A mode that would shed is timed again, and left to.
 */
export async function frames(lab, part = '') {
  const acts = ACTS.filter(({ name }) => name.includes(part));
  if (acts.length === 0) throw new Error(`Try one of: ${ACTS.map(({ name }) => name).join(', ')}.`);
  for (const act of acts) {
    const performance = act.perform();
    const full = await frameCosts(lab, performance, false);
    note(`${act.name}, nothing shed`, `${performance.stretch.crowd.toFixed(0)} things in play`);
    for (const { name, of, target, inDownpour } of FIGURES) {
      const { ratio, figure } = compare(of, full);
      const most = act.isDownpour ? inDownpour : target;
      judge(`  ${name}, against one sprite`, figure, `at most ${most}x`, ratio <= most);
    }
    if (!wouldShed(full.ours)) continue;
    const shed = await frameCosts(lab, performance, true);
    const slices = `${shed.shedding.filter(Boolean).length} of ${shed.shedding.length}`;
    note('  left to shed', `shedding at the end of ${slices} slices`);
    for (const { name, of } of FIGURES) note(`    ${name}`, compare(of, shed).figure);
  }
}
