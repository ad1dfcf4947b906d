import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from './fixtures';
import { gamepadOf } from './players';

test.use({ hasTouch: true });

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

for (const [means, scrollerFor] of Object.entries(SCROLLERS)) {
  test(`in a frame that forbids scrolling, ${means} can reach the foot of Settings`, async ({
    arcade,
    page,
  }) => {
    const site = createServer((_, response) =>
      response.setHeader('content-type', 'text/html').end(
        `<body style="margin: 0"><iframe src="${arcade.url}#/settings" scrolling="no"
          width="640" height="360" style="border: 0"></iframe>`,
      ),
    );
    await once(site.listen(0, '127.0.0.1'), 'listening');
    await page.goto(`http://127.0.0.1:${site.address().port}/`).finally(() => site.close());
    const [, frame] = page.frames();
    await frame.getByRole('heading', { name: 'Settings' }).click();
    const foot = frame.locator('main :is(a, summary)').last();
    const isInSight = () =>
      foot.evaluate((control) => control.getBoundingClientRect().bottom <= innerHeight);
    expect(await isInSight()).toBe(false);

    const scroll = await scrollerFor(page, frame);
    await expect.poll(() => scroll().then(isInSight), { intervals: [0] }).toBe(true);
  });
}
