import { expect, row, test } from './fixtures';
import { loseWith } from './players';

const PLAY = 'coin-drop/play/classic';

test(
  'with storage blocked the game runs from memory, and says so',
  { tag: '@long' },
  async ({ arcade, page }) => {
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
    await arcade.more();
    await arcade.control('High Scores').click();
    await expect(row(page, 'Total')).toContainText('$30');
  },
);

test(
  'with storage really full, it says so and removes nothing of anyone else’s',
  { tag: '@long' },
  async ({ arcade, page }) => {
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
    await arcade.more();
    await page.getByLabel('Name').fill('A');
    await expect(arcade.dialog).toContainText('storage is full');
    expect(await digest()).toEqual(before);
  },
);
