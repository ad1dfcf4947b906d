import { matchOf } from '../support/matches';
import { expect, test } from './fixtures';

async function doubleText(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
}

test('with 200% text on a small phone, Skip makes no pause, and leaves the field most of the width', async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await doubleText(page);
  await arcade.open('coin-collector/play/easy');
  await arcade.untilPhase('playing');
  await arcade.press('Skip the lesson');
  expect((await arcade.advance(100)).phase).toBe('playing');
  await expect(arcade.field).toBeFocused();
  await expect.poll(async () => (await arcade.advance(0)).field.width).toBeGreaterThan(0.9 * 360);
});

test('the picture follows a field that Skip moves without resizing it', async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await arcade.open('coin-drop/play/classic');
  const before = (await arcade.untilPhase('playing')).field;
  await arcade.press('Skip the lesson');
  const area = await arcade.field.boundingBox();
  expect(area.height).toBeCloseTo(before.height, 0);
  expect(area.y).toBeGreaterThan(before.y);
  await expect.poll(async () => (await arcade.advance(0)).field.y).toBeCloseTo(area.y, 0);
});

// The tour looks for what stands near every other field.
test('a click just off the field does not pause it', async ({ arcade, page }) => {
  await arcade.open('coin-drop/play/classic');
  const { x, y, width, height } = (await arcade.untilPhase('playing')).field;
  const MISS = 12;
  await page.mouse.click(x + width / 2, y + height + MISS);
  await page.mouse.click(x + width / 2, y - MISS);
  await page.mouse.click(x - MISS, y + height / 2);
  await page.mouse.click(x + width + MISS, y + height / 2);
  expect((await arcade.advance(0)).phase).toBe('playing');
});

test('the prompt for a new key is in sight with its button, in Settings and in a pause', async ({
  arcade,
  page,
}) => {
  async function expectInSight() {
    await page.getByText('Keys', { exact: true }).click();
    const button = page.locator('.keys button').first();
    await button.evaluate((element) => element.scrollIntoView({ block: 'end' }));
    await button.click();
    await expect(page.getByText('Press the new key')).toBeInViewport({ ratio: 0.99 });
    await expect(button).toBeInViewport({ ratio: 0.99 });
  }
  await page.setViewportSize({ width: 1366, height: 657 });
  await arcade.open('settings');
  await expectInSight();
  await arcade.open('coin-drop/play/classic');
  await page.keyboard.press('Escape');
  await arcade.press('Settings');
  await expectInSight();
});

test('eight players’ standings open on the leader on small phones', async ({ arcade, page }) => {
  const turns = Array.from({ length: 8 }, (_, player) => [player, 10 * player]);
  const match = matchOf('tournament', 8, { turns, names: ['Maximilianus', 'W'.repeat(12)] });
  await arcade.preload({ raw: { party: JSON.stringify(match) } });
  for (const [width, height, isLarge] of [
    [320, 568],
    [568, 320],
    [360, 640, true],
  ]) {
    await page.setViewportSize({ width, height });
    if (isLarge) await doubleText(page);
    await arcade.open('credits');
    await page.getByRole('heading', { name: 'Credits' }).waitFor();
    await arcade.open('party');
    await arcade.control('Next event').waitFor();
    await arcade.settle();
    await expect(page.getByRole('listitem').first()).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('heading')).toBeInViewport({ ratio: 1 });
    await expect(page.locator(':focus')).toBeInViewport({ ratio: 1 });
  }
});
