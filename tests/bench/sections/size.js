import { gzipSync } from 'node:zlib';
import { BUDGET } from '../../../scripts/buildPlugins.js';
import { sum } from '../../../src/core/math';
import { judge, kB } from '../support/report.js';

const PRIME_TIME_BUDGET = 150;

async function weigh(addresses) {
  const files = await Promise.all(
    [...addresses].map(async (one) => (await fetch(one)).arrayBuffer()),
  );
  return sum(files.map((file) => gzipSync(file).length));
}

async function judgeSize(label, addresses, most) {
  const bytes = await weigh(addresses);
  judge(
    label,
    `${kB(bytes)} in ${addresses.length} files`,
    `at most ${most} kB`,
    bytes <= most * 1000,
  );
}

/** Gzipped, all that a first visit fetches until a run starts, and what Prime Time then adds. */
export async function size(lab) {
  const { page } = await lab.newPage();
  const addresses = new Set();
  page.on('response', (response) => addresses.add(response.url()));
  await page.goto(`${lab.url}?inspect`);
  await page.waitForLoadState('networkidle');
  await page.getByRole('link', { name: 'New Game' }).click();
  await page.waitForFunction(() => window.arcade.scene());

  await page.waitForFunction(() => window.arcade.scene().things.length > 0);
  await page.waitForTimeout(1000);
  const first = [...addresses];
  await judgeSize('Fetched by the first second of play', first, BUDGET);

  await page.evaluate(() => (location.hash = '#/prime-time/play/classic'));
  await page.waitForFunction(() => window.arcade.scene()?.round);
  await judgeSize('Added by Prime Time', [...addresses].slice(first.length), PRIME_TIME_BUDGET);
}
