import { watchWork, workDuring } from '../support/idleWatch.js';
import { expect, REWARDS, test, TICK } from './fixtures';

test.use({ viewport: { width: 480, height: 300 } });

/** Runs in the page. By the clock, so many milliseconds pass between a frame's start and the next task. */
function makeFramesCost(milliseconds) {
  const now = performance.now.bind(performance);
  const { frame } = window.clock;
  let spent = 0;
  performance.now = () => now() + spent;
  window.clock.frame = (elapsed) => {
    frame(elapsed);
    spent += milliseconds;
  };
}

async function playLevel(arcade, frameCost) {
  const { page } = arcade;
  await arcade.open('coin-drop/play/classic');
  await page.evaluate(makeFramesCost, frameCost);
  await page.evaluate(async (tick) => {
    for (let frame = 0; frame < 120; frame++) {
      window.clock.frame(tick);
      // A frame is timed in a later task.
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, TICK);
  const { pictures } = await workDuring(page, () => arcade.advance(TICK));
  const { isShedding } = await arcade.scene();
  await arcade.untilPhase('playing');
  const { score, things } = await arcade.take(REWARDS, { most: 4 });
  return { pictures, isShedding, score, things };
}

test('a page that cannot keep up draws less, and plays the same', async ({ arcade, page }) => {
  await page.addInitScript(watchWork);
  await page.addInitScript(() => location.protocol === 'http:' && localStorage.clear());
  const easy = await playLevel(arcade, 0);
  await page.goto('about:blank');
  const strained = await playLevel(arcade, 25);

  expect([easy.isShedding, strained.isShedding]).toEqual([undefined, true]);
  expect(strained.pictures).toBeLessThan(easy.pictures / 2);
  expect(easy.score).toBeGreaterThan(0);
  expect(strained).toMatchObject({ score: easy.score, things: easy.things });
});
