import axe from 'axe-core';
import { LANGUAGES } from '../../src/text/languages';
import { fieldFaults } from '../support/fieldFaults.js';
import { layoutFaults } from '../support/layoutFaults.js';
import { SIZES as USUAL_SIZES } from '../support/tour';
import { unreadableWords } from '../support/unreadableWords.js';
import { expect, test } from './fixtures';
import { cabinets } from './games';
import { stops } from './stops';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const SIZES = [...USUAL_SIZES, '390x720', '568x320', '667x280', '667x320'];
const PHONES = ['320x568', '390x720', '390x844', '640x360', '844x390'];

const SMALL_PHONE = '360x640';

async function violations(page) {
  const results = await page.evaluate(
    (tags) => window.axe.run({ runOnly: tags, resultTypes: ['violations'] }),
    WCAG,
  );
  return results.violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`,
  );
}

/** Gathers what `find` reports at every size, and with the browser's text size doubled. */
async function atEverySize(arcade, find) {
  const { page } = arcade;
  const found = [];
  async function look(size, note = '') {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    await arcade.settle();
    found.push(...(await find(size)).map((fault) => `${size}${note}: ${fault}`));
  }
  for (const size of SIZES) await look(size);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  for (const size of ['1280x720', SMALL_PHONE]) await look(size, ' with 200% text');
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 16 } });
  return found;
}

async function inContrastThemes(page) {
  const found = [];
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ forcedColors: 'active', colorScheme });
    const faults = await page.evaluate(unreadableWords);
    found.push(...faults.map((fault) => `${colorScheme} contrast theme: ${fault}`));
  }
  return found;
}

for (const { name, visit, mustFit, fitsPhones } of stops) {
  const fitsAt = (size) =>
    size !== SMALL_PHONE && (mustFit || (fitsPhones && PHONES.includes(size)));
  test(
    `${name} is clean for axe, and nothing is cut off or covered at any size, in English or German`,
    { tag: '@tour' },
    async ({ arcade, page }) => {
      await visit(arcade);
      await page.evaluate(axe.source);
      const dialogs = await arcade.dialog.count();
      const faults = [];
      for (const language of ['en', 'de']) {
        await arcade.speak(language);
        await arcade.settle();
        const found = [
          ...(await violations(page)),
          ...(await atEverySize(arcade, async (size) => [
            ...(await page.evaluate(layoutFaults, { mustFit: fitsAt(size) })),
            ...(await page.evaluate(fieldFaults, { leastShare: size === SMALL_PHONE ? 0.5 : 0 })),
          ])),
        ];
        faults.push(...found.map((fault) => `${language} ${fault}`));
      }
      faults.push(...(await inContrastThemes(page)));
      expect(faults).toEqual([]);
      // A pause on the way would have hidden the stage from the search.
      await expect(arcade.dialog).toHaveCount(dialogs);
    },
  );
}

test('the four ways stand as a compass at every size', async ({ arcade, page }) => {
  await arcade.preload({ settings: { waitForMe: true } });
  await arcade.open('coin-collector/play/easy');
  await arcade.nextOffer();
  const faults = await atEverySize(arcade, async () => {
    const [up, left, right, down] = await page.locator('.choices button').evaluateAll((buttons) =>
      buttons.map((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }),
    );
    const rules = {
      'Up is not straight above Down': Math.abs(up.x - down.x) < 1 && up.y < down.y,
      'Left is not level with Right': Math.abs(left.y - right.y) < 1,
      'Up is not between Left and Right': left.x < up.x && up.x < right.x,
      'Left is not between Up and Down': up.y < left.y && left.y < down.y,
    };
    return Object.keys(rules).filter((rule) => !rules[rule]);
  });
  expect(faults).toEqual([]);
});

test('on the smallest phone the mascot gives way, and a lesson’s field takes most of its width', async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await arcade.open('coin-collector/play/easy');
  expect((await arcade.untilPhase('playing')).field.width).toBeGreaterThan(0.85 * 320);
});

test('no touch zooms: a live stage takes them all, and elsewhere they only pan and pinch', async ({
  arcade,
  page,
}) => {
  const touchActions = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => [...new Set(all.map((one) => getComputedStyle(one).touchAction))]);
  await arcade.open('coin-drop/play/classic');
  expect(await touchActions('.stage, .stage *')).toEqual(['none']);
  await page.keyboard.press('Escape');
  await arcade.control('Settings').click();
  expect(await touchActions('html, #root, main, .scrim, .scrim *')).toEqual(['manipulation']);
});

test('in forced colours, focus, borders and the chosen option still show', async ({
  arcade,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await arcade.open('coin-collector');
  await arcade.control('Night Run').press('Tab');
  const chosen = page.locator(':checked + span');
  await expect(chosen).toHaveCSS('outline-style', 'solid');
  await expect(chosen).toHaveCSS('border-top-style', 'solid');
  await expect(arcade.control('Night Run')).toHaveCSS('border-top-width', '3px');
});

test('the whole of each menu is in sight on a small phone, either way up', async ({
  arcade,
  page,
}) => {
  for (const { id } of cabinets) {
    await arcade.open(id);
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      for (const language of Object.keys(LANGUAGES)) {
        await arcade.speak(language);
        const overflow = await page
          .locator('#root')
          .evaluate((root) => root.scrollHeight - root.clientHeight);
        expect(overflow, `${language} ${id} ${width}x${height}`).toBe(0);
      }
    }
  }
});

test('on a phone, each menu leaves the bot’s field uncovered', async ({ arcade, page }) => {
  for (const { id } of cabinets) {
    await arcade.open(id);
    for (const [width, height] of [
      [360, 640],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      const [sign, field, panel] = await Promise.all(
        ['.sign', '.backdrop', '.menu-panel'].map((part) => page.locator(part).boundingBox()),
      );
      expect(field.y).toBeGreaterThanOrEqual(sign.y + sign.height);
      expect(field.y + field.height).toBeLessThanOrEqual(panel.y);
    }
  }
});

test('below its scenery, a tall window is dark and shows no mirror image', async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await arcade.open('exit');
  const coloursIn = (share) =>
    page.locator('canvas').evaluate((canvas, down) => {
      const row = canvas.getContext('2d').getImageData(0, canvas.height * down, canvas.width, 1);
      return new Set(new Uint32Array(row.data.buffer)).size;
    }, share);
  await expect.poll(() => arcade.advance(50).then(() => page.locator('canvas').count())).toBe(1);
  await expect.poll(() => arcade.advance(50).then(() => coloursIn(0.3))).toBeGreaterThan(20);
  expect(await coloursIn(0.98)).toBe(1);
});
