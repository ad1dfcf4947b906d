import { savedRun } from '../support/runs';
import { announcements, expect, PHONE, REWARDS, row, test, TICK } from './fixtures';
import { loseWith } from './players';

const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

test('a perfect run wins $1,280, which is in the tables after a reload', async ({
  arcade,
  page,
}) => {
  await arcade.open();
  expect(await arcade.scene()).toBeNull();
  await arcade.control('New Game').click();
  await arcade.started();
  await expect(announcements(page)).toHaveText('Starting in 3');
  for (const best of [300, 430, 550]) {
    await arcade.untilPhase('playing');
    // A lesson's card goes once a level has been passed.
    await expect(page.locator('.lesson')).toBeVisible({ visible: best === 300 });
    expect((await arcade.take(REWARDS)).score).toBe(best);
  }
  await arcade.finish();
  await expect(arcade.dialog).toContainText(/Perfect!.*\$1,280.*New record!.*Accuracy100%/);
  await expect(announcements(page)).toContainText('You passed all three levels. Score $1,280.');
  expect(await arcade.storedRuns()).toMatchObject([{ name: '', result: { score: 1280 } }]);

  await arcade.more();
  await page.getByLabel('Name').fill('Zoë <b>');
  await page.reload();
  await arcade.more();
  await arcade.control('High Scores').click();
  await expect(row(page, 'Total')).toContainText(/Zoë <b>.*Mouse\$1,280/);
  await expect(row(page, 'Level 3')).toContainText('$550');
  await expect(row(page, 'Total', 2)).toContainText('Empty');
});

test('in a wide window the pig stands right of the field, above its score, and nothing sticks out from behind a dialog', async ({
  arcade,
  page,
}) => {
  await arcade.open('coin-drop/play/classic');
  const { field } = await arcade.scene();
  const [pig, score] = [
    await page.locator('.mascot').boundingBox(),
    await arcade.readout('This level').boundingBox(),
  ];
  expect(Math.min(pig.x, score.x)).toBeGreaterThan(field.x + field.width);
  expect(score.y).toBeGreaterThan(pig.y + pig.height);
  expect(field.height).toBeCloseTo(540 - 2 * 16, 0);

  await arcade.untilPhase('playing');
  await page.keyboard.press('Escape');
  await expect(page.locator('.stage > .tools')).toBeHidden();
  await expect(page.locator('.scoreboard')).toHaveCSS('opacity', '1');
  await page.keyboard.press('Escape');
  await arcade.finish();
  await expect(page.locator('.scoreboard')).toHaveCSS('opacity', '0');
  await expect(page.getByLabel('Pause')).toBeHidden();
});

test.describe('on a phone held upright', () => {
  test.use(PHONE);

  test('the legend opens a first run of each mode, and not one after a score', async ({
    arcade,
    page,
  }) => {
    const legend = page.getByText('Back to $0').filter({ visible: true });
    await arcade.open('coin-drop/play/classic');
    await expect(legend).toHaveCount(1);
    await loseWith(arcade, 2);
    await arcade.control('Play again').click();
    await arcade.started();
    expect((await arcade.scene()).phase).toBe('countdown');
    await expect(legend).toHaveCount(0);
    await arcade.open('coin-drop/play/jackpot');
    await expect(page.locator('.overlay .legend')).toBeVisible();
  });

  for (const [who, runs] of [
    ['a newcomer', []],
    ['a regular', [savedRun()]],
  ])
    test(`on small ones, ${who}’s field stays put when the goal is out of reach`, async ({
      arcade,
      page,
    }) => {
      const sizes = [
        { width: 320, height: 568 },
        { width: 360, height: 640 },
      ];
      const areaAt = (size) =>
        page.setViewportSize(size).then(() => page.locator('.field-area').boundingBox());
      await page.setViewportSize(sizes[0]);
      await arcade.preload({ runs, settings: { language: 'fr' } });
      await arcade.open('coin-drop/play/classic');
      await arcade.untilPhase('playing');
      const areas = [await areaAt(sizes[0]), await areaAt(sizes[1])];
      const notice = page.locator('.lost-cause');
      while (!(await notice.isVisible())) await arcade.advance(1000, 250);
      for (const [index, size] of sizes.entries()) {
        expect(await areaAt(size)).toEqual(areas[index]);
        await expect(notice).toBeInViewport({ ratio: 1 });
        const [card, button] = [
          await notice.boundingBox(),
          await notice.getByRole('button').boundingBox(),
        ];
        expect(overlap(card, (await arcade.advance(TICK)).field)).toBe(false);
        expect(button.y).toBeGreaterThanOrEqual(card.y);
        expect(button.y + button.height).toBeLessThanOrEqual(card.y + card.height);
      }
    });

  test('the field fills the width under the readouts, and a tap 22 px wide of a Roman coin takes it', async ({
    arcade,
    page,
  }) => {
    await arcade.open('coin-drop/play/classic');
    const { field } = await arcade.untilPhase('playing');
    const scoreArea = await page.locator('.scoreboard').boundingBox();
    expect(field.width).toBeCloseTo(390, 0);
    expect(scoreArea.y).toBeLessThan(field.y);
    expect(overlap({ ...scoreArea, height: scoreArea.height - 0.5 }, field)).toBe(false);

    const coin = await arcade.next('roman');
    await page.touchscreen.tap(coin.x + (coin.x > 195 ? -22 : 22), coin.y);
    expect((await arcade.advance(TICK)).score).toBe(50);
    expect((await arcade.take(REWARDS, { touch: true })).phase).toBe('between');
    expect(await arcade.storedRuns()).toMatchObject([{ playStyle: { device: 'touch' } }]);
  });
});
