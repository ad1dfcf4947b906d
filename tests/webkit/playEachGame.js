// Plays each game in a real WebKit, opens a link made in Chromium, and takes an update.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { launchChromium } from '../../scripts/chromium.js';
import { press as pressOn } from '../release/visit.js';
import { installHandClock } from '../support/handClock.js';
import { collectFaults, findControl, nextTarget, reach } from '../support/inPage.js';
import { serve } from '../support/server.js';
import { eventually, KEYS, withWebKit } from './webKit.js';

const PICTURES = '.cache/webkit';
const NEXT_BUILD = '.cache/webkit-next-build';
const COINS = ['us', 'roman', 'clock'];
const DUCKS = ['large', 'medium', 'small'];

/** Three coins' worth of Coin Drop, shared as a player would. */
async function linkFromChromium(url) {
  const browser = await launchChromium(['--disable-gpu']);
  try {
    const page = await browser.newPage({
      viewport: { width: 960, height: 540 },
      serviceWorkers: 'block',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.addInitScript(installHandClock);
    await page.goto(`${url}?inspect&seed=11#/coin-drop/play/classic`);
    await page.waitForFunction(() => window.arcade.scene(), null, { polling: 50 });
    for (let coins = 0; coins < 3; coins++) {
      const { x, y } = await page.evaluate(nextTarget, ['us']);
      await page.mouse.click(x, y);
    }
    await page.evaluate(`(${reach})('over', 2000)`);
    await page.getByRole('button', { name: 'More' }).click();
    await page.getByRole('button', { name: 'Share' }).click();
    await page.getByText('link copied').first().waitFor();
    // On loopback, Share gives the code alone.
    return url + (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);
  } finally {
    await browser.close();
  }
}

/** The build with another version in its page and its worker. */
function makeNextBuild() {
  rmSync(NEXT_BUILD, { recursive: true, force: true });
  cpSync('dist', NEXT_BUILD, { recursive: true });
  const [, version] = /name="version" content="(\w+)"/.exec(
    readFileSync('dist/index.html', 'utf8'),
  );
  for (const file of ['index.html', 'sw.js']) {
    const text = readFileSync(`dist/${file}`, 'utf8').replace(version, `next-${version}`);
    writeFileSync(`${NEXT_BUILD}/${file}`, text);
  }
}

async function tour(page, server, link) {
  const press = (words) => pressOn(page, words);
  const shows = (text) => page.waitFor((words) => document.body.textContent.includes(words), text);
  const scene = () => page.evaluate(() => window.arcade.scene());
  const go = (hash) => page.evaluate((address) => void (location.hash = address), hash);
  const pass = (phase, milliseconds) => page.evaluate(reach, phase, milliseconds);
  const started = () => page.waitFor(() => window.arcade.scene());

  async function picture(name) {
    await page.evaluate(async () => {
      await Promise.allSettled([...document.images].map((image) => image.decode()));
      for (const animation of document.getAnimations()) animation.finish();
    });
    await page.screenshot(`${PICTURES}/${name}.png`);
  }

  async function clickOn(kinds, most) {
    for (let clicks = 0; clicks < most; clicks++) {
      const target = await page.evaluate(nextTarget, kinds);
      if (!target) break;
      await page.click(target);
    }
    return page.evaluate(() => (window.clock.frame(50), window.arcade.scene()));
  }

  async function finish(name) {
    await pass('over', 2000);
    await page.waitFor(() => document.querySelector('dialog[open]'));
    await picture(name);
  }

  await page.goto(`${server.url}?inspect&seed=7`);
  await page.evaluate(collectFaults);
  await page.waitFor(() => navigator.serviceWorker.controller?.state === 'activated');
  await picture('menu');

  // On WebKit's own frames first. From then on the test steps the clock.
  await press('New Game');
  await page.waitFor(() => window.arcade.scene()?.phase === 'playing');
  await page.key(KEYS.escape);
  await shows('Paused');
  await picture('pause');
  await press('Give up');
  await page.waitFor(findControl, 'New Game');
  await page.evaluate(installHandClock);

  await press('New Game');
  await started();
  await clickOn(COINS, 5);
  await picture('coin-drop');

  // A reload in mid-level must lose none of the level's coins.
  const { score } = await scene();
  assert.deepEqual(await page.evaluate(() => window.faults), []);
  await page.evaluate(() => ((window.isOld = true), setTimeout(() => location.reload())));
  await eventually('the reload', () =>
    page.evaluate(() => !window.isOld && window.arcade?.scene()).catch(() => null),
  );
  await page.evaluate(collectFaults);
  assert.deepEqual(await scene().then((back) => [back.phase, back.score]), ['paused', score]);
  await press('Exit');
  await page.waitFor(() => document.querySelector('.continue'));
  await picture('continue');
  await page.evaluate(installHandClock);
  await page.evaluate(() => document.querySelector('.continue').click());
  await press('Resume');
  assert.equal((await clickOn(COINS, Infinity)).score, 300);
  await finish('coin-drop-result');
  await press('More');
  await press('High Scores');
  await page.waitFor(() => document.querySelector('table')?.textContent.includes('$300'));
  await picture('scores');

  await go('#/coin-collector/play/easy');
  await started();
  const before = await pass('playing');
  await page.key(KEYS.left, ['keyDown']);
  const after = await pass('playing', 200);
  await page.key(KEYS.left, ['keyUp']);
  assert.ok(after.player.x < before.player.x, 'Left moves the collector left.');
  await picture('coin-collector');
  await finish('coin-collector-result');
  await press('Exit');
  await page.waitFor(() => !window.arcade.scene());

  await go('#/duck-hunter/play/classic');
  await started();
  await page.key(KEYS.space);
  assert.ok((await clickOn(DUCKS, 3)).score > 0, 'Shots at ducks score.');
  await picture('duck-hunter');
  await finish('duck-hunter-result');
  await press('Exit');
  await page.waitFor(() => !window.arcade.scene());

  await go('#/prime-time/play/classic');
  await started();
  assert.equal((await pass('playing', 300)).lives, 4);
  await picture('prime-time');
  await finish('prime-time-result');
  assert.equal((await scene()).lives, 0);
  await press('Exit');
  await page.waitFor(() => !window.arcade.scene());

  await go(new URL(link).hash);
  await page.waitFor(findControl, 'Watch');
  await shows('$30');
  await picture('challenge');
  await press('Watch');
  await started();
  await pass('over');
  assert.equal((await scene()).score, 30);

  await go('#/settings');
  await shows('Play by ear');
  await picture('settings');

  // An offer is never withdrawn, so one made at any time in this first visit would show here.
  await go('#/');
  await page.waitFor(findControl, 'New Game');
  assert.equal(await page.evaluate(findControl, 'Update'), null, 'A first visit offers no update.');
  assert.deepEqual(await page.evaluate(() => window.faults), []);

  server.deploy(NEXT_BUILD);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.waitFor(findControl, 'Update');
  server.close();
  await go('#/backup');
  await page.waitFor(findControl, 'Export a backup');
  await press('Update');
  const isNext = () =>
    document.querySelector('meta[content^="next-"]') && document.querySelector('main');
  // A script that is sent while the page unloads is refused.
  await eventually('the next version', () => page.evaluate(isNext).catch(() => null));
}

rmSync(PICTURES, { recursive: true, force: true });
mkdirSync(PICTURES, { recursive: true });
makeNextBuild();
const server = await serve();
try {
  const link = await linkFromChromium(server.url);
  await withWebKit(async (page, version) => {
    await tour(page, server, link).catch(async (error) => {
      await page.screenshot(`${PICTURES}/failure.png`).catch(() => undefined);
      console.error(
        'The page says:',
        await page.evaluate(() => document.body.innerText).catch(String),
      );
      throw error;
    });
    console.log(
      `WebKitGTK ${version}: four games, a reload in mid-run, a link and an update. Pictures are in ${PICTURES}.`,
    );
  });
} finally {
  server.close();
}
