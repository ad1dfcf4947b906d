import { savedRun } from '../support/runs';
import { expect, test } from './fixtures';
import { cabinets, everyMode } from './games';

const MAIN_SCRIPT = '**/assets/index-*.js';

/** Opens the page with its main script held back, and returns the function that lets it come. */
async function openSlowly({ page, url }, address = '') {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(MAIN_SCRIPT, (route) => released.then(() => route.continue()));
  await page.goto(`${url}?inspect${address}`, { waitUntil: 'commit' });
  // The early script asks for the words last.
  await page.locator('link[href*="/words-"]').waitFor({ state: 'attached' });
  return release;
}

const liveScreen = (page) => page.locator('main:not([data-early])');

function watchRequests(page) {
  const names = [];
  page.on('request', (request) => names.push(request.url().split('/path/')[1]));
  return names;
}

for (const [locale, newGame] of [
  ['en-GB', 'New Game'],
  ['de-AT', 'Neues Spiel'],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });
    test('the page alone shows the very menu that the script then renders', async ({
      arcade,
      page,
    }) => {
      const look = async () => ({
        tree: await page.getByRole('main').ariaSnapshot(),
        box: await arcade.control(newGame).boundingBox(),
      });
      const requests = watchRequests(page);
      const release = await openSlowly(arcade);
      await page.evaluate(() => document.fonts.load("1em 'Lilita One'"));
      await expect(page.locator('.loading')).toBeHidden();
      await expect(arcade.control(newGame)).toBeFocused();
      const early = await look();
      await page.keyboard.press('Tab');
      release();
      await liveScreen(page).waitFor();
      expect(await look()).toEqual(early);
      await expect(arcade.control('Jackpot')).toBeFocused();
      expect(requests.filter((name) => name.endsWith('.css'))).toEqual([]);
    });
  });
}

for (const [how, press] of Object.entries({
  'a click': (arcade) => arcade.control('New Game').click(),
  Enter: ({ page }) => page.keyboard.press('Enter'),
  Space: ({ page }) => page.keyboard.press('Space'),
})) {
  test(
    `${how} on New Game before the script has come starts a run`,
    { tag: how === 'a click' ? [] : '@long' },
    async ({ arcade, page }) => {
      const release = await openSlowly(arcade);
      await press(arcade);
      await expect(page.getByText('Opening Coin Drop Arcade')).toBeVisible();
      await expect(arcade.control('New Game')).toBeHidden();
      release();
      await liveScreen(page).waitFor();
      await arcade.started();
      expect((await arcade.scene()).phase).toBe('countdown');
      const device = how === 'a click' ? 'mouse' : 'keyboard';
      await expect(page.locator('html')).toHaveAttribute('data-device', device);
    },
  );
}

test(
  'Mute counts before the script, and so does a press that is held as it comes',
  { tag: '@long' },
  async ({ arcade, page }) => {
    const release = await openSlowly(arcade);
    await arcade.control('Mute').click();
    await arcade.control('More games').hover();
    await page.mouse.down();
    release();
    await page.waitForFunction(() => window.arcade, null, { polling: 20 });
    await page.waitForLoadState('networkidle');
    await page.mouse.up();
    await expect(page.getByRole('heading')).toHaveText('All games');
    await arcade.press('Back');
    await expect(arcade.control('Mute')).toHaveAttribute('aria-pressed', 'true');
  },
);

test(
  'Mute and the way back count when the menu is left before the script',
  { tag: '@long' },
  async ({ arcade, page }) => {
    const release = await openSlowly(arcade);
    await arcade.control('Mute').click();
    await expect(arcade.control('Mute')).toHaveAttribute('aria-pressed', 'true');
    await arcade.control('Rules').click();
    release();
    await liveScreen(page).waitFor();
    await arcade.control('Back').click();
    await expect(arcade.control('Mute')).toHaveAttribute('aria-pressed', 'true');
    // Back went back, and did not add the menu a second time.
    await page.goForward();
    await expect(page).toHaveURL(/rules$/);
  },
);

test(
  'a press whose end is never reported does not hold the app back',
  { tag: '@long' },
  async ({ arcade, page }) => {
    const release = await openSlowly(arcade);
    await arcade.control('New Game').dispatchEvent('pointerdown');
    release();
    await expect(liveScreen(page)).toBeVisible();
  },
);

test('a newcomer’s menu does not flash at another address, nor for someone with a best score', async ({
  arcade,
  page,
}) => {
  async function expectNoMenu(address) {
    await page.goto('about:blank');
    await openSlowly(arcade, address);
    await expect(page.locator('main'), address).toHaveCount(0);
  }
  for (const address of ['#/duck-hunter', '#/coin-drop/rules', '&only=duck-hunter'])
    await expectNoMenu(address);
  await arcade.preload({ runs: [savedRun()] });
  await expectNoMenu('');
});

for (const [source, locale, settings] of [
  ['browser', 'de-AT'],
  ['setting', 'en', { language: 'de' }],
]) {
  test.describe(`with German from the ${source}`, { tag: '@long' }, () => {
    test.use({ locale, isFirstVisit: true });
    test('no English shows, and only German is fetched', async ({ arcade, page }) => {
      await arcade.preload({ settings });
      const requests = watchRequests(page);
      const release = await openSlowly(arcade);
      await expect(page.locator('main:not([lang=de])')).toHaveCount(0);
      await page.evaluate(() =>
        document.getAnimations().forEach((one) => (one.currentTime = 5000)),
      );
      await expect(page.locator('.loading')).toBeHidden();
      await expect.poll(() => requests.join()).toContain('/de.json');
      release();
      await expect(page.locator('html')).toHaveAttribute('lang', 'de');
      expect(requests.filter((name) => name.endsWith('/en.json'))).toEqual([]);
    });
  });
}

for (const files of [MAIN_SCRIPT, '**/words-*/en.json']) {
  test(
    `without ${files}, the menu gives way to a word about the connection`,
    { tag: '@long' },
    async ({ page, server }) => {
      await page.route(files, (route) => route.abort());
      await page.goto(server.url);
      await expect(page.getByText('check your connection')).toBeVisible();
      await expect(page.getByRole('main')).toBeHidden();
    },
  );
}

test(
  'each mode has its code and words fetched beside the main script',
  { tag: '@long' },
  async ({ arcade, page }) => {
    await arcade.preload({ progress: { lessonsSkipped: cabinets.map(({ id }) => id) } });
    for (const { cabinet, mode, name } of everyMode.filter(({ info }) => info.menu !== 'none')) {
      await page.goto('about:blank');
      const requests = watchRequests(page);
      const release = await openSlowly(arcade, `#/${cabinet.id}/play/${mode}`);
      const early = await page
        .locator('link[href*="assets/"]')
        .evaluateAll((links) => links.map((link) => link.getAttribute('href').slice(2)));
      release();
      await page.waitForFunction(() => window.arcade?.scene(), null, { polling: 20 });
      // An endless mode fetches its choices or its shop ahead, but does not wait for them.
      const needed = requests.filter((file) =>
        /^assets\/(?!index-|Choices-|Shop-|useAnswering-).*\.js(on)?$/.test(file),
      );
      expect(needed.toSorted(), name).toEqual(
        early.filter((file) => /\.js(on)?$/.test(file)).toSorted(),
      );
    }
  },
);
