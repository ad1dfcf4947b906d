import { TICK } from './fixtures';
import { keyboardOf } from './players';

/** A frame of this many ticks draws less often, and is safe while nothing is being aimed. */
const LONG_FRAME = 6 * TICK;

/** Does in the page, with real input and on the same frames, what `playLive` did in Node. */
export async function perform(arcade, game, { script }, afterAction = async () => {}) {
  const { page } = arcade;
  const keys = keyboardOf(page);
  const isAimedByKeys =
    game.info.schemes.includes('crosshair') && script.some(({ type }) => type === 'push');
  let now = 0;
  let { field } = await arcade.scene();
  for (const action of script) {
    const { frame, type, x, y, digit, index, isDown } = action;
    if (frame > now) {
      // Controllers mark things once a frame, so the last one before an action is a single tick.
      await arcade.advance((frame - now - 1) * TICK, isAimedByKeys ? TICK : LONG_FRAME);
      ({ field } = await arcade.advance(TICK));
    }
    now = frame;
    const scale = field.width / game.field.width;
    if (type === 'down' || type === 'move')
      await page.mouse.move(field.x + x * scale, field.y + y * scale);
    if (type === 'down') await page.mouse.down();
    if (type === 'up') await page.mouse.up();
    if (type === 'rightClick') {
      await page.mouse.down({ button: 'right' });
      await page.mouse.up({ button: 'right' });
    }
    if (type === 'secondKey') await page.keyboard.press('r');
    if (type === 'push') await keys.hold(x, y);
    if (type === 'hold') await keys.holdButton(isDown);
    if (type === 'press')
      await page.keyboard.press(digit === undefined ? 'Space' : String(digit + 1));
    if (type === 'choose') {
      await arcade.nextOffer();
      await page.locator('.choices, .shop').getByRole('button').nth(index).press('Enter');
    }
    await afterAction(action);
  }
}
