import { ladderSetup, leftAt, resume } from '../support/rivalTour';
import { expect, test } from './fixtures';
import { cabinets } from './games';

test('a rival is passed in play, and pays its prize once', async ({ arcade, page }) => {
  const hunter = cabinets.find(({ id }) => id === 'duck-hunter');
  const isClose = ({ total }) => total > 6000;
  await resume(
    arcade,
    await leftAt(hunter, ladderSetup(hunter), { kind: 'solo', rung: 1 }, isClose),
  );
  const toBeat = page.locator('.of-rival');
  await expect(toBeat).toContainText('Beat Penny');
  for (let shots = 0; shots < 40 && !/Passed/.test(await toBeat.textContent()); shots++) {
    await arcade.untilPhase('playing');
    await arcade.take(['large', 'medium', 'small'], { most: 1 });
  }
  await expect(toBeat).toContainText('Passed!');
  await expect(page.getByRole('log').last()).toContainText('You have passed Penny');
  await arcade.finish();
  await expect(arcade.dialog).toContainText('You beat Penny! Prize:');

  await page.reload();
  await expect(arcade.dialog).toContainText('You beat Penny! Prize:');
  await arcade.press('Try on your prize');
  await expect(page.locator('.till')).toContainText('Yours');
  await arcade.open('prizes/rivals');
  await expect(arcade.control('Play against Bubbles in Carnival')).toBeVisible();
  await expect(page.locator('main')).toContainText('10 for rivals');
});
