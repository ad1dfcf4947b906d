import { expect, PHONE, test, TICK } from './fixtures';

const COLLECTOR = 'coin-collector/play/easy';
const HUNTER = 'duck-hunter/play/classic';

async function isRunning(arcade) {
  const { player } = await arcade.advance(3 * TICK);
  const later = (await arcade.advance(3 * TICK)).player;
  return later.x !== player.x || later.y !== player.y;
}

test('steering follows what is still held: mouse buttons, Cmd and the number pad', async ({
  arcade,
  page: { mouse, keyboard },
}) => {
  await arcade.open(COLLECTOR);
  await arcade.untilPhase('playing');
  await mouse.move(480, 300);
  await mouse.down();
  await mouse.move(520, 300);
  await mouse.down({ button: 'right' });
  expect(await isRunning(arcade)).toBe(true);
  await mouse.up();
  expect(await isRunning(arcade)).toBe(false);
  await mouse.up({ button: 'right' });

  await keyboard.down('Numpad4');
  expect(await isRunning(arcade)).toBe(true);
  await keyboard.down('Meta');
  expect(await isRunning(arcade)).toBe(false);
});

test('a pen has a finger’s reach', async ({ arcade, page }) => {
  await arcade.open('coin-drop/play/classic');
  const { field } = await arcade.untilPhase('playing');
  const { x, y } = await arcade.next('roman');
  const beside = x + field.width * (x > field.x + field.width / 2 ? -0.06 : 0.06);
  const device = await page.context().newCDPSession(page);
  const press = { type: 'mousePressed', button: 'left', pointerType: 'pen', x: beside, y };
  await device.send('Input.dispatchMouseEvent', press);
  expect((await arcade.advance(TICK)).score).toBe(50);
});

test('the screen stays awake in play; in a pause it may sleep, and nothing is drawn', async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(window, { locks: 0, pictures: 0 });
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...words) {
      window.pictures++;
      drawImage.apply(this, words);
    };
  });
  const counts = () => page.evaluate(() => ({ locks: window.locks, pictures: window.pictures }));
  await arcade.open(COLLECTOR);
  expect((await counts()).locks).toBe(1);
  await page.keyboard.press('Escape');
  await arcade.advance(100);
  const { pictures } = await counts();
  await arcade.advance(1000);
  expect(await counts()).toEqual({ locks: 0, pictures });
  await page.keyboard.press('Escape');
  await arcade.finish();
  expect((await counts()).locks).toBe(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a second thumb presses Pause while the first steers', async ({ arcade, page }) => {
    await arcade.open(COLLECTOR);
    await arcade.untilPhase('playing');
    const { x, y } = await arcade.control('Pause').boundingBox();
    const [first, second] = [
      { id: 0, x: 200, y: 760 },
      { id: 1, x: x + 20, y: y + 20 },
    ];
    const device = await page.context().newCDPSession(page);
    for (const [type, ...touchPoints] of [
      ['touchStart', first],
      ['touchStart', first, second],
      ['touchEnd', second],
    ]) {
      await device.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expect(arcade.dialog).toContainText('Paused');
  });

  test('turning it pauses', async ({ arcade, page }) => {
    await arcade.open(COLLECTOR);
    await arcade.untilPhase('playing');
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(arcade.dialog).toContainText('Paused');
  });

  test('a tap below the field starts a round', async ({ arcade, page }) => {
    await arcade.open(HUNTER);
    await page.touchscreen.tap(195, 800);
    expect((await arcade.advance(TICK)).phase).toBe('playing');
  });
});
