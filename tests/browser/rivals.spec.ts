import { markShown } from '../support/rivalTour';
import { expect, test } from './fixtures';

test('a rival is met from its ladder, passed, and pays its prize once', async ({
  arcade,
  page,
}) => {
  await arcade.preload({ progress: { lessonsSkipped: ['coin-drop'] } });
  await arcade.open('prizes/rivals');
  await arcade.press('Play against Bubbles in Jackpot');
  await arcade.started();
  await markShown(arcade);
  const mark = Number((await page.locator('.of-rival dd').textContent()).replaceAll(/\D/g, ''));

  for (;;) {
    await arcade.untilPhase('playing');
    const { total } = await arcade.take(['us', 'roman', 'bag', 'link']);
    await arcade.nextOffer();
    if (total > mark) break;
    await page
      .getByRole('button', { name: /^Play on/ })
      .first()
      .click();
  }
  await expect(page.getByRole('log')).toContainText('You have passed Bubbles');
  await page.getByRole('button', { name: /^Walk away/ }).click();
  await arcade.finish();
  await expect(arcade.dialog).toContainText('You beat Bubbles! Prize:');

  await page.reload();
  await expect(arcade.dialog).toContainText('You beat Bubbles! Prize:');
  await arcade.open('prizes/rivals');
  await expect(arcade.control('Play against Spike in Jackpot')).toBeVisible();
  await expect(page.locator('main')).toContainText('10 for rivals');
});
