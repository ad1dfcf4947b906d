import { PREFIX } from '../support/arcadePage';
import { portalPage } from '../support/frame.js';
import { layoutFaults } from '../support/layoutFaults.js';
import { serve } from '../support/server.js';
import { expect, fixture, REWARDS, test } from './fixtures';

const SAFARI =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1';
const SETTINGS = `${PREFIX}settings`;
const records = JSON.parse(fixture('storage-v2.json'));
records[SETTINGS] = records[SETTINGS].replace('"fr"', '"en"');
const backupText = fixture('backup-v3.json');
const [, medalRun] = JSON.parse(backupText).runs;

const offerIn = (scope) => scope.locator('.keeping');
const ownTabButton = (frame) => frame.getByRole('button', { name: 'Keep in a new tab' });

/** The arcade in another origin's frame, with storage that is apart and passing, as WebKit's is. */
async function framed(page, arcade, { allowsPopups = true } = {}) {
  await page.addInitScript((entries) => {
    if (window === top) return;
    Object.defineProperty(window, 'localStorage', {
      value: Object.assign(sessionStorage, entries),
    });
  }, records);
  const site = await serve();
  const portal = portalPage(`${arcade.url}?only=coin-drop`).replaceAll(/allow-popups[\w-]*/g, '');
  site.addPage('portal', allowsPopups ? portal.replace('sandbox="', '$&allow-popups ') : portal);
  await page.goto(`${site.url}portal`).finally(() => site.close());
  const [, frame] = page.frames();
  await expect(frame.getByRole('link', { name: 'Settings' })).toBeVisible();
  return frame;
}

async function tabOpenedBy(page, open) {
  const [tab] = await Promise.all([page.context().waitForEvent('page'), open()]);
  await expect(tab.getByRole('heading', { name: 'Backups' })).toBeAttached();
  return tab;
}

test.describe('as Safari', { tag: '@long' }, () => {
  test.use({ userAgent: SAFARI });

  test('a frame hands all that it has to a tab of its own, which asks first', async ({
    arcade,
    page,
  }) => {
    const frame = await framed(page, arcade);
    const tab = await tabOpenedBy(page, () => ownTabButton(frame).click());
    await expect(tab.getByRole('dialog')).toContainText('Adds 3 runs.');
    expect(tab.url()).toBe(`${arcade.url}?only=coin-drop#/backup`);
    expect(await tab.evaluate(() => localStorage.length)).toBe(0);

    await tab.reload();
    await tab.getByRole('button', { name: 'Import', exact: true }).click();
    const kept = await tab.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
    for (const [key, text] of Object.entries(records))
      expect(JSON.parse(kept[key])).toMatchObject(JSON.parse(text));
    expect(await tab.evaluate(() => window.opener)).toBeNull();
    await expect(offerIn(frame)).toContainText('Play on in the new tab.');
  });

  test('a frame that may open no tab says so, and offers a backup', async ({ arcade, page }) => {
    const frame = await framed(page, arcade, { allowsPopups: false });
    await ownTabButton(frame).click();
    await expect(offerIn(frame)).toContainText('The pop-up was blocked.');
    await frame.getByRole('link', { name: 'Or take a backup.' }).click();
    await expect(frame.getByRole('button', { name: 'Export a backup' })).toBeVisible();
  });

  test('the site around the frame can neither give a backup nor get one', async ({
    arcade,
    page,
  }) => {
    const frame = await framed(page, arcade);
    await tabOpenedBy(page, () => ownTabButton(frame).click());
    const tab = await tabOpenedBy(page, () =>
      page.evaluate((address) => void (window.tab = open(address)), `${arcade.url}#/backup`),
    );
    // Messages arrive in order, so each window's answer to the last shows that it has had the first.
    for (const listener of [tab, frame]) {
      await listener.evaluate(() =>
        addEventListener(
          'message',
          ({ data }) => data === 'last' && (opener ?? parent).postMessage('done', '*'),
        ),
      );
    }
    await page.evaluate((text) => {
      window.heard = [];
      addEventListener('message', ({ data }) => window.heard.push(data));
      for (const words of [text, 'last']) window.tab.postMessage(words, '*');
      for (const words of ['coin-drop-arcade:send-backup', 'last'])
        frames[0].postMessage(words, '*');
    }, backupText);
    await expect.poll(() => page.evaluate(() => window.heard)).toEqual(['done', 'done']);
    await expect(tab.getByRole('dialog')).toHaveCount(0);
  });

  test('a medal brings the way to keep scores, once', async ({ arcade, page }) => {
    await arcade.preload({ runs: [medalRun] });
    await arcade.open();
    await expect(offerIn(page)).toBeInViewport({ ratio: 1 });
    await expect.poll(async () => (await arcade.stored())[SETTINGS]).toContain('Offer":true');
    await arcade.control('Keep them').click();
    await expect(page.getByRole('main')).toContainText(/Add to Home Screen.*storage of its own/);
    await arcade.control('Back').click();
    await expect(arcade.control('New Game')).toBeVisible();
    await expect(offerIn(page)).toHaveCount(0);
    await page.reload();
    await arcade.open();
    await expect(offerIn(page)).toHaveCount(0);
  });

  for (const risk of ['seven days', 'a frame']) {
    test(`the offer for ${risk} scrolls neither a result nor a menu on a small phone`, async ({
      arcade,
      page,
    }) => {
      await page.setViewportSize({ width: 360, height: 640 });
      // The hand clock and the inspector work on the top page, so it only seems to be framed.
      if (risk === 'a frame') {
        await page.addInitScript(() => {
          DOMStringList.prototype[Symbol.iterator] = () => ['https://portal.example'].values();
        });
      }
      async function expectFit(screen) {
        for (const language of ['de', 'es', 'fr', 'pt-BR', 'en']) {
          await arcade.speak(language);
          await arcade.settle();
          await expect(offerIn(page)).toBeVisible();
          await expect(page.locator('main')).toBeInViewport({ ratio: 1 });
          const faults = await page.evaluate(layoutFaults, { mustFit: true });
          expect(faults, `${screen} in ${language}`).toEqual([]);
        }
      }
      await arcade.open('coin-drop/play/classic');
      for (let level = 1; level <= 2; level++) {
        await arcade.untilPhase('playing');
        await arcade.take(REWARDS);
      }
      await arcade.finish();
      await expectFit('result');
      for (const game of ['coin-drop', 'coin-collector', 'duck-hunter', 'prime-time']) {
        await page.evaluate((key) => localStorage.removeItem(key), SETTINGS);
        await page.goto('about:blank');
        await arcade.open(game);
        await expectFit(game);
      }
    });
  }
});
