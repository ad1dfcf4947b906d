import { expect, test } from './fixtures';

test.use({ timezoneId: 'Europe/London' });

// The clocks go back on Sunday the 25th, which has 25 hours.
const WEEK = [
  ['22T23:50+01:00', 'Coin Drop', '10 minutes'],
  ['23T00:10+01:00', 'Coin Collector', '23 hours 50 minutes'],
  ['24T12:00+01:00', 'Coin Drop', '12 hours 0 minutes'],
  ['25T00:30+01:00', 'Coin Collector', '24 hours 30 minutes'],
  ['26T23:30+00:00', 'Coin Drop', '30 minutes'],
  ['27T00:05+00:00', 'Coin Collector', '23 hours 55 minutes'],
  ['28T09:00+00:00', 'Coin Drop', '15 hours 0 minutes'],
];

test(
  'a week of dailies, in two games and across a change of clocks, is one streak',
  { tag: '@long' },
  async ({ arcade, page }) => {
    await page.addInitScript(() => (Date.now = () => Number(sessionStorage.getItem('now'))));
    const record = page.getByRole('region', { name: 'Your days' });
    const setClock = (time) =>
      page.evaluate((now) => sessionStorage.setItem('now', now), Date.parse(`2026-10-${time}`));
    await arcade.open('daily');

    for (const [index, [time, game, left]] of WEEK.entries()) {
      await setClock(time);
      await page.reload();
      await expect(page.getByRole('timer')).toHaveText(`New dailies in ${left}`);
      await page.getByText('More dailies for today').click();
      await page.getByRole('link', { name: `${game} Not played yet` }).click();
      await arcade.started();
      await arcade.finish();
      await expect(arcade.dialog).toContainText(`your streak is now ${index + 1} day`);
      await arcade.control('Exit').click();
      await expect(record).toContainText(`Day streak ${index + 1}`);
    }
    await expect(page.getByText(/: played$/)).toHaveCount(7);

    await setClock('30T08:00+00:00');
    await page.keyboard.press('Shift');
    await expect(record).toContainText(/Day streak 0.*Longest 7/);
  },
);

test('a past day is played from the calendar, and is marked late with no streak', async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => (Date.now = () => Date.parse('2026-12-31T12:00Z')));
  await arcade.open('daily');
  await page.getByRole('button', { name: 'Thursday, December 24' }).click();
  await expect(page.getByRole('heading', { name: 'Quiz night' })).toBeVisible();
  await arcade.press('Play');
  await arcade.started();
  await expect(page).toHaveURL(/#\/daily\/2026-12-24$/);
  await expect(page.locator('.aside')).toContainText('In every round, pick the right thing.');
  await arcade.finish();
  await expect(arcade.dialog).toContainText('Played late, so it does not count for the streak.');
  await page.keyboard.press('Escape');
  await expect(
    page.getByRole('button', { name: 'Thursday, December 24: played late' }),
  ).toBeVisible();
  await expect(page.getByRole('region', { name: 'Your days' })).toContainText('Day streak 0');
});
