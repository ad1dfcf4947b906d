import { expect, fixture, test } from './fixtures';

const recordsOf = (...names) =>
  Object.fromEntries(
    names
      .flatMap((name) => Object.entries(JSON.parse(fixture(name))))
      .map(([key, text]) => [key.replace('coin-drop-arcade:', ''), text]),
  );

/** The canvas in and above the mascot's place, on a new frame. */
async function mascotOf(arcade) {
  await arcade.advance(0);
  const box = await arcade.page.locator('.mascot').boundingBox();
  return arcade.page.locator('.stage canvas').evaluate((canvas, { x, y, width, height }) => {
    const { data } = canvas.getContext('2d').getImageData(x, y - 40, width, height);
    return data.reduce((sum, value) => sum + value, 0);
  }, box);
}

test('a first loss pays for a first prize, which is worn on the menu and in play', async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await page.getByRole('link', { name: /^Mission/ }).click();
  await arcade.started();
  await arcade.untilPhase('playing');
  await arcade.take(['us'], { most: 8 });
  await arcade.finish();
  await expect(arcade.dialog).toContainText(
    /Game over.*You earned \d+ tickets.*Enough for a prize/,
  );

  await arcade.press('Pick a prize');
  await page.getByRole('button', { name: /^Get/ }).click();
  await arcade.hurry(120);
  await page.mouse.down();
  await page.mouse.up();
  await arcade.hurry(1000);
  await expect(page.locator('.till').getByRole('link', { name: 'Play' })).toBeFocused();
  await arcade.press('Back');
  await arcade.press('Exit');
  await page.reload();
  await expect(page.locator('.greeting [href*=party], .greeting [src*=party]')).toBeAttached();

  const { bought } = JSON.parse((await arcade.stored())['coin-drop-arcade:progress']);
  expect(Object.keys(bought)).toEqual(['party']);

  async function playAfter(action) {
    await arcade.open('prizes');
    await page.getByRole('radio', { name: 'Hats' }).check();
    await page.getByRole('radio', { name: 'Party Hat' }).check();
    await arcade.press(action);
    await arcade.open('coin-drop/play/classic');
  }
  await playAfter('Take off');
  const bare = await mascotOf(arcade);
  await playAfter('Wear');
  await expect.poll(() => mascotOf(arcade)).not.toBe(bare);
  await playAfter('Take off');
  expect(await mascotOf(arcade)).toBe(bare);
});

// By hand: 45 in Classic and its levels, 10 in Jackpot, 110 in Coin Collector and 30 in the Hunter.
for (const [release, raw, days] of [
  ['the first release', recordsOf('storage-v1.json'), 3],
  ['the second', recordsOf('storage-v1.json', 'days-v1.json'), 13],
]) {
  test(`medals and days stored by ${release} are paid for, once`, async ({ arcade, page }) => {
    await arcade.preload({ raw });
    await arcade.open();
    await page.reload();
    await arcade.press(`Prizes ${195 + 10 * days} tickets`);
    await expect(page.getByText(/so far/)).toHaveText(
      `Tickets earned so far: 195 for medals, ${10 * days} for days played.`,
    );
    const stored = await arcade.stored();
    for (const [key, text] of Object.entries(raw).filter(([name]) => name.startsWith('run:')))
      expect(stored[`coin-drop-arcade:${key}`]).toBe(text);
  });
}
