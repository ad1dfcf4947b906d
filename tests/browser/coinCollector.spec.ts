import { expect, PHONE, row, test } from './fixtures';
import { collectEverything, keyboardOf } from './players';

const layoutOf = ({ things }) => things.filter(({ kind }) => kind !== 'cat');

test('the arrow keys win; the same map again stays out of the tables', async ({ arcade, page }) => {
  await arcade.open('coin-collector');
  await arcade.control('Start').click();
  await arcade.started();
  const map = layoutOf(await arcade.scene());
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

  await arcade.control('Same map').click();
  await arcade.started();
  expect(layoutOf(await arcade.scene())).toEqual(map);
  await collectEverything(arcade, keyboardOf(page));
  await arcade.finish();
  await arcade.control('High Scores').click();
  await expect(row(page, 'Easy')).toContainText(`Keyboard${score}`);
  await expect(row(page, 'Easy', 2)).toContainText('Empty');
});

test('WASD into an obstacle loses, and the result names it', async ({ arcade, page }) => {
  await arcade.open('coin-collector/play/easy');
  const { player, things } = await arcade.untilPhase('playing');
  const { x, y } = things.find(({ kind }) => kind === 'pothole');
  for (const [key, axis, goal] of [
    [x < player.x ? 'a' : 'd', 'x', x],
    [y < player.y ? 'w' : 's', 'y', y],
  ]) {
    await page.keyboard.down(key);
    await arcade.until(
      (scene, to) => scene.phase === 'over' || Math.abs(scene.player[to.axis] - to.goal) < 6,
      { axis, goal },
      30,
    );
    await page.keyboard.up(key);
  }
  await expect(arcade.dialog).toContainText('You fell into a pothole.');
});

test('time runs out; Restart gives a new map, and Exit leads to the menu', async ({
  arcade,
  page,
  server,
}) => {
  await page.goto(`${server.url}?inspect#/coin-collector/play/hard`);
  await arcade.started();
  const map = layoutOf(await arcade.scene());
  await arcade.finish();
  await expect(arcade.dialog).toContainText(/The clock ran out.*0 of 30/);
  await page.keyboard.press('Enter');
  await arcade.started();
  expect(layoutOf(await arcade.scene())).not.toEqual(map);
  await arcade.finish();
  await arcade.control('Exit').click();
  await expect(arcade.control('Start')).toBeFocused();
  expect(await arcade.scene()).toBeNull();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a thumb below the field steers, clear of the character', async ({ arcade, page }) => {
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
  });
});
