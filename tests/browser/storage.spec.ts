import { ArcadePage, PREFIX } from '../support/arcadePage';
import { expect, row, test } from './fixtures';
import { loseWith } from './players';

const PLAY = 'coin-drop/play/classic';

test('with storage blocked the game runs from memory, and says so', async ({ arcade, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await arcade.open(PLAY);
  await loseWith(arcade, 3);
  await expect(arcade.dialog).toContainText('scores are not being kept');
  await arcade.control('High Scores').click();
  await expect(row(page, 'Total')).toContainText('$30');
});

test('damaged and newer records are mentioned, and left as they were', async ({ arcade, page }) => {
  const raw = { 'run:torn': '{"ver', 'run:next': '{"version":2}', settings: '[' };
  await arcade.preload({ raw });
  await arcade.open(PLAY);
  await loseWith(arcade, 3);
  await page.getByLabel('Name').fill('A');
  await expect(arcade.dialog).toContainText(/2 damaged records.*1 record from a newer version/);
  const stored = await arcade.stored();
  expect(Object.keys(stored)).toHaveLength(4);
  expect(Object.keys(raw).map((key) => stored[PREFIX + key])).toEqual(Object.values(raw));
});

test('with storage really full, it says so and removes nothing of anyone else’s', async ({
  arcade,
  page,
}) => {
  await arcade.open(PLAY);
  await page.evaluate(() => {
    for (let size = 2 ** 22, index = 0; size >= 1;) {
      try {
        localStorage.setItem(String(index++), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  const digest = () =>
    page.evaluate(() =>
      Object.entries(localStorage)
        .map(([key, text]) => key + text.length)
        .toSorted(),
    );
  const before = await digest();
  await loseWith(arcade, 3);
  await page.getByLabel('Name').fill('A');
  await expect(arcade.dialog).toContainText('storage is full');
  expect(await digest()).toEqual(before);
});

test('two tabs each finish a run, and both show both', async ({ arcade, context, server }) => {
  const other = await ArcadePage.on(await context.newPage(), server.url);
  await arcade.open(PLAY);
  await other.open(PLAY);
  for (const [tab, coins] of [
    [arcade, 2],
    [other, 4],
  ]) {
    await loseWith(tab, coins);
    await tab.control('High Scores').click();
  }
  for (const { page } of [arcade, other]) {
    await expect(row(page, 'Total', 1)).toContainText('$40');
    await expect(row(page, 'Total', 2)).toContainText('$20');
  }
});
