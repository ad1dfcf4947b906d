import { PREFIX } from '../support/arcadePage';
import { matchOf } from '../support/matches';
import { expect, REWARDS, test } from './fixtures';

const title = (page) => page.getByRole('heading', { level: 1 });

async function go(arcade, name) {
  await expect(title(arcade.page)).toHaveText(`Pass to ${name}`);
  await arcade.control('Go!').click();
  await arcade.started();
}

test('a party of three plays a tournament through a reload, and the owner’s saves stay as they were', async ({
  arcade,
  page,
}) => {
  await arcade.preload({ settings: { name: 'Owner' } });
  await arcade.open();
  const before = await arcade.stored();
  await page.getByRole('link', { name: 'Party' }).click();
  await arcade.control('Ginger').click();
  await arcade.control('Edit Ginger').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Gran');
  await page.getByLabel('Wait for me').check();
  await arcade.control('Done').click();
  await page.getByLabel('Tournament').check();
  await arcade.control('3 events: change').click();
  await page.getByLabel('Coin Collector: Easy').uncheck();
  await page.getByRole('checkbox', { name: 'Duck-Like Object Hunter', exact: true }).uncheck();
  await arcade.control('Done').click();
  await arcade.control('Start the party').click();

  await go(arcade, 'Penny');
  await arcade.untilPhase('playing');
  await arcade.take(['us'], { most: 1 });
  await arcade.finish();
  await expect(arcade.dialog).toContainText('Penny $10');
  await arcade.control('Continue').click();

  await go(arcade, 'Pip');
  await arcade.untilPhase('playing');
  const { score } = await arcade.take(REWARDS, { most: 4 });
  await expect
    .poll(async () => (await arcade.stored())[`${PREFIX}party`])
    .toContain(`"score":${score}`);
  await page.reload();
  await expect(page.getByRole('main')).toContainText(`counts as it stood. Pip scored $${score}.`);

  await go(arcade, 'Gran');
  expect(await arcade.nextOffer()).toContain('Take');
  await page.keyboard.press('Escape');
  await arcade.control('End my turn').click();

  await expect(page.getByRole('listitem')).toHaveText([
    /1st Pip.* 10$/,
    /2nd Penny.* 7$/,
    /3rd Gran.* 5$/,
  ]);
  await arcade.control('To the podium').click();
  await expect(title(page)).toHaveText('Pip wins!');
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('Pass to Pip');
  expect(await arcade.stored()).toEqual({ ...before, [`${PREFIX}party`]: expect.any(String) });
});

test('Hot potato passes round until one player has lives', async ({ arcade, page }) => {
  await arcade.preload({ raw: { party: JSON.stringify(matchOf('potato', 3, { lives: 1 })) } });
  await arcade.open('party');
  const goOrRematch = arcade.control('Go!').or(arcade.control('Rematch'));
  while (!(await goOrRematch.textContent()).includes('Rematch')) {
    await goOrRematch.click();
    await arcade.started();
    await arcade.untilPhase('over');
    await arcade.advance(800);
  }
  await expect(title(page)).toHaveText(/ wins!$/);
  expect(Object.keys(await arcade.stored())).toEqual([`${PREFIX}party`]);
});

test('each turn runs at its own player’s speed, and a switch player’s is scanned', async ({
  arcade,
  page,
}) => {
  const assists = [{ speed: 50 }, { oneSwitch: true, scanMilliseconds: 500 }];
  const events = [{ game: 'duck-hunter', mode: 'classic' }];
  await arcade.preload({
    raw: { party: JSON.stringify(matchOf('tournament', 3, { assists, events })) },
  });
  await arcade.open('party');
  await go(arcade, 'Penny');
  await arcade.untilPhase('playing');
  const { secondsLeft } = await arcade.advance(8000);
  expect(Math.round(secondsLeft)).toBe(56);
  await page.keyboard.press('q');
  await arcade.control('End my turn').click();

  await expect(page.locator('html')).toHaveAttribute('data-device', 'switch');
  await go(arcade, 'Pip');
  await arcade.nextOffer();
  await page.waitForFunction(() => document.activeElement.ariaLabel === 'Pause', null, {
    polling: 20,
  });
  await page.keyboard.press('Escape');
  await arcade.control('End my turn').click();
  await expect(title(page)).toHaveText('Pass to Ginger');
  await expect(page.locator('html')).not.toHaveAttribute('data-device', 'switch');
});
