import { expect, test } from './fixtures';

const LATER_SETS = /\/(island|vault)-.*\.svg$/;

/** The colour that is strongest at the top of the field, while it is empty. */
async function hueOf(arcade) {
  const { field } = await arcade.advance(0);
  return arcade.page.locator('canvas').evaluate((canvas, { x, y, width }) => {
    const { data } = canvas.getContext('2d').getImageData(x + width / 2, y + 4, 1, 1);
    const [red, green, blue] = data;
    if (green > blue) return 'green';
    return red > green ? 'purple' : 'blue';
  }, field);
}

async function passLevel(arcade) {
  await arcade.untilPhase('playing');
  await arcade.take(['us', 'roman'], { most: 10 });
  await arcade.untilPhase('between');
  await arcade.untilPhase('countdown');
}

test('no level waits for its set: the first stands in, and the next level tries again', async ({
  arcade,
  page,
}) => {
  let tries = 0;
  await page.route(LATER_SETS, (route) => route.abort().then(() => tries++));
  await arcade.open('coin-drop/play/classic');
  expect([await hueOf(arcade), tries]).toEqual(['purple', 0]);
  await passLevel(arcade);
  await expect.poll(() => tries).toBe(4);
  expect(await hueOf(arcade)).toBe('purple');
  await page.unroute(LATER_SETS);
  await passLevel(arcade);
  await expect.poll(() => hueOf(arcade)).toBe('green');
});
