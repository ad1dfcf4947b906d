import { FULL_HD } from '../support/lab.js';
import { finish, PERFORMANCES, playTo, skipTo, stage } from '../support/performances.js';
import { judge, ms, note } from '../support/report.js';
import { median, percentile } from '../support/statistics.js';

const BUDGET_MILLISECONDS = 16.7;

async function frameCosts(lab, performance, throttle) {
  const { page, devtools } = await lab.newPage({ pace: 'unpaced', viewport: FULL_HD });
  await stage(page, lab.url, performance);
  await skipTo(page, performance.stretch.from);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: throttle });
  const costs = await playTo(page, performance.stretch.to);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await finish(page, performance);
  await lab.closePages();
  return costs;
}

/** Whole frames of each game's busiest stretch, with its readouts and sound. */
export async function frames(lab) {
  for (const throttle of [1, 4]) {
    for (const performance of PERFORMANCES) {
      const costs = await frameCosts(lab, performance, throttle);
      const share = costs.filter((cost) => cost <= BUDGET_MILLISECONDS).length / costs.length;
      const spread = `median ${ms(median(costs))}, 99th ${ms(percentile(costs, 0.99))}`;
      const figure = `${(share * 100).toFixed(1)}%; ${spread}`;
      if (throttle > 1) note(`${performance.title}, 1080p, ${throttle}x throttle`, figure);
      else judge(`${performance.title}, 1080p`, figure, '99% within 16.7 ms', share >= 0.99);
    }
  }
}
