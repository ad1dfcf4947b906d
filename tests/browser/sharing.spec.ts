import { readFileSync } from 'node:fs';
import { finalScore } from '../../src/core/game';
import { pressAt } from '../../src/core/input';
import { replay } from '../../src/core/replay';
import { packReplay } from '../../src/storage/replays';
import { ArcadePage } from '../support/arcadePage';
import { onPublicSite } from '../support/publicSite';
import { upgraded } from '../support/runs';
import { expect, fixture, REWARDS, row, test } from './fixtures';
import { gameOf } from './games';
import { loseWith } from './players';

const runs = upgraded(JSON.parse(fixture('backup-v1.json')));

const cleanPage = (browser) =>
  browser.newPage({ viewport: { width: 960, height: 540 }, serviceWorkers: 'block' });

const cleanProfile = async (browser, server) => ArcadePage.on(await cleanPage(browser), server.url);

async function downloadFrom(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: readFileSync(await download.path()),
  };
}

/** Gathers every line that the page writes on a canvas from now on. */
const letteringOn = (page) =>
  page.evaluateHandle(() => {
    const lines = [];
    const { prototype } = CanvasRenderingContext2D;
    prototype.fillText = new Proxy(prototype.fillText, {
      apply: (fill, context, given) => lines.push(given[0]) && fill.apply(context, given),
    });
    return lines;
  });

test('play, share, open in a clean profile, and race the ghost', async ({
  page,
  context,
  browser,
  server,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const arcade = await onPublicSite(page, server);
  await arcade.open('coin-drop/play/classic', 12);
  await arcade.untilPhase('playing');
  const firstCoin = await arcade.next('us');
  await arcade.take(['us'], { most: 8 });
  await arcade.finish();
  await arcade.more();
  await page.getByLabel('Name').fill('小明');
  await arcade.control('Share').click();
  await expect(arcade.dialog).toContainText('Result and link copied.');
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  const link = lines.pop();
  expect(lines).toEqual(['Coin Drop', 'I scored $80. Can you beat it?', '❌']);
  expect(link).toMatch(new RegExp(`^${arcade.url}#/replay/[\\w-]+$`));

  const friend = await onPublicSite(await cleanPage(browser), server);
  await friend.page.goto(`${link.replace('#', '?inspect#')}?utm_source=x&fbclid=Iw-0.`);
  await expect(friend.page.getByRole('main')).toContainText(
    /小明 scored\$80.*proves the score, not that a person played it/,
  );
  expect(await friend.stored()).toEqual({});

  await friend.control('Race the ghost').click();
  await friend.started();
  await friend.untilPhase('playing');
  await expect(friend.page.locator('.rival')).toHaveText('小明 $0 You $0 You are level.');
  expect(await friend.next('us')).toEqual(firstCoin);
  await friend.take(REWARDS);
  await expect(friend.page.locator('.rival')).toHaveText('小明 $80 You $300 You lead.');
  await friend.finish();
  await expect(friend.dialog).toContainText(
    /You beat 小明!.*You \$300\s*小明 \$80.*You won by \$220/,
  );
  await friend.more();
  await friend.control('High Scores').click();
  await expect(row(friend.page, 'Total')).toContainText('Empty');
  await friend.page.close();
});

test(
  'a rivalry of three links keeps its tally between two profiles',
  { tag: '@long' },
  async ({ arcade: ana, browser, server }) => {
    const ben = await cleanProfile(browser, server);
    async function send(player, name, ...presses) {
      await player.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      for (const press of presses.slice(0, -1)) await player.control(press).click();
      await player.page.getByLabel('Name').fill(name);
      await player.control(presses.at(-1)).click();
      await expect(player.dialog).toContainText('link copied');
      return player.page.evaluate(() => navigator.clipboard.readText());
    }
    async function race(player, text, card, coins) {
      await player.open(text.split('#/').at(-1), 40 + coins);
      await expect(player.page.getByRole('main')).toContainText(card);
      await player.control('Race the ghost').click();
      await player.started();
      await loseWith(player, coins);
    }

    await ana.open('coin-drop/play/classic', 12);
    await loseWith(ana, 2);
    await race(ben, await send(ana, 'Ana', 'More', 'Share'), 'Ana scored$20', 3);
    await expect(ben.dialog).toContainText(/You beat Ana!.*You lead 1–0/);

    const lettering = await letteringOn(ben.page);
    const answer = await send(ben, 'Ben', 'Send it back', 'Send this run');
    await expect.poll(() => lettering.jsonValue()).toContain('You had $20. Your turn!');
    expect(answer).toContain('I lead 1–0.');
    await race(ana, answer, /Ben scored\$30.*You trail 0–1.*answers your score of \$20/, 4);
    await ana.more();
    await ana.control('Watch').click();
    await ana.started();
    expect((await ana.untilPhase('over')).score).toBe(40);
    await ana.control('Back').click();
    await expect(ana.dialog).toContainText(/You beat Ben!.*All square at 1–1/);
    await ana.control('Send it back').click();
    await ana.control('Play a new run to send').click();
    await ana.started();
    await loseWith(ana, 5);

    const anasLettering = await letteringOn(ana.page);
    const dare = await send(ana, 'Ana', 'Send it back');
    await expect.poll(() => anasLettering.jsonValue()).toContain('Can you beat $50?');
    await race(ben, dare, /Ana scored\$50.*All square at 1–1/, 1);
    await expect(ben.dialog).toContainText(/Ana wins.*You trail 1–2/);
    const seeds = (await ben.storedRuns()).map(({ setup }) => setup.seed);
    expect(new Set(seeds)).toEqual(new Set([12, 44]));
    await ben.page.close();
  },
);

test('a replay’s picture says that it was slowed, and is saved or goes by the share sheet; playing on puts the tray away', async ({
  arcade,
  page,
}) => {
  await arcade.preload({ runs: [{ ...runs[0], playStyle: { ...runs[0].playStyle, speed: 40 } }] });
  await arcade.open(`coin-drop/watch/${runs[0].id}`);
  const lettering = await letteringOn(page);
  await arcade.control('Share').click();
  await expect.poll(() => lettering.jsonValue()).toContain('Assisted, 40% speed');
  const { name, buffer } = await downloadFrom(page, arcade.control('Save the picture'));
  expect([name, buffer.readUInt32BE(16)]).toEqual([`coin-drop-${runs[0].result.score}.png`, 1080]);
  // A blank canvas of this size packs into a tenth of that.
  expect(buffer.length).toBeGreaterThan(300_000);

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(arcade.control('Save the picture')).toBeHidden();
  await arcade.control('Pause').click();
  await expect(arcade.control('Save the picture')).toBeHidden();

  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (window.size = files?.[0].size);
  });
  await arcade.control('Share').click();
  await arcade.control('Share the picture').click();
  expect(await page.evaluate(() => window.size)).toBe(buffer.length);
});

test('a run too long for a chat gets a short link, and its ghost travels as a file', async ({
  arcade,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const moves = Array.from({ length: 700 }, (_, tick) => ({
    tick,
    type: 'press',
    press: pressAt(
      { x: Math.abs(Math.sin(tick * 91)), y: Math.abs(Math.sin(tick * 37)) },
      { width: 1, height: 1 },
    ),
  }));
  const recording = { ticks: 700, moves };
  const { status } = replay(gameOf('coin-drop', 'classic', 1), runs[0].setup.seed, recording);
  const result = { ...runs[0].result, score: finalScore(status) };
  await arcade.preload({ runs: [{ ...runs[0], result, replay: packReplay(recording) }] });
  await arcade.open(`coin-drop/watch/${runs[0].id}`);
  await arcade.control('Share').click();
  const file = await downloadFrom(page, arcade.control('Save the file'));
  await arcade.open('replay');
  await page
    .getByLabel('Paste a link')
    .fill(await page.evaluate(() => navigator.clipboard.readText()));
  await arcade.control('Open').click();
  await expect(page.getByText('Sent with no replay', { exact: true })).toBeVisible();
  await arcade.open('replay');
  await page.getByLabel('Open a file').setInputFiles(file);
  await expect(arcade.control('Race the ghost')).toBeVisible();
});

test('a backup carries scores, replays and settings to another browser', async ({
  arcade,
  page,
  browser,
  server,
}) => {
  await arcade.preload({
    runs,
    settings: { speed: 60 },
  });
  await arcade.open('backup');
  const file = await downloadFrom(page, arcade.control('Export a backup'));
  const other = await cleanProfile(browser, server);
  await other.open('backup');
  await other.page.getByLabel('Import a backup').setInputFiles(file);
  await other.control('Import').click();
  const parsed = async (profile) =>
    Object.fromEntries(
      Object.entries(await profile.stored()).map(([key, text]) => [key, JSON.parse(text)]),
    );
  expect(await parsed(other)).toEqual(await parsed(arcade));
  await other.page.close();
});
