import { portalPage } from '../support/frame.js';
import { serve } from '../support/server.js';
import { expect, test } from './fixtures';
import { gamepadOf } from './players';

test.use({ hasTouch: true });

/** Opens the address in another origin's frame. */
async function framed(page, address) {
  const site = await serve();
  site.addPage('portal', portalPage(address));
  await page.goto(`${site.url}portal`).finally(() => site.close());
  return page.frames()[1];
}

test(
  'the documented frame lets the screen stay awake, and a pasted challenge be sent',
  { tag: '@long' },
  async ({ arcade, page }) => {
    const frame = await framed(page, `${arcade.url}#/replay`);
    expect(await frame.evaluate(() => document.featurePolicy.allowedFeatures())).toEqual(
      expect.arrayContaining(['fullscreen', 'gamepad', 'clipboard-write', 'screen-wake-lock']),
    );
    await frame.getByRole('textbox').fill('no link');
    await frame.getByRole('button', { name: 'Open', exact: true }).click();
    await expect(frame.locator('main .notice')).toBeVisible();
  },
);

/** Ways to go a little further down a page. */
const SCROLLERS = {
  wheel: (page) => async () => {
    await page.mouse.move(320, 180);
    await page.mouse.wheel(0, 400);
  },
  async touch(page) {
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    return async () => {
      await touch('touchStart', { x: 24, y: 340 });
      for (const y of [260, 140, 20]) await touch('touchMove', { x: 24, y });
      await touch('touchEnd');
    };
  },
  keys: (page) => () => page.keyboard.press('ArrowDown'),
  async pad(page, frame) {
    // The stand-in pad belongs to the frame's window.
    const pad = await gamepadOf({
      addInitScript: (script) => frame.evaluate(script),
      evaluate: (...words) => frame.evaluate(...words),
    });
    return () => pad.tap(13);
  },
};

test(
  'in a frame that forbids scrolling, every device can reach the foot of Settings',
  { tag: '@long' },
  async ({ arcade, page }) => {
    const frame = await framed(page, `${arcade.url}#/settings`);
    const foot = frame.locator('main :is(a, summary)').last();
    const isInSight = () =>
      foot.evaluate((control) => control.getBoundingClientRect().bottom <= innerHeight);
    // Those that leave the page gliding come last.
    for (const means of ['keys', 'pad', 'wheel', 'touch']) {
      await frame.getByRole('heading', { name: 'Settings' }).click();
      expect(await isInSight(), means).toBe(false);
      const scroll = await SCROLLERS[means](page, frame);
      await expect
        .poll(() => scroll().then(isInSight), { intervals: [0], message: means })
        .toBe(true);
    }
  },
);
