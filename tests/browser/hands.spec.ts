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

  test('a tap below the field starts a round', async ({ arcade, page }) => {
    await arcade.open(HUNTER);
    await page.touchscreen.tap(195, 800);
    expect((await arcade.advance(TICK)).phase).toBe('playing');
  });
});
