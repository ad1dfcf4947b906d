import { expect, test } from './fixtures';

const WORN = {
  settings: { outfit: { hat: 'pirate', set: 'reef', shower: 'fish', tune: 'disco' } },
  progress: { bought: { pirate: 0, reef: 0, fish: 0, disco: 0 } },
};

test.describe('on a first visit', () => {
  test.use({ isFirstVisit: true, serviceWorkers: 'block' });

  test('a run with nothing worn fetches no prize', async ({ arcade, page }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await arcade.open('coin-drop/play/classic');
    await arcade.untilPhase('playing');
    expect(fetched.filter((url) => /\/(pirate|reef|fish|wardrobe|tunes)-/.test(url))).toEqual([]);
  });

  for (const [fate, files, handle] of [
    ['pictures fail', /\/(pirate|reef|fish)-[\w-]{8}\.svg$/, (route) => route.abort()],
    ['code fails', /\/(wardrobe|tunes)-[\w-]{8}\.js$/, (route) => route.abort()],
    ['pictures never come', /\/(pirate|reef|fish)-[\w-]{8}\.svg$/, () => undefined],
  ])
    test(`a run is played when its prizes’ ${fate}`, async ({ arcade, page }) => {
      await page.route(files, handle);
      const asked = page.waitForRequest(files);
      await arcade.preload(WORN);
      await arcade.open('coin-drop/play/classic');
      await asked;
      await arcade.untilPhase('playing');
      await arcade.take(['us'], { most: 1 });
      await expect(arcade.readout('This level')).toHaveText('$10');
    });
});

test('with one game shown, the counter has only what shows in it and can be got there', async ({
  arcade,
  page,
}) => {
  await page.goto(`${arcade.url}?only=duck-hunter#/prizes`);
  const shelves = page.getByRole('group', { name: 'Shelf' }).getByRole('radio');
  await expect(shelves).toHaveCount(4);
  await page.getByRole('radio', { name: 'Showers' }).check();
  await expect(page.getByRole('radiogroup', { name: 'Showers' }).getByRole('radio')).toHaveCount(3);
});
