import { expect, test, TICK } from './fixtures';
import { gamepadOf, keyboardOf } from './players';

/** At the first tier a glass is at its line after two seconds, and spills before three. */
const TO_THE_LINE = 2050;

const HANDS = {
  keyboard: (page) => keyboardOf(page).holdButton,
  gamepad: async (page) => (await gamepadOf(page)).holdButton,
  mouse: (page) => async (isDown) => {
    await page.mouse.move(400, 400);
    await page.mouse[isDown ? 'down' : 'up']();
  },
  async touch(page) {
    const session = await page.context().newCDPSession(page);
    return (isDown) =>
      session.send('Input.dispatchTouchEvent', {
        type: isDown ? 'touchStart' : 'touchEnd',
        touchPoints: isDown ? [{ x: 400, y: 400 }] : [],
      });
  },
};

async function openPour(arcade) {
  await arcade.preload({ progress: { lessonsSkipped: ['prime-time'] } });
  await arcade.open('prime-time/practice/pour');
  await arcade.until(({ phase }) => phase === 'playing', null, TICK);
}

for (const [device, handOf] of Object.entries(HANDS)) {
  test.describe(device, () => {
    test.use({ isFirstVisit: device === 'gamepad' || device === 'touch' });

    test('holds to fill a glass, and lets go to serve it', async ({ arcade, page }) => {
      const hold = await handOf(page);
      await openPour(arcade);
      await hold(true);
      await arcade.advance(TO_THE_LINE);
      await hold(false);
      expect(await arcade.advance(500)).toMatchObject({ score: 1 });
    });
  });
}

test('leaving by Cmd-Tab in mid-hold costs nothing', async ({ arcade, page }) => {
  await openPour(arcade);
  await page.keyboard.down('Space');
  await arcade.advance(500);
  await page.keyboard.down('Meta');
  await arcade.advance(200);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.keyboard.up('Meta');
  await page.keyboard.up('Space');
  await arcade.control('Resume').click();
  expect(await arcade.advance(10_000)).toMatchObject({ phase: 'playing', level: 1 });
  await page.keyboard.down('Space');
  await arcade.advance(TO_THE_LINE - 700);
  await page.keyboard.up('Space');
  expect(await arcade.advance(500)).toMatchObject({ score: 1 });
});
