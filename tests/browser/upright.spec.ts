// What the stage promises on a phone or a tablet that is held upright.
import { savedRun } from '../support/runs';
import { expect, PHONE, test } from './fixtures';

test.use(PHONE);

const UPRIGHT = [
  [390, 844],
  [390, 664],
  [360, 640],
  [320, 568],
  [768, 1024],
];
const boxOf = (page, selector) => page.locator(selector).boundingBox();

async function atEachSize(page, sizes, check) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await test.step(`${width}x${height}`, () => check({ width, height }));
  }
}

for (const route of [
  'coin-drop/play/classic',
  'coin-drop/play/jackpot',
  'duck-hunter/play/classic',
  'duck-hunter/play/carnival',
  'prime-time/play/classic',
])
  test(`${route} has its field’s centre in the lower half, and three figures at most`, async ({
    arcade,
    page,
  }) => {
    await arcade.preload({ runs: [savedRun()] });
    await arcade.open(route);
    await atEachSize(page, UPRIGHT, async ({ height }) => {
      const field = await boxOf(page, '.field-area');
      expect(field.y + field.height / 2).toBeGreaterThan(height / 2);
      const inView = await page
        .locator('[data-place]:not([data-place=goal])')
        .evaluateAll((all) => all.filter((one) => getComputedStyle(one).clipPath === 'none'));
      expect(inView.length).toBeLessThanOrEqual(3);
    });
  });

test('the pig stands over its score, the goal is in the score’s bar, and Pause has the level', async ({
  arcade,
  page,
}) => {
  await arcade.open('coin-drop/play/classic');
  await arcade.untilPhase('playing');
  const [pig, score, goal] = await Promise.all(
    ['.mascot', '[data-place=main]', '[data-place=goal]'].map((part) => boxOf(page, part)),
  );
  expect(score.y).toBeGreaterThanOrEqual(pig.y + pig.height);
  expect(goal.y).toBeCloseTo(score.y + score.height, 0);
  await arcade.take(['us'], { most: 2, touch: true });
  await expect(page.locator('[data-place=goal]')).toHaveCSS('background-size', /^20%/);
  await expect(page.locator('[data-place=goal]')).toHaveText('Goal$100');
  await arcade.control('Pause').tap();
  await expect(arcade.dialog.getByRole('definition')).toHaveText('1 of 3');
});

test('Jackpot’s tray holds five squares of 40 px, off the field, in any window', async ({
  arcade,
  page,
}) => {
  await arcade.open('coin-drop/play/jackpot');
  await atEachSize(page, [...UPRIGHT, [568, 320], [667, 280], [1280, 720]], async (window) => {
    const [tray, field] = [await boxOf(page, '.tray'), await boxOf(page, '.field-area')];
    expect(Math.floor(tray.width / 40) * Math.floor(tray.height / 40)).toBeGreaterThanOrEqual(5);
    expect(tray.y + tray.height).toBeLessThanOrEqual(window.height);
    expect(tray.y + tray.height <= field.y || tray.x >= field.x + field.width).toBe(true);
  });
});

for (const route of ['coin-collector/play/easy', 'prime-time/practice/catch'])
  test(`${route} has a place to steer under its field, where a touch on an arrow and a drag both steer`, async ({
    arcade,
    page,
  }) => {
    await arcade.open(route);
    await atEachSize(page, UPRIGHT.toReversed(), async () => {
      const [place, field] = [
        await boxOf(page, '.steering-place'),
        await boxOf(page, '.field-area'),
      ];
      expect(place.y).toBeGreaterThanOrEqual(field.y + field.height);
      expect(place.height).toBeGreaterThanOrEqual(96);
    });
    const { player } = await arcade.untilPhase('playing');
    const place = await boxOf(page, '.steering-place');
    const y = place.y + place.height / 2;
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    const across = async () => (await arcade.advance(50)).player.x;

    await touch('touchStart', { x: 195 - 50, y });
    await expect.poll(across).toBeLessThan(player.x - 8);
    await touch('touchEnd');
    const stopped = await across();
    await touch('touchStart', { x: 40, y });
    await touch('touchMove', { x: 80, y });
    await expect.poll(across).toBeGreaterThan(stopped + 8);
  });
