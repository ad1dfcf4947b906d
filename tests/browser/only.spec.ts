import { encodeLink } from '../../src/sharing/link';
import { PREFIX } from '../support/arcadePage';
import { onPublicSite } from '../support/publicSite';
import { savedRun } from '../support/runs';
import { expect, fixture, test } from './fixtures';

const title = (page) => page.getByRole('heading', { level: 1 });
const OTHER_GAMES = /Coin Drop(?! Arcade)|Hunter|Prime Time/;

test(
  '?only shows one game on every screen, Prime Time with both kinds of party, and an unknown one is ignored',
  { tag: '@long' },
  async ({ arcade, page }) => {
    const open = (route) => page.goto(`${arcade.url}?only=coin-collector#/${route}`);
    const expectNoOtherGame = async () =>
      expect(await page.locator('main').ariaSnapshot()).not.toMatch(OTHER_GAMES);

    await open('');
    await expect(title(page)).toHaveText('Coin Collector');
    await expectNoOtherGame();
    await open('daily');
    await expect(page.locator('a[href$="/daily"]')).toHaveAttribute(
      'href',
      '#/coin-collector/daily',
    );
    await open('prizes/trophies');
    await expect(page.getByRole('region', { name: 'Medals: 0 of 12' })).toBeVisible();
    await expectNoOtherGame();

    await open('party');
    await arcade.control('1 event: change').click();
    await expect(arcade.dialog.getByRole('checkbox')).toHaveCount(4);
    await expect(page.getByText('Hot potato')).toHaveCount(0);

    const { game, setup, playStyle } = savedRun();
    const claim = { score: 100, tieBreak: [] };
    await open(`replay/${encodeLink({ game, setup, playStyle, name: '', claim })}`);
    await expect(page.getByRole('alert')).toContainText('for Coin Drop, which is not on this page');
    await open('coin-drop/play/classic');
    await arcade.control('Go home').click();
    await expect(title(page)).toHaveText('Coin Collector');

    await page.goto(`${arcade.url}?only=prime-time#/party`);
    await expect(page.getByLabel('Hot potato')).toBeChecked();
    await page.getByLabel('Tournament').check();
    await arcade.control('Start the party').click();
    await expect(title(page)).toHaveText('Pass to Penny');

    await page.goto(`${arcade.url}?only=pinball`);
    await expect(title(page)).toHaveText('Coin Drop');
    await expect(arcade.control('More games')).toBeVisible();
  },
);

test(
  'play under ?only leaves other games’ saves whole, and its links show that game alone',
  { tag: '@long' },
  async ({ page, context, server }) => {
    const arcade = await onPublicSite(page, server);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const runs = [300, 200, 100].map((score) => savedRun({ game: 'duck-hunter', score }));
    await arcade.preload({ runs, raw: { party: fixture('party-v1.json') } });
    await page.goto(`${arcade.url}?only=coin-drop&inspect&seed=7#/party`);
    await arcade.control('Start the party').click();
    await expect(title(page)).toHaveText('Pass to Penny');

    await page.evaluate(() => (location.hash = '#/coin-drop/play/classic'));
    await arcade.started();
    await arcade.untilPhase('playing');
    await arcade.take(['us'], { most: 1 });
    await arcade.finish();
    await arcade.more();
    await arcade.control('Share').click();
    await expect(arcade.dialog).toContainText('copied');
    await expect(arcade.dialog).not.toContainText('Skipped');

    const message = await page.evaluate(() => navigator.clipboard.readText());
    expect(message).toContain(`${arcade.url}?only=coin-drop#/replay/`);
    expect(await arcade.storedRuns()).toEqual(expect.arrayContaining(runs));
    expect((await arcade.stored())[`${PREFIX}party`]).toBe(fixture('party-v1.json'));
  },
);
