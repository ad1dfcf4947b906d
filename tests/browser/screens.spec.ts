import axe from 'axe-core';
import { tour } from '../support/tour';
import { expect, fixture, test } from './fixtures';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

const backup = fixture('backup-v1.json');
const { runs } = JSON.parse(backup);
const stops = tour({
  backup,
  code: JSON.parse(fixture('replays-v1.json'))[0].link,
  runId: runs[0].id,
});

async function violations(page) {
  const results = await page.evaluate(
    (tags) => window.axe.run({ runOnly: tags, resultTypes: ['violations'] }),
    WCAG,
  );
  return results.violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`,
  );
}

/** Controls and words that stick out sideways, where nothing scrolls to them. */
function strays(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('main, dialog, a, button, h1, h2, p, dd, label')]
      .filter((element) => !element.closest('.unseen, table, [inert]'))
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        return (
          width > 0 &&
          (left < -1 || right > innerWidth + 1 || element.scrollWidth > element.clientWidth + 3)
        );
      })
      .map((element) => element.outerHTML.slice(0, 90)),
  );
}

for (const { name, reach, isFirstVisit, settings, raw } of stops) {
  test(`${name} is clean for axe, and reflows at 320 px and with 200% text`, async ({
    arcade,
    page,
  }) => {
    await arcade.preload({ runs: isFirstVisit ? [] : runs, settings, raw });
    await reach(arcade);
    await arcade.settle();
    await page.evaluate(axe.source);
    expect(await violations(page)).toEqual([]);

    await page.setViewportSize({ width: 320, height: 568 });
    await arcade.settle();
    expect(await strays(page)).toEqual([]);

    await page.setViewportSize({ width: 1280, height: 720 });
    await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
    expect(await strays(page)).toEqual([]);
  });
}

test('in forced colours, focus, borders and the chosen option still show', async ({
  arcade,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await arcade.open('coin-collector');
  await page.keyboard.press('Tab');
  const chosen = page.locator('label:has(:checked)');
  await expect(chosen).toHaveCSS('outline-style', 'solid');
  await expect(chosen).toHaveCSS('border-top-style', 'solid');
  await expect(arcade.control('Rules')).toHaveCSS('border-top-width', '3px');
});
