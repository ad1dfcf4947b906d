import { readFileSync } from 'node:fs';
import { build } from 'vite';
import { ArcadePage } from '../support/arcadePage';
import { serve } from '../support/server.js';
import { expect, row, test } from './fixtures';

test.use({ serviceWorkers: 'allow' });

const takesControl = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });

test('after one visit, every game and screen works with the server gone', async ({ page }) => {
  const server = await serve();
  const arcade = await ArcadePage.on(page, server.url);
  await arcade.open();
  await takesControl(page);
  server.close();
  for (const route of [
    'coin-drop/play/classic',
    'coin-collector/play/easy',
    'duck-hunter/play/classic',
  ]) {
    await page.goto('about:blank');
    await arcade.open(route);
    await page.keyboard.press('Space');
    expect((await arcade.advance(5000)).things.length).toBeGreaterThan(0);
  }
  await arcade.open('backup');
  await expect(arcade.control('Export a backup')).toBeVisible();
});

test('it has a manifest with real icons, and a policy that allows this origin alone', async ({
  arcade,
  page,
}) => {
  await arcade.open();
  const device = await page.context().newCDPSession(page);
  const { errors, data } = await device.send('Page.getAppManifest');
  const manifest = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({
    name: 'Coin Drop Arcade',
    display: 'standalone',
    start_url: './',
  });
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(
    manifest.icons.map(({ src }) => {
      const png = readFileSync(`dist/${src}`);
      return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
    }),
  );
  await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
    'content',
    /^default-src 'self'(; [a-z-]+ 'none')*$/,
  );
});

test('a new build is offered between runs, leaves other tabs playing, and keeps the scores', async ({
  page,
  context,
}) => {
  const outDir = '.cache/second-build';
  const retitle = {
    name: 'retitle',
    transform: (code) => code.replace('The game show that rains money', 'The second build'),
  };
  // Vite follows this, and an earlier test's development server may have set it.
  process.env.NODE_ENV = 'production';
  await build({ logLevel: 'error', plugins: [retitle], build: { outDir } });

  const server = await serve();
  const arcade = await ArcadePage.on(page, server.url);
  await arcade.open('coin-drop/play/classic');
  await takesControl(page);
  const other = await ArcadePage.on(await context.newPage(), server.url);
  await other.open('coin-collector/play/easy');
  const otherRun = await other.untilPhase('playing');
  await arcade.untilPhase('playing');
  await arcade.take(['us'], { most: 3 });

  server.deploy(outDir);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    document.dispatchEvent(new Event('visibilitychange'));
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await expect(arcade.control('Update')).toHaveCount(0);
  await arcade.finish();
  await expect(arcade.control('Update')).toBeVisible();
  await arcade.control('Exit').click();
  await page.getByText('The game show that rains money').waitFor({ state: 'attached' });
  await arcade.control('Update').click();
  await expect(page.getByText('The second build')).toBeAttached();
  await arcade.control('High Scores').click();
  await expect(row(page, 'Total')).toContainText('$30');
  expect(await other.scene()).toEqual(otherRun);
  server.close();
});
