// Plays a level in Firefox, and reads the table there.
import assert from 'node:assert/strict';
import { installHandClock } from '../support/handClock.js';
import { serve } from '../support/server.js';
import { launchFirefox } from './firefox.js';

/** In the page: lets time pass until a reward is in view or the level has ended. */
function nextReward() {
  for (;;) {
    window.clock.frame(50);
    const { phase, things } = window.arcade.scene();
    const reward = things.find(({ kind }) => kind !== 'canadian');
    if (reward || phase === 'between' || phase === 'over') return reward;
    if (phase === 'paused') throw new Error('The game paused by itself.');
  }
}

const server = await serve();
const browser = await launchFirefox();
try {
  const page = await browser.newPage();
  const errors = [];
  const waitFor = (test) => page.waitForFunction(test, { polling: 50 });
  page.on('pageerror', (error) => errors.push(error.message));
  await page.setViewport({ width: 1280, height: 720 });
  await page.evaluateOnNewDocument(installHandClock);
  await page.goto(`${server.url}?inspect&seed=7`);
  await waitFor(() => document.activeElement.textContent.trim() === 'New Game');
  await page.keyboard.press('Enter');
  await waitFor(() => window.arcade.scene());

  for (let coin = await page.evaluate(nextReward); coin; coin = await page.evaluate(nextReward)) {
    await page.mouse.click(coin.x, coin.y);
  }
  await page.screenshot({ path: '.cache/firefox.png' });

  await page.goto(`${server.url}#/coin-drop/scores`);
  await waitFor(() => document.querySelector('table'));
  assert.match(await page.$eval('table', (table) => table.textContent), /^Total.*Mouse\$300100%/);
  assert.deepEqual(errors, []);
  console.log(`${await browser.version()}: level 1 played for $300, and found in the table.`);
} finally {
  await browser.close();
  server.close();
}
