import { ArcadePage } from '../support/arcadePage';
import { expect, row, test } from './fixtures';

const PLAY = 'coin-drop/play/classic';

/** Three coins into level 1. It returns the scene as a pause would show it. */
async function underWay(arcade) {
  await arcade.untilPhase('playing');
  const scene = await arcade.take(['us'], { most: 3 });
  return { ...scene, phase: 'paused', things: [], field: expect.anything() };
}

async function comesBack(arcade, paused) {
  await arcade.started();
  await expect(arcade.control('Resume')).toBeFocused();
  expect(await arcade.scene()).toEqual(paused);
}

test('a run outlives Back, Forward and a reload, and so does its result', async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.press('New Game');
  await arcade.started();
  const paused = await underWay(arcade);
  await page.goBack();
  await expect(arcade.control('Continue level 1, $30')).toBeFocused();
  await page.goForward();
  await comesBack(arcade, paused);
  await page.reload();
  await comesBack(arcade, paused);

  await arcade.press('Resume');
  await arcade.finish();
  await page.reload();
  await arcade.more();
  await page.getByLabel('Name').fill('Ada');
  await arcade.press('High Scores');
  await expect(row(page, 'Total')).toContainText(/Ada.*\$30/);
  await page.goBack();
  await arcade.press('Watch');
  await arcade.started();
  expect((await arcade.untilPhase('over')).score).toBe(30);
  await arcade.press('Back');
  await expect(arcade.dialog).toContainText('$30');
  expect(await arcade.storedRuns()).toHaveLength(1);
});

test('a second tab takes a run over, the first says so, and a closed page loses nothing', async ({
  arcade,
  page,
  context,
  server,
}) => {
  const openTab = async () => {
    const tab = await ArcadePage.on(await context.newPage(), server.url);
    await tab.open();
    await tab.press('Continue level 1, $30');
    return tab;
  };
  await arcade.open(PLAY);
  const paused = await underWay(arcade);
  await page.keyboard.press('Escape');
  const second = await openTab();
  await comesBack(second, paused);
  await expect(page.getByRole('main')).toContainText('Another tab has taken this run over.');

  await second.press('Resume');
  await second.untilPhase('playing');
  const { things } = await second.advance(300);
  await second.page.close({ runBeforeUnload: true });
  await second.page.waitForEvent('close');
  await arcade.press('Continue here');
  await comesBack(arcade, paused);
  await arcade.press('Resume');
  const back = await arcade.until((scene) => scene.things.length > 0);
  expect(back.things.map(({ id, y }) => [id, Math.round(y)])).toEqual(
    things.map(({ id, y }) => [id, Math.round(y)]),
  );
});
