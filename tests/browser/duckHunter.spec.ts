import { savedRun } from '../support/runs';
import { DUCKS, expect, PHONE, test, TICK } from './fixtures';

function expectCentred({ player, field }) {
  expect(player.x).toBeCloseTo(field.x + field.width / 2, 1);
  expect(player.y).toBeCloseTo(field.y + field.height / 2, 1);
}

/** Time, score and misses stand bottom left, centre and right. */
async function expectReadoutsInPlace(arcade) {
  const { field } = await arcade.scene();
  for (const [third, label] of ['Time', 'Score', 'Misses'].entries()) {
    const { x, y, width, height } = await arcade.readout(label).boundingBox();
    expect(Math.floor(((x + width / 2 - field.x) / field.width) * 3), label).toBe(third);
    expect(y).toBeGreaterThan(field.y + field.height);
    expect(y + height).toBeLessThan(
      Math.min(field.y + field.height + 80, arcade.page.viewportSize().height),
    );
  }
}

test('Space starts, the crosshair follows the mouse, and a hit scores; five escapes freeze the field, and Space restarts', async ({
  arcade,
  page,
}) => {
  await arcade.open('duck-hunter/play/classic');
  const waiting = await arcade.advance(3000);
  expect(waiting).toMatchObject({
    phase: 'waiting',
    score: 0,
    misses: 0,
    secondsLeft: 60,
    things: [],
  });
  expectCentred(waiting);
  await expect(page.locator('.start-picture')).toBeVisible();
  await expect(arcade.field).toHaveCSS('cursor', 'none');

  await page.keyboard.press('Space');
  await page.mouse.move(400, 123);
  const { phase, player } = await arcade.advance(TICK);
  expect([phase, Math.round(player.x), Math.round(player.y)]).toEqual(['playing', 400, 123]);

  await expectReadoutsInPlace(arcade);

  const { score } = await arcade.take(DUCKS, { most: 1 });
  expect(score).toBeGreaterThan(0);
  const duck = await arcade.next(...DUCKS);
  await page.mouse.move(duck.x, duck.y);
  await page.keyboard.press('Space');
  const after = await arcade.advance(TICK);
  expect(after.score).toBeGreaterThan(score);
  expect(after.things.map(({ id }) => id)).not.toContain(duck.id);

  await arcade.until((scene) => scene.misses === 4);
  await arcade.take(DUCKS, { most: 1 });
  const { things, misses } = await arcade.untilPhase('over');
  await page.keyboard.press('Space');
  await arcade.finish();
  expect([misses, (await arcade.advance(1000)).things]).toEqual([5, things]);
  await expect(arcade.dialog).toContainText(/Five ducks got away. Each costs 10 points.*Got away5/);

  await arcade.dialog.locator('header img').click();
  await page.keyboard.press('Space');
  await arcade.started();
  const fresh = await arcade.scene();
  expect(fresh).toMatchObject({ phase: 'playing', score: 0, misses: 0, secondsLeft: 60 });
  expectCentred(fresh);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap below the field starts a round, taps shoot, and the field keeps its place to the end', async ({
    arcade,
    page,
  }) => {
    await arcade.open('duck-hunter/play/classic');
    await page.touchscreen.tap(195, 800);
    const { field, phase } = await arcade.advance(TICK);
    expect(phase).toBe('playing');
    await expectReadoutsInPlace(arcade);
    for (let shots = 0; shots < 46; shots++)
      expect((await arcade.take(DUCKS, { most: 1, touch: true })).field).toEqual(field);
    expect((await arcade.scene()).score).toBeGreaterThan(0);
  });
});

test('a new mode’s legend stands above the field, which stays put when it goes', async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await arcade.preload({ runs: [savedRun({ game: 'duck-hunter' })] });
  await arcade.open('duck-hunter/play/carnival');
  const { field } = await arcade.advance(100);
  const legend = page.locator('.lesson').filter({ visible: true });
  const card = await legend.boundingBox();
  expect(card.y + card.height).toBeLessThan(field.y);
  await arcade.pressToStart();
  expect((await arcade.advance(100)).field).toEqual(field);
  await expect(legend).toHaveCount(0);
});
