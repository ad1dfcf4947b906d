import { savedRun } from '../support/runs';
import { announcements, expect, test } from './fixtures';
import { loseWith } from './players';

test('a first run’s lesson can be skipped for good, without a pause', async ({ arcade, page }) => {
  await arcade.open('coin-drop/play/classic');
  await arcade.untilPhase('playing');
  await arcade.control('Skip the lesson').click();
  expect((await arcade.advance(100)).phase).toBe('playing');
  await expect(arcade.field).toBeFocused();
  await page.reload();
  await arcade.started();
  await arcade.untilPhase('playing');
  await expect(arcade.control('Skip the lesson')).toHaveCount(0);
});

test('a lesson’s card goes once a level has been passed', async ({ arcade, page }) => {
  await arcade.open('coin-drop/play/classic');
  await arcade.untilPhase('playing');
  await expect(page.locator('.lesson')).toBeVisible();
  await arcade.take(['us', 'roman', 'clock']);
  expect((await arcade.untilPhase('playing')).level).toBe(2);
  await expect(page.locator('.lesson')).toBeHidden();
});

test('the score to beat is in view, and passing it is announced', async ({ arcade, page }) => {
  await arcade.preload({ runs: [savedRun({ score: 20 })] });
  await arcade.open('coin-drop/play/classic');
  await arcade.untilPhase('playing');
  await arcade.take(['us'], { most: 2 });
  await expect(page.getByText('To beat')).toBeVisible();
  await arcade.take(['us'], { most: 1 });
  await expect(announcements(page)).toContainText('New record!');
  await arcade.finish();
  await expect(arcade.dialog.getByRole('heading')).toHaveText('Game over');
  await expect(arcade.dialog.locator('mark')).toHaveText('New record!');
  await expect(arcade.dialog.locator('img[src*=pig-hurt]')).toBeVisible();
});

for (const [width, height] of [
  [390, 844],
  [1280, 720],
]) {
  test(`the score to beat stands next to the total at ${width}x${height}`, async ({
    arcade,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await arcade.preload({ runs: [savedRun({ score: 910 })] });
    await arcade.open('coin-drop/play/classic');
    await arcade.untilPhase('playing');
    const best = await page.locator('.to-beat').boundingBox();
    const total = await page.getByText('Total').locator('..').boundingBox();
    expect(best.y).toBe(total.y);
    expect(best.x - total.x - total.width).toBeCloseTo(5, -1);
  });
}

test.describe('on the smallest phone', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const language of ['de', 'fr', 'es', 'pt-BR']) {
    test(`passing the best does not move the field, in ${language}`, async ({ arcade, page }) => {
      await arcade.preload({ runs: [savedRun({ score: 10 })], settings: { language } });
      await arcade.open('coin-drop/play/classic');
      await arcade.untilPhase('playing');
      const before = await page.locator('.field-area').boundingBox();
      await arcade.take(['us'], { most: 2 });
      await expect(page.locator('.to-beat.passed')).toBeVisible();
      expect(await page.locator('.field-area').boundingBox()).toEqual(before);
    });
  }
});

test('on a phone on its side, a new best stands alone between the edge and the field', async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await arcade.preload({ runs: [savedRun({ score: 10 })] });
  await arcade.open('coin-drop/play/classic');
  const { field } = await arcade.untilPhase('playing');
  await arcade.take(['us'], { most: 2 });
  const { x, width } = await page.locator('.to-beat.passed').boundingBox();
  expect(x).toBeGreaterThanOrEqual(0);
  expect(x + width).toBeLessThanOrEqual(field.x);
  await expect(page.locator('.lesson')).toBeHidden();
});

test('a result asks no name of a run with no place, and shows the next medal', async ({
  arcade,
  page,
}) => {
  await arcade.preload({
    runs: [1, 2, 3].map(() => savedRun({ score: 600, levels: [200, 200, 200] })),
  });
  await arcade.open('coin-drop/play/classic');
  await loseWith(arcade, 1);
  await expect(page.getByRole('img', { name: '$850 wins silver.' })).toBeVisible();
  await expect(page.getByLabel('Name')).toHaveCount(0);
  await expect(arcade.control('Try today’s daily')).toBeVisible();
});

test('no corner button sticks out from behind Pause, which leaves the readouts', async ({
  arcade,
  page,
}) => {
  await arcade.open('coin-drop/play/classic');
  await arcade.untilPhase('playing');
  await page.keyboard.press('Escape');
  await expect(page.locator('.stage > .tools')).toBeHidden();
  await expect(page.locator('.scoreboard')).toHaveCSS('opacity', '1');
});

test('no readout or corner button sticks out from behind a result', async ({ arcade, page }) => {
  await arcade.open('coin-drop/play/classic');
  await loseWith(arcade, 1);
  await expect(page.locator('.scoreboard')).toHaveCSS('opacity', '0');
  await expect(page.getByLabel('Pause')).toBeHidden();
});

test('a show with few rounds won leads on to Practice', async ({ arcade, page }) => {
  await arcade.open('prime-time/play/classic');
  await arcade.finish();
  await arcade.control('Practice').click();
  await expect(page).toHaveURL(/#\/prime-time\/practice$/);
});

test('a win in Classic leads on to Jackpot', async ({ arcade, page }) => {
  await arcade.open('coin-drop/play/classic');
  for (let level = 0; level < 3; level++) {
    await arcade.untilPhase('playing');
    await arcade.take(['roman']);
  }
  await arcade.finish();
  await arcade.control('Try Jackpot').click();
  await arcade.started();
  expect([page.url(), (await arcade.scene()).multiplier]).toEqual([
    expect.stringMatching(/jackpot$/),
    1,
  ]);
});

test('a record’s badge does not share a line with half a sentence', async ({ arcade, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await arcade.preload({ runs: [savedRun({ score: 10 })] });
  await arcade.open('coin-drop/play/classic');
  await loseWith(arcade, 3);
  await arcade.settle();
  const badge = await arcade.dialog.locator('mark').boundingBox();
  const sentence = await arcade.dialog.getByText(/ahead of your best/).boundingBox();
  expect(sentence.y).toBeGreaterThan(badge.y + badge.height / 2);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('typing a name does not make the keyboard the device in use', async ({ arcade, page }) => {
    await arcade.open('coin-drop/play/classic');
    await loseWith(arcade, 1);
    await page.getByLabel('Name').tap();
    await page.keyboard.type('Al\n');
    await expect(page.locator('html')).toHaveAttribute('data-device', 'touch');
    await page.keyboard.press('Tab');
    await expect(page.locator('html')).toHaveAttribute('data-device', 'keyboard');
  });
});
