import { DUCKS, expect, test } from './fixtures';

const picture = (page) =>
  page.locator('canvas').evaluate((canvas) => canvas.toDataURL('image/jpeg', 0.5));

const brightness = (page) =>
  page.locator('canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let sum = 0;
    for (let index = 1; index < data.length; index += 4 * 7) sum += data[index];
    return (sum * 4 * 7) / data.length / 255;
  });

async function menuMoves(arcade) {
  await arcade.open();
  await expect
    .poll(() =>
      arcade.advance(0).then(() => arcade.page.locator('.backdrop[data-shown=true]').count()),
    )
    .toBe(1);
  await arcade.advance(500);
  const before = await picture(arcade.page);
  await arcade.advance(500);
  return (await picture(arcade.page)) !== before;
}

test('a bot plays behind the menu, but not when the system asks for reduced motion; the full-screen button works', async ({
  arcade,
  page,
}) => {
  expect(await menuMoves(arcade)).toBe(true);
  expect(await arcade.stored()).toEqual({});
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  expect(await menuMoves(arcade)).toBe(false);
  await expect(page.getByRole('main')).toHaveCSS('animation-duration', '0s');

  await arcade.press('Settings');
  await arcade.control('Full screen').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
});

for (const [route, hazard] of [
  ['coin-drop/play/classic', 'canadian'],
  ['duck-hunter/play/classic', 'decoy'],
]) {
  test(`taking a ${hazard} neither flashes the screen nor shakes the field`, async ({
    arcade,
    page,
  }) => {
    await arcade.open(route);
    await page.keyboard.press('Space');
    const { field } = await arcade.untilPhase('playing');
    await arcade.take(['us', ...DUCKS], { most: 1 });
    await arcade.next(hazard);
    const before = await brightness(page);
    await arcade.take([hazard], { most: 1 });
    for (let frame = 0; frame < 6; frame++) {
      expect((await arcade.advance(40)).field).toEqual(field);
      expect(Math.abs((await brightness(page)) - before)).toBeLessThan(0.02);
    }
  });
}

test('a calm background applies in mid-run', async ({ arcade, page }) => {
  await arcade.open('coin-drop/play/classic');
  const busy = await brightness(page);
  await page.keyboard.press('Escape');
  await arcade.control('Settings').click();
  await page.getByLabel('Calm background').check();
  await page.keyboard.press('Escape');
  await expect(arcade.control('Settings')).toBeFocused();
  await page.keyboard.press('Escape');
  await arcade.advance(100);
  expect(await brightness(page)).toBeLessThan(busy * 0.6);
});
