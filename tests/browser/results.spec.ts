import { savedRun } from '../support/runs';
import { expect, test } from './fixtures';

const PLAY = 'coin-drop/play/classic';

test('the score to beat hangs under the scoreboard, clear of the field, on a phone and on a desktop', async ({
  arcade,
  page,
}) => {
  await arcade.preload({ runs: [savedRun({ score: 910 })] });
  await arcade.open(PLAY);
  await arcade.untilPhase('playing');
  for (const [width, height] of [
    [1280, 720],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    const best = await page.locator('.to-beat').boundingBox();
    const total = await page.getByText('Total').locator('..').boundingBox();
    const field = await page.locator('.field-area').boundingBox();
    expect(best.y).toBeGreaterThan(total.y + total.height);
    expect(best.y).toBeLessThan(total.y + total.height + 40);
    expect(best.x > field.x + field.width || best.y + best.height < field.y).toBe(true);
  }
});

test('on the smallest phone, passing the best moves the field in no language, and its badge shares no line with half a sentence', async ({
  arcade,
  page,
}) => {
  async function areas() {
    const boxes = {};
    for (const language of ['de', 'fr', 'es', 'pt-BR', 'en']) {
      await arcade.speak(language);
      boxes[language] = await page.locator('.field-area').boundingBox();
    }
    return boxes;
  }
  await page.setViewportSize({ width: 320, height: 568 });
  await arcade.preload({ runs: [savedRun({ score: 10 })] });
  await arcade.open(PLAY);
  await arcade.untilPhase('playing');
  const before = await areas();
  await arcade.take(['us'], { most: 3 });
  await expect(page.locator('.to-beat.passed')).toBeVisible();
  expect(await areas()).toEqual(before);

  await arcade.finish();
  await arcade.settle();
  const badge = await arcade.dialog.locator('mark').boundingBox();
  const sentence = await page
    .locator('.outcome')
    .getByText(/ahead of your best/)
    .boundingBox();
  expect(sentence.y).toBeGreaterThan(badge.y + badge.height / 2);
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
