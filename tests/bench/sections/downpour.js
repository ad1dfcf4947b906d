import { FAMILIES } from '../../../src/games/coin-drop/rules/jackpot/shop/tuning';
import { buildsOn, shopping } from '../../balance/modes/jackpot';
import { coinDrop, inMode, seeds } from '../../support/games';
import { FULL_HD } from '../support/lab.js';
import { finish, performanceOf, playTo, skipTo, stage } from '../support/performances.js';
import { judge, ms, note, times } from '../support/report.js';
import { median, percentile } from '../support/statistics.js';
import { SLICE_FRAMES, throttled } from './frames.js';

/** Of three experts' runs on each family, the one that keeps most in the air for 15 seconds. */
function heaviest() {
  const builders = FAMILIES.map((family) =>
    shopping(inMode(coinDrop, 'jackpot'), buildsOn(family)),
  );
  return builders
    .flatMap((game) => seeds(3).map((seed) => performanceOf(game, seed)))
    .reduce((most, one) => (one.stretch.crowd > most.stretch.crowd ? one : most));
}

/** Jackpot's heaviest downpour against Classic's busiest stretch, in turns, at 1080p and 4x throttle. */
export async function downpour(lab) {
  const sides = [];
  for (const performance of [heaviest(), performanceOf(coinDrop)]) {
    const tab = await lab.newPage({ pace: 'unpaced', viewport: FULL_HD });
    await stage(tab.page, lab.url, performance);
    await skipTo(tab.page, performance.stretch.from);
    sides.push({ ...tab, performance, costs: [] });
  }
  const { from, to, crowd } = sides[0].performance.stretch;
  for (let played = SLICE_FRAMES; played <= to - from; played += SLICE_FRAMES) {
    for (const { page, devtools, performance, costs } of sides)
      costs.push(
        ...(await throttled(devtools, () => playTo(page, performance.stretch.from + played))),
      );
  }
  for (const { page, performance } of sides) await finish(page, performance);

  const [rain, classic] = sides.map(({ costs }) => costs);
  const compare = (of) => `${ms(of(rain))} to ${ms(of(classic))}, ${times(of(rain) / of(classic))}`;
  note('Coins and change in the air, on average', crowd.toFixed(0));
  judge(
    'Median frame, against Classic’s',
    compare(median),
    'at most 1.5x',
    median(rain) <= 1.5 * median(classic),
  );
  note(
    '99th percentile',
    compare((costs) => percentile(costs, 0.99)),
  );
}
