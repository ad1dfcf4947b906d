import { expect, PHONE, row, test } from './fixtures';
import { collectEverything, keyboardOf } from './players';

test('the arrow keys win, and the score is in its table', async ({ arcade, page }) => {
  await arcade.open('coin-collector');
  await arcade.control('Start').click();
  await arcade.started();
  const { secondsLeft: allowed } = await arcade.scene();
  await expect(page.locator('.banner')).toHaveText('Ready');
  await collectEverything(arcade, keyboardOf(page));
  await arcade.finish();
  const { score, secondsLeft } = await arcade.scene();
  // The clock shows whole seconds, so it gives the bonus to within one second's share.
  expect(score).toBeGreaterThanOrEqual(120 + Math.floor((500 * (secondsLeft - 1)) / allowed));
  expect(score).toBeLessThanOrEqual(120 + Math.ceil((500 * secondsLeft) / allowed));
  await expect(arcade.dialog).toContainText(/You win!.*12 of 12/);
  await expect(arcade.dialog).toContainText(`120 + ${score - 120} = ${score}`);

  await arcade.more();
  await arcade.control('High Scores').click();
  await expect(row(page, 'Easy')).toContainText(`Keyboard${score}`);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a thumb below the field steers, clear of the character; a second presses Pause, and so does turning it', async ({
    arcade,
    page,
  }) => {
    await arcade.open('coin-collector/play/easy');
    const { player, field } = await arcade.untilPhase('playing');
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    const y = field.y + field.height + 120;

    await touch('touchStart', { x: 300, y });
    await touch('touchMove', { x: 270, y: y - 30 });
    await expect.poll(async () => (await arcade.advance(50)).player.x).toBeLessThan(player.x - 8);
    await touch('touchEnd');
    const stopped = (await arcade.advance(50)).player;
    expect(player.y - stopped.y).toBeCloseTo(player.x - stopped.x, 1);
    expect((await arcade.advance(300)).player).toEqual(stopped);

    const pause = await arcade.control('Pause').boundingBox();
    const [first, second] = [
      { id: 0, x: 200, y: 760 },
      { id: 1, x: pause.x + 20, y: pause.y + 20 },
    ];
    await touch('touchStart', first);
    await touch('touchStart', first, second);
    await touch('touchEnd', second);
    await expect(arcade.dialog).toContainText('Paused');
    await touch('touchEnd');

    await arcade.control('Resume').tap();
    await arcade.untilPhase('playing');
    await expect(arcade.dialog).toHaveCount(0);
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(arcade.dialog).toContainText('Paused');
  });
});
