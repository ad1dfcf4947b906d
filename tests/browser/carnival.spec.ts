import { DEFAULT_KEYS } from '../../src/input/keyBindings';
import { expect, PHONE, test, TICK } from './fixtures';
import { gamepadOf } from './players';

const DUCKS = ['large', 'medium'];

/** Fires one shot, asks for a reload, and gives the shots left before, during and after it. */
async function shotsAround(arcade, askToReload) {
  await arcade.open('duck-hunter/play/carnival');
  await arcade.page.keyboard.press('Space');
  await arcade.next(...DUCKS);
  await arcade.page.keyboard.press('Space');
  const before = await arcade.advance(TICK);
  await askToReload();
  const during = await arcade.advance(TICK);
  const after = await arcade.advance(800);
  expect(after.phase).toBe('playing');
  await expect(arcade.field).toBeFocused();
  return [before.shots, during.shots, after.shots];
}

const button = (page) => page.getByRole('button', { name: /^Reload/ });

for (const [way, ask] of Object.entries({
  R: ({ page }) => page.keyboard.press('r'),
  'a right click': ({ field }) => field.click({ button: 'right' }),
  'a click on its button': ({ page }) => button(page).click(),
})) {
  test(`Carnival reloads early by ${way}`, async ({ arcade }) => {
    expect(await shotsAround(arcade, () => ask(arcade))).toEqual([5, 0, 6]);
  });
}

test('Carnival offers no reload before it starts', async ({ arcade, page }) => {
  await arcade.open('duck-hunter/play/carnival');
  await expect(page.getByText(/to start/).filter({ visible: true })).toBeVisible();
  await expect(button(page)).toBeHidden();
});

test('Carnival reloads early by a gamepad’s X', async ({ arcade, page }) => {
  const pad = await gamepadOf(page);
  expect(await shotsAround(arcade, () => pad.tap(2, false))).toEqual([5, 0, 6]);
});

test('in Carnival, an R that the player has bound keeps its job, and Backspace reloads', async ({
  arcade,
  page,
}) => {
  await arcade.preload({
    settings: { keys: { ...DEFAULT_KEYS, status: { code: 'KeyR', label: 'R' } } },
  });
  const shots = await shotsAround(arcade, async () => {
    await page.keyboard.press('r');
    expect((await arcade.advance(TICK)).shots).toBe(5);
    await expect(button(page)).toContainText('Backspace');
    await page.keyboard.press('Backspace');
  });
  expect(shots).toEqual([5, 0, 6]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Carnival reloads early by a tap on its button', async ({ arcade, page }) => {
    expect(await shotsAround(arcade, () => button(page).tap())).toEqual([5, 0, 6]);
  });
});
