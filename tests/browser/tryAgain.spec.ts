import { expect, test } from './fixtures';

test(
  'after a failed load, trying again opens the whole address',
  { tag: '@long' },
  async ({ page, server }) => {
    await page.route('**/assets/index-*.js', (route) => route.abort(), { times: 1 });
    const address = `${server.url}?from=chat#/credits`;
    await page.goto(address);
    await page.getByRole('link', { name: 'try again' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Credits');
    expect(page.url()).toBe(address);
    await expect(page.locator('head meta[name=darkreader-lock]')).toBeAttached();
  },
);
