// What a player does with a release, in any browser. A `page` is shaped as in tests/webkit/webKit.js.
import assert from 'node:assert/strict';
import { installHandClock } from '../support/handClock.js';
import { collectFaults, findControl, nextTarget, reach } from '../support/inPage.js';
import { eventually } from '../webkit/webKit.js';

/** Gives that shape to a page of Playwright's or Puppeteer's, or to a frame in one. */
export function drive(page, frame = page) {
  const evaluate = (action, ...args) => frame.evaluate(`(${action})(...${JSON.stringify(args)})`);
  return {
    evaluate,
    goto: (url) => frame.goto(url),
    click: ({ x, y }) => page.mouse.click(x, y),
    waitFor: (test, ...args) =>
      eventually(`${test} ${args.join(', ')}`, () => evaluate(test, ...args)),
  };
}

export async function press(page, words) {
  const place = await page.waitFor(findControl, words);
  // The hand clock comes after the page's script here, so it hears of a press too late to rest.
  await page.evaluate(() => window.clock?.beforePress());
  await page.click(place);
}

const go = (page, hash) => page.evaluate((address) => void (location.hash = address), hash);
const shows = (page, selector, text) =>
  page.waitFor(
    (where, words) => document.querySelector(where)?.textContent.includes(words),
    selector,
    text,
  );

export async function open(page, url) {
  await page.goto(`${url}?inspect&seed=11`);
  await page.evaluate(collectFaults);
  await page.evaluate(installHandClock);
  await page.waitFor(findControl, 'New Game');
}

/** Ends on the result. */
export async function winThirtyDollars(page) {
  await press(page, 'New Game');
  await page.waitFor(() => window.arcade.scene());
  for (let coins = 0; coins < 3; coins++) await page.click(await page.evaluate(nextTarget, ['us']));
  assert.equal((await page.evaluate(reach, 'over', 1000)).score, 30);
  await shows(page, 'dialog[open]', '$30');
}

export async function findThirtyDollarsAfterReload(page, url) {
  assert.deepEqual(await page.evaluate(() => window.faults), []);
  await page.goto(`${url}?again#/coin-drop/scores`);
  await shows(page, 'table', '$30');
}

/** Each needs its own code, words and pictures before it has a scene. */
export async function startOtherGames(page) {
  for (const game of ['coin-collector', 'duck-hunter', 'prime-time']) {
    const title = await page.evaluate(() => document.title);
    await go(page, `#/${game}/daily`);
    await page.waitFor((before) => document.title !== before && window.arcade.scene(), title);
  }
}

export async function startShowdown(page) {
  await go(page, '#/showdown');
  await press(page, 'Add a bot as Penny');
  await press(page, 'Play the bots');
  await page.waitFor(() => window.arcade.scene()?.seats?.length === 4);
  await page.evaluate(reach, 'playing', 500);
}

/** `message` is all that a friend sent, about a run of $30. */
export async function pasteChallenge(page, message) {
  await go(page, '#/replay');
  await page.waitFor(findControl, 'Open');
  await page.evaluate((text) => {
    document.querySelector('main input[type=text]').focus();
    document.execCommand('insertText', false, text.replaceAll('\n', ' '));
  }, message);
  await press(page, 'Open');
  await page.waitFor(findControl, 'Race the ghost');
  await shows(page, 'main', '$30');
}
