import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'vite';
import { ArcadePage } from '../support/arcadePage';
import { serve } from '../support/server.js';
import { expect, row, test } from './fixtures';
import { loseWith } from './players';

test.use({ serviceWorkers: 'allow', isFirstVisit: true });

const takesControl = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });

test(
  'a failed download is taken up when the network returns; then all works with the server gone, and the site’s other pages are its own',
  { tag: '@long' },
  async ({ page }) => {
    const server = await serve();
    const arcade = await ArcadePage.on(page, server.url);
    await page.addInitScript(() => {
      const { serviceWorker } = navigator;
      if (!serviceWorker || serviceWorker.controller) return;
      serviceWorker.register = () => {
        delete serviceWorker.register;
        window.hasFailed = true;
        return Promise.reject(new TypeError('The network is down.'));
      };
    });
    await arcade.open();
    await page.waitForFunction(() => window.hasFailed, null, { polling: 50 });
    await page.evaluate(() => window.dispatchEvent(new Event('online')));
    await takesControl(page);
    await expect(arcade.control('Update')).toHaveCount(0);

    for (const path of ['blog/', 'about.html', 'blog/index.html', 'assets/list.html']) {
      server.addPage(path, `<h1>${path}</h1>`);
      await page.goto(server.url + path);
      await expect(page.getByRole('heading')).toHaveText(path);
    }
    server.close();
    await page.goto(`${server.url}index.html?seed=1#/credits`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Credits');
    for (const route of [
      'coin-drop/play/classic',
      'coin-collector/play/easy',
      'duck-hunter/play/classic',
    ]) {
      await arcade.open('backup');
      await expect(arcade.control('Export a backup')).toBeVisible();
      await arcade.open(route);
      await page.keyboard.press('Space');
      expect((await arcade.advance(5000)).things.length).toBeGreaterThan(0);
    }
    await arcade.open('showdown');
    await arcade.control('Options').waitFor();
    await page.keyboard.press('f');
    await arcade.press('Play the bots');
    await arcade.started();
    expect((await arcade.untilPhase('playing')).seats).toHaveLength(4);
  },
);

test(
  'it has a manifest with real icons, a policy that allows this origin alone, and a small cover picture that is not stored',
  { tag: '@long' },
  async ({ arcade, page }) => {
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
      /^default-src 'self'(; [a-z-]+ 'none')*(; (script|style)-src 'self' 'sha256-[^' ]+'){2}$/,
    );

    const cover = await page.locator('[property="og:image"]').getAttribute('content');
    const [picture, worker] = await Promise.all(
      [cover, 'sw.js'].map((path) => page.request.get(new URL(path, arcade.url).href)),
    );
    expect(picture.headers()['content-type']).toBe('image/jpeg');
    expect((await picture.body()).length).toBeLessThan(150_000);
    expect(await worker.text()).not.toContain('cover.jpg');
  },
);

const SECOND_BUILD = `.cache/second-build-${process.pid}`;
const versionsStored = (page) => page.evaluate(async () => (await caches.keys()).length);

function lookForUpdate(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        navigator.serviceWorker.addEventListener('controllerchange', () => resolve());
        document.dispatchEvent(new Event('visibilitychange'));
      }),
  );
}

const secondBuildIn = (page) => page.locator('[data-build=second]');

test.describe('when a new build is deployed', { tag: '@long' }, () => {
  test.describe.configure({ mode: 'default' });
  test.beforeAll(async () => {
    const mark = {
      name: 'mark',
      transform: (code, id) =>
        id.endsWith('src/main.tsx') ? `${code};document.body.dataset.build = 'second';` : code,
    };
    // Vite follows this, and an earlier test's development server may have set it.
    process.env.NODE_ENV = 'production';
    // Every file gets a new name, so that an old tab can use nothing of this build.
    const output = {
      chunkFileNames: 'assets/[name]_[hash:7].js',
      assetFileNames: 'assets/[name]_[hash:6][extname]',
    };
    await build({
      logLevel: 'error',
      plugins: [mark],
      build: { outDir: SECOND_BUILD, rolldownOptions: { output } },
    });
  });
  test.afterAll(() => rmSync(SECOND_BUILD, { recursive: true, force: true }));

  test('it is offered between runs, never reloads unasked, and keeps the scores', async ({
    page,
  }) => {
    const server = await serve();
    const arcade = await ArcadePage.on(page, server.url);
    await arcade.open('coin-drop/play/classic');
    await takesControl(page);
    await arcade.untilPhase('playing');
    await arcade.take(['us'], { most: 3 });

    server.deploy(SECOND_BUILD);
    await lookForUpdate(page);
    await expect(arcade.control('Update')).toHaveCount(0);
    await arcade.finish();
    await expect(arcade.control('Update')).toBeVisible();
    await arcade.control('Exit').click();
    await expect(arcade.control('New Game')).toBeVisible();
    await expect(secondBuildIn(page)).toHaveCount(0);
    // Nothing is left to wait for: neither the network nor a worker.
    server.close();
    expect(
      await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting),
    ).toBeNull();
    await arcade.control('Update').click();
    await expect(secondBuildIn(page)).toBeAttached();
    await arcade.control('High Scores').click();
    await expect(row(page, 'Total')).toContainText('$30');
    await expect(arcade.control('Update')).toHaveCount(0);
  });

  test('a run that was left before the update is carried on after it', async ({ page }) => {
    const server = await serve();
    const arcade = await ArcadePage.on(page, server.url);
    await arcade.open('coin-drop/play/classic');
    await takesControl(page);
    await arcade.untilPhase('playing');
    await arcade.take(['us'], { most: 3 });
    await page.keyboard.press('Escape');
    await arcade.press('Exit');
    server.deploy(SECOND_BUILD);
    await lookForUpdate(page);
    server.close();
    await arcade.press('Update');
    await expect(secondBuildIn(page)).toBeAttached();
    await arcade.press('Continue level 1, $30');
    await arcade.started();
    expect(await arcade.scene()).toMatchObject({ phase: 'paused', score: 30 });
  });

  test('an old tab keeps all of its version, which is removed once that tab has gone', async ({
    page,
    context,
  }) => {
    const server = await serve();
    const arcade = await ArcadePage.on(page, server.url);
    await arcade.open();
    await takesControl(page);
    const old = await ArcadePage.on(await context.newPage(), server.url);
    await old.open('coin-drop/play/classic');
    const run = await old.untilPhase('playing');
    const failures = [];
    old.page.on('response', (response) => response.ok() || failures.push(response.url()));
    old.page.on('requestfailed', (request) => failures.push(request.url()));

    server.deploy(SECOND_BUILD);
    await lookForUpdate(page);
    await arcade.control('Update').click();
    await expect(secondBuildIn(page)).toBeAttached();
    await page.reload();
    await page.reload();

    expect(await old.scene()).toEqual(run);
    await old.take(['us'], { most: 1 });
    await old.finish();
    await old.more();
    await expect(old.control('Share')).toBeVisible();
    for (const route of ['coin-collector/play/easy', 'duck-hunter/play/classic']) {
      await old.open('credits');
      await old.open(route);
    }
    await old.open('backup');
    await expect(old.control('Export a backup')).toBeVisible();
    const files = readdirSync('dist/assets', { recursive: true })
      .filter((name) => name.includes('.'))
      .map((name) => `assets/${name}`);
    await old.page.evaluate(
      (urls) => Promise.all(urls.map(async (url) => (await fetch(url)).text())),
      files,
    );
    expect(failures).toEqual([]);
    await old.open();
    await expect(secondBuildIn(old.page)).toHaveCount(0);
    expect(await versionsStored(page)).toBe(2);

    await old.page.close();
    await expect.poll(() => page.reload().then(() => versionsStored(page))).toBe(1);
    server.close();
    await page.reload();
    await expect(secondBuildIn(page)).toBeAttached();
  });

  test.describe('with no worker', () => {
    test.use({ serviceWorkers: 'block' });

    test('a part that has gone is put down to the new version', async ({ page }) => {
      const server = await serve();
      const arcade = await ArcadePage.on(page, server.url);
      await arcade.open();
      server.deploy(SECOND_BUILD);
      await arcade.open('backup');
      await expect(page.getByRole('main')).toContainText('A new version has replaced this one');
      await arcade.control('Try again').click();
      await expect(arcade.control('Export a backup')).toBeVisible();
      server.close();
    });
  });
});

test(
  'it refuses a front page sent for its script, keeps a rewritten page, and refills a deleted cache',
  { tag: '@long' },
  async ({ page }) => {
    const server = await serve();
    const arcade = await ArcadePage.on(page, server.url);
    const built = readFileSync('dist/index.html', 'utf8');
    const [script] = /assets\/index-\w+\.js/.exec(built);
    const install = () =>
      page.evaluate(async () => {
        const { installing: worker } = await navigator.serviceWorker.register('./sw.js');
        while (!['activated', 'redundant'].includes(worker.state))
          await new Promise((resolve) => worker.addEventListener('statechange', resolve));
        return worker.state;
      });
    server.addPage('index.html', built.replace('</body>', '<script src="count.js"></script>$&'));
    server.addPage(script, built);
    await page.goto(server.url);
    expect(await install()).toBe('redundant');
    server.removePage(script);
    expect(await install()).toBe('activated');

    const storedFiles = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).length : 0;
      });
    const wanted = readdirSync('dist', { recursive: true }).filter(
      (name) => name.includes('.') && !['sw.js', 'cover.jpg'].includes(name),
    );
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await page.reload();
    await expect.poll(storedFiles).toBe(wanted.length);
    server.close();
    await arcade.open('backup');
    await expect(page.locator('script[src="count.js"]')).toBeAttached();
  },
);

test.describe('before anything is stored', { tag: '@long' }, () => {
  test.use({ serviceWorkers: 'block' });

  test('a network cut in a first run costs neither its result nor the next run', async ({
    arcade,
    page,
    context,
  }) => {
    await arcade.open('coin-drop/play/classic');
    await context.setOffline(true);
    // Only a run that scored is offered Share, whose code is fetched.
    await loseWith(arcade, 1);
    await expect(arcade.dialog).toContainText('Score $10');
    await page.keyboard.press('Enter');
    await expect(arcade.dialog).toHaveCount(0);
    await arcade.started();
    expect((await arcade.scene()).phase).toBe('countdown');
  });

  test('with the site out of reach, Try again says so and keeps the page', async ({
    arcade,
    page,
    context,
  }) => {
    await arcade.open();
    await context.setOffline(true);
    await arcade.open('backup');
    await expect(page.getByRole('main')).toContainText('The site cannot be reached');
    await arcade.control('Try again').click();
    await expect(page.getByRole('main')).toContainText('Still out of reach');
    await context.setOffline(false);
    await arcade.control('Try again').click();
    await expect(arcade.control('Export a backup')).toBeVisible();
  });

  test('a lost picture and a fault in the code are each called what they are', async ({
    arcade,
    page,
  }) => {
    await page.route('**/roman-*.svg', (route) => route.abort());
    await page.route('**/BackupScreen-*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'export default () => null.oops' }),
    );
    await arcade.open('backup');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Something went wrong');
    await expect(page.getByRole('main')).toContainText('The fault is in the arcade');
    await page.evaluate(() => (location.hash = '#/coin-drop/play/classic'));
    await expect(page.getByRole('main')).toContainText('a file did not arrive');
  });

  for (const [lack, makeOld] of Object.entries({
    'a method': (page) => page.addInitScript('delete Array.prototype.toSorted'),
    'the syntax': async (page) => {
      await page.addInitScript('delete window.OffscreenCanvas');
      await page.route('**/assets/*.js', (route) =>
        route.fulfill({ contentType: 'text/javascript', body: '#?' }),
      );
    },
  })) {
    test(`a browser that lacks ${lack} is told that it is too old`, async ({ page, server }) => {
      await makeOld(page);
      await page.goto(`${server.url}?inspect`);
      await expect(page.locator('body')).toHaveText(/^\s*This browser is too old.*Safari 16\.4/);
      expect(await page.evaluate(() => window.arcade)).toBeUndefined();
    });
  }
});
