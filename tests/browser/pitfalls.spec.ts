import { createServer } from 'vite';
import { ArcadePage } from '../support/arcadePage';
import { expect, PHONE, test, TICK } from './fixtures';
import { loseWith } from './players';

const PLAY = 'coin-drop/play/classic';

async function inPlay(arcade, route = PLAY) {
  await arcade.open(route);
  return arcade.untilPhase('playing');
}

const colourAt = (page, { x, y }) =>
  page.evaluate(
    ([left, top]) => [
      ...document.querySelector('canvas').getContext('2d').getImageData(left, top, 1, 1).data,
    ],
    [x, y],
  );

test('after a resize, a turn or a zoom, presses land and the picture is sharp', async ({
  arcade,
  page,
}) => {
  await inPlay(arcade);
  const device = await page.context().newCDPSession(page);
  let score = 0;
  for (const [width, height, deviceScaleFactor] of [
    [400, 700, 1],
    [700, 400, 2],
    [700, 400, 1.5],
  ]) {
    await device.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    await expect
      .poll(
        async () =>
          (await arcade.advance(0)) &&
          page.locator('canvas').evaluate((canvas) => [canvas.width, canvas.height]),
      )
      .toEqual([width * deviceScaleFactor, height * deviceScaleFactor]);
    expect((await arcade.take(['us'], { most: 1 })).score).toBe((score += 10));
  }
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('two fingers and quick taps each count once, and the page stays put', async ({
    arcade,
    page,
  }) => {
    await inPlay(arcade);
    const { things } = await arcade.until(
      (scene) => scene.things.filter(({ kind, y }) => kind === 'us' && y < 600).length === 2,
    );
    const touchPoints = things
      .filter(({ kind }) => kind === 'us')
      .map(({ x, y, id }) => ({ x, y, id }));
    const device = await page.context().newCDPSession(page);
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await device.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: touchPoints.map((point, index) => ({
        ...point,
        y: point.y + (index ? -90 : 90),
      })),
    });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect((await arcade.advance(TICK)).score).toBe(20);

    const coin = await arcade.next('us');
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(coin.x, coin.y);
    await arcade.finish();
    expect(await arcade.storedRuns()).toMatchObject([
      { result: { score: 30, tieBreak: [0.75, expect.any(Number)] } },
    ]);
    expect(
      await page.evaluate(() => [visualViewport.scale, scrollY, getSelection().toString()]),
    ).toEqual([1, 0, '']);
  });
});

const PAUSES = {
  Escape: (page) => page.keyboard.press('Escape'),
  P: (page) => page.keyboard.press('p'),
  Tab: (page) => page.keyboard.press('Tab'),
  'the Pause button': (page) => page.getByRole('button', { name: 'Pause' }).click(),
  'focus leaving the field': (page) => page.getByRole('application').blur(),
  'the window losing focus': (page) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  'a hidden tab': (page) =>
    page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    }),
};

test('every way of pausing hides the targets, lets go of the key and loses nothing', async ({
  arcade,
  page,
}) => {
  await inPlay(arcade, 'coin-collector/play/easy');
  for (const [index, [way, pause]] of Object.entries(PAUSES).entries()) {
    const key = index % 2 ? 'ArrowLeft' : 'ArrowRight';
    await page.keyboard.down(key);
    const before = await arcade.advance(100);
    await pause(page);
    await expect(arcade.control('Resume'), way).toBeFocused();
    await page.keyboard.up(key);
    expect(await arcade.advance(2000), way).toEqual({ ...before, phase: 'paused', things: [] });

    await page.keyboard.press('Enter');
    await expect(arcade.field).toBeFocused();
    expect((await arcade.advance(1000)).phase).toBe('countdown');
    await arcade.untilPhase('playing');
    const { player, things } = await arcade.advance(300);
    expect(Math.abs(player.x - before.player.x), way).toBeLessThan(4);
    expect(things).toHaveLength(before.things.length);
  }
});

test('Space and the arrows scroll a page of text', async ({ arcade, page }) => {
  const scroller = page.locator('#root');
  for (const keys of [['ArrowDown', 'ArrowDown', 'ArrowDown'], ['Space']]) {
    await arcade.open('credits');
    await arcade.open('coin-drop/rules');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Rules');
    await expect(scroller).toHaveJSProperty('scrollTop', 0);
    for (const key of keys) await page.keyboard.press(key);
    await expect(scroller).not.toHaveJSProperty('scrollTop', 0);
  }
});

test('the development server plays a run, with one loop', { tag: '@long' }, async ({ page }) => {
  // Vite follows this, and an earlier test's build may have set it.
  process.env.NODE_ENV = 'development';
  const server = await createServer({ logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  try {
    await server.listen();
    const arcade = await ArcadePage.on(page, server.resolvedUrls.local[0]);
    await arcade.open(PLAY);
    await loseWith(arcade, 1);
    expect(await page.evaluate(() => window.clock.loops)).toBe(1);
    expect(await arcade.storedRuns()).toHaveLength(1);
  } finally {
    await server.close();
  }
});

test(
  'a picture or a code chunk that fails to load gets a message and a retry',
  { tag: '@long' },
  async ({ arcade, page, server }) => {
    const [picture, chunk] = ['**/roman-*.svg', '**/classic-*.js'];
    const tryAgain = () =>
      Promise.all([page.waitForEvent('load'), arcade.control('Try again').click()]);
    await page.route(picture, (route) => route.abort());
    await page.goto(`${server.url}?inspect#/${PLAY}`);
    await expect(page.getByRole('main')).toContainText('could not be loaded');
    await page.route(chunk, (route) => route.abort());
    await page.unroute(picture);
    await tryAgain();
    await expect(page.getByRole('main')).toContainText('could not be loaded');
    await page.unroute(chunk);
    await tryAgain();
    await arcade.started();
    expect((await arcade.scene()).phase).toBe('countdown');
  },
);

test('without its font the game plays on', { tag: '@long' }, async ({ arcade, page }) => {
  await page.route('**/*.woff2', (route) => route.abort());
  await inPlay(arcade);
  expect((await arcade.take(['us'], { most: 1 })).score).toBe(10);
});

test(
  'a lost canvas context pauses, which hides the coins, and the art is baked again when it returns',
  { tag: '@long' },
  async ({ arcade, page }) => {
    await inPlay(arcade);
    const corner = { x: 5, y: 300 };
    const coin = await arcade.next('us');
    const [before, withCoin] = [await colourAt(page, corner), await colourAt(page, coin)];
    const bitmapsBaked = await page.locator('canvas').evaluate((canvas) => {
      let baked = 0;
      const { transferToImageBitmap } = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.transferToImageBitmap = function () {
        baked++;
        return transferToImageBitmap.call(this);
      };
      canvas.dispatchEvent(new Event('contextlost'));
      canvas.getContext('2d').reset();
      canvas.dispatchEvent(new Event('contextrestored'));
      window.clock.frame(16);
      return baked;
    });
    expect(bitmapsBaked).toBeGreaterThan(50);
    expect(await colourAt(page, corner)).toEqual(before);
    expect(await colourAt(page, coin)).not.toEqual(withCoin);
    expect((await arcade.scene()).phase).toBe('paused');
  },
);
