import { DUCKS, expect, PHONE, REWARDS, test } from './fixtures';
import { gamepadOf } from './players';

async function hunterResult(arcade) {
  await arcade.open('duck-hunter/play/classic');
  await arcade.pressToStart();
  await arcade.take(DUCKS, { most: 6 });
  await arcade.finish();
}

test.describe('on a phone on its side', () => {
  test.use({ ...PHONE, viewport: { width: 844, height: 390 } });

  test('a second tap on Settings moves no slider, and a tap aimed elsewhere counts at once', async ({
    arcade,
    page,
  }) => {
    await arcade.open();
    const { x, y, width, height } = await arcade.control('Settings').boundingBox();
    await arcade.press('Settings');
    await page.getByLabel('Speed').waitFor();
    await arcade.settle();
    await page.getByLabel('Speed').evaluate(
      (slider, top) => {
        document.querySelector('#root').scrollTop += slider.getBoundingClientRect().y - top;
        slider.style.cssText = `position: fixed; inset: ${top}px auto auto 0; width: 100%; z-index: 9`;
      },
      y + height / 2 - 10,
    );
    await arcade.hurry(150);
    for (let taps = 0; taps < 3; taps++) await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(page.getByLabel('Speed')).toHaveValue('100');
    await page.getByLabel('Mono').tap();
    await expect(page.getByLabel('Mono')).toBeChecked();
  });

  test('a hand still tapping as a Jackpot wave ends answers nothing until it has rested', async ({
    arcade,
    page,
  }) => {
    await arcade.open('coin-drop/play/jackpot');
    const { field } = await arcade.untilPhase('playing');
    await arcade.take(REWARDS, { touch: true });
    await arcade.hurry(0);
    const walkAway = page.getByRole('button', { name: /Walk away/ });
    while (!(await walkAway.isVisible())) {
      await page.touchscreen.tap(field.x + 10, field.y + 10);
      await arcade.advance(200);
    }
    for (let taps = 0; taps < 6; taps++) {
      await walkAway.tap();
      expect((await arcade.advance(250)).phase).toBe('between');
    }
    await arcade.advance(400);
    await walkAway.tap();
    expect((await arcade.advance(250)).phase).toBe('over');
  });
});

test('Space or A tapped on as a round ends starts no other, until the hand has rested', async ({
  arcade,
  page,
}) => {
  const pad = await gamepadOf(page);
  await arcade.open('duck-hunter/play/classic');
  for (const press of [() => page.keyboard.press('Space'), () => pad.tap(0)]) {
    await press();
    await arcade.untilPhase('over');
    await arcade.hurry(0);
    for (let taps = 0; taps < 8; taps++) {
      await press();
      expect((await arcade.advance(300))?.phase).toBe('over');
    }
    await expect(arcade.control('Play again')).toBeFocused();
    await arcade.advance(400);
    await press();
    await arcade.started();
    expect((await arcade.scene()).phase).toBe('playing');
    await arcade.hurry(1000);
  }
});

test('typing at the Hunter’s result goes to an empty name, and otherwise neither quits nor restarts', async ({
  arcade,
  page,
}) => {
  await hunterResult(arcade);
  await page.keyboard.press('Shift');
  await arcade.hurry(150);
  await page.keyboard.type('Jacques');
  await expect(page.getByLabel('Name')).toHaveValue('Jacques');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Jacques T');
  await expect(page.getByLabel('Name')).toHaveValue('Jacques');
  await arcade.hurry(2000);
  await page.keyboard.press('q');
  await expect(arcade.control('New Game')).toBeVisible();
});

test('a double Enter opens one screen; a key aimed anew, and a screen reader’s click, pass at once', async ({
  arcade,
  page,
}) => {
  await arcade.open('showdown');
  await arcade.hurry(100);
  await arcade.control('Hot potato').press('Enter');
  await expect(arcade.control('Start the party')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(arcade.control('Start the party')).toBeVisible();
  await arcade.control('Start the party').dispatchEvent('click');
  await expect(arcade.control('Go!')).toBeFocused();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(arcade.dialog).toHaveAccessibleName('Options');
});
