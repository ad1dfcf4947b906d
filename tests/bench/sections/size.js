import { gzipSync } from 'node:zlib';
import { BUDGET } from '../../../scripts/buildPlugins.js';
import { sum } from '../../../src/core/math';
import { judge, kB } from '../support/report.js';

/** All that a first visit fetches, from the bare address until coins are falling. */
export async function size(lab) {
  const { page } = await lab.newPage();
  const addresses = new Set();
  page.on('request', (request) => addresses.add(request.url()));
  await page.goto(`${lab.url}?inspect`);
  await page.waitForLoadState('networkidle');
  await page.getByRole('link', { name: 'New Game' }).click();
  await page.waitForFunction(() => window.arcade.scene()?.things.length > 0);
  // A browser with a tab strip also fetches the icon.
  addresses.add(await page.locator('link[rel=icon]').evaluate((link) => link.href));

  const files = await Promise.all(
    [...addresses].map(async (address) => ({
      isScript: address.endsWith('.js'),
      bytes: gzipSync(await (await fetch(address)).arrayBuffer()).length,
    })),
  );
  const parts = { total: files, script: files.filter(({ isScript }) => isScript) };
  for (const [part, members] of Object.entries(parts)) {
    const bytes = sum(members.map((file) => file.bytes));
    judge(
      `Fetched before play, gzipped, ${part}`,
      `${kB(bytes)} in ${members.length} files`,
      `at most ${BUDGET[part]} kB`,
      bytes <= BUDGET[part] * 1000,
    );
  }
}
