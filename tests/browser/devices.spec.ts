import { installHandClock } from '../support/handClock.js';
import { savedRun } from '../support/runs';
import { announcements, expect, row, test } from './fixtures';
import { collectEverything, gamepadOf, grabByLane, keyboardOf, shootByPushing } from './players';

const GAMES = [
  { title: 'Coin Drop', start: 'New Game', table: 'Level 1', play: grabByLane, shows: '$300' },
  {
    title: 'Coin Collector',
    start: 'Start',
    table: 'Easy',
    play: collectEverything,
    shows: /\d{3}/,
  },
  {
    title: 'Duck-Like Object Hunter',
    start: 'New Game',
    table: 'Top scores',
    shows: '%',
    async play(arcade, hands) {
      await hands.press();
      await shootByPushing(arcade, hands, 16);
    },
  },
];

const focusedText = (page) =>
  page.evaluate(() => document.activeElement.closest('a, button')?.textContent.trim() ?? '');

/** Moves on until the named control has focus, then presses it. */
async function pick(page, name, next, press) {
  for (let moves = 0; !(await focusedText(page)).startsWith(name); moves++) {
    expect(moves, `never reached ${name}`).toBeLessThan(40);
    await next();
  }
  await press();
}

async function fromFirstScreenToTable(arcade, { title, start, table }, choose, play) {
  await choose('More games');
  await choose(title);
  await expect(arcade.page.getByRole('heading', { name: title, exact: true })).toBeVisible();
  await choose(start);
  await arcade.started();
  await play();
  await arcade.finish();
  await choose('More');
  await choose('High Scores');
  return row(arcade.page, table);
}

for (const [place, game] of GAMES.entries()) {
  // `npm test` tries each game and each device once.
  const tagged = (quickPlace) => ({ tag: place === quickPlace ? [] : '@long' });

  test(`${game.title} by keyboard alone`, tagged(2), async ({ arcade, page }) => {
    const choose = (name) =>
      pick(
        page,
        name,
        () => page.keyboard.press('ArrowDown'),
        () => page.keyboard.press('Enter'),
      );
    await arcade.open();
    const best = await fromFirstScreenToTable(arcade, game, choose, () =>
      game.play(arcade, keyboardOf(page)),
    );
    await expect(best).toContainText('Keyboard');
    await expect(best).toContainText(game.shows);
  });

  test(`${game.title} by gamepad alone`, tagged(1), async ({ arcade, page }) => {
    const pad = await gamepadOf(page);
    const choose = (name) =>
      pick(
        page,
        name,
        () => pad.tap(13),
        () => pad.tap(0),
      );
    await arcade.open();
    await page.waitForFunction(() => window.polls > 0, null, { polling: 10 });
    const best = await fromFirstScreenToTable(arcade, game, choose, async () => {
      await expect(page.locator('.hint:visible')).toContainText(/stick|A grabs/);
      await game.play(arcade, pad);
    });
    await expect(best).toContainText('Gamepad');
    await expect(best).toContainText(game.shows);
  });

  test(`${game.title} with a single key`, tagged(0), async ({ arcade, page }) => {
    await arcade.open();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.evaluate(installHandClock);
    await page.keyboard.down('Space');
    await page.clock.runFor(2600);
    await expect(announcements(page)).toContainText('One-switch play is on.');
    await page.keyboard.up('Space');
    await expect
      .poll(() => page.clock.fastForward(1500).then(() => focusedText(page)))
      .toBe('New Game');

    const choose = (name) =>
      pick(
        page,
        name,
        () => page.clock.fastForward(1500),
        () => page.keyboard.press('Space'),
      );
    const best = await fromFirstScreenToTable(arcade, game, choose, async () => {
      for (let offer = await arcade.nextOffer(); offer; offer = await arcade.nextOffer()) {
        const isDone = (await arcade.scene()).level > 1;
        await choose(
          /(\w+) Best way/.exec(offer)?.[1] ??
            /^Start/m.exec(offer)?.[0] ??
            (isDone || /Maple leaf|costs/.test(offer) ? 'Skip' : /^(Take|Shoot)/m.exec(offer)[0]),
        );
      }
    });
    await page.clock.resume();
    await expect(best).toContainText('One switch, untimed');
    await expect(best).toContainText(game.shows);
  });
}

test('a later start is reached by gamepad alone', { tag: '@long' }, async ({ arcade, page }) => {
  const pad = await gamepadOf(page);
  await arcade.preload({
    runs: [savedRun({ game: 'duck-hunter', mode: 'carnival', score: 80_000 })],
  });
  await arcade.open('games');
  await page.waitForFunction(() => window.polls > 0, null, { polling: 10 });
  await pick(
    page,
    'From wave 11',
    () => pad.tap(13),
    () => pad.tap(0),
  );
  await arcade.started();
  expect((await arcade.scene()).level).toBe(11);
});

test('in wait-for-me a click on the field keeps focus, and the question can be heard again', async ({
  arcade,
  page,
}) => {
  await arcade.preload({ settings: { waitForMe: true } });
  await arcade.open('coin-drop/play/classic');
  const [subject] = (await arcade.nextOffer()).split('\n');
  const latest = announcements(page).locator('p').last();
  await arcade.field.click();
  await expect(arcade.control('Take')).toBeFocused();
  await page.keyboard.press('i');
  await expect(latest).toContainText(
    `Coins left 21. Level 1 of 3. Total $0. ${subject}. Take or Skip?`,
  );
  await page.keyboard.press('Escape');
  await arcade.control('Resume').click();
  await expect(latest).toHaveText(`${subject}. Take or Skip? This level $0. Goal $100.`);
});
