import { SIZES } from '../support/tour';
import { expect, test } from './fixtures';

const LONG_LINE = 'Rassemble 4 fois les canetons à l’entraînement';

/** As if the run in play had finished one of the missions. The cheer is then kept on the screen. */
async function holdCheer(page, id) {
  await page.evaluate((mission) => {
    const key = 'coin-drop-arcade:progress';
    const run = history.state.run.split('/').at(-1);
    const feats = { [`mission/${mission}`]: { tickets: 20, run } };
    localStorage.setItem(
      key,
      JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), version: 1, feats }),
    );
    dispatchEvent(new StorageEvent('storage', { key, storageArea: localStorage }));
  }, id);
  await page.locator('.mission-toast').evaluate((toast, line) => {
    const copy = toast.cloneNode(true);
    copy.id = 'held';
    copy.querySelector('small').textContent = line;
    toast.after(copy);
  }, LONG_LINE);
}

function faultsOf(toast) {
  const box = toast.getBoundingClientRect();
  const covered = [...document.querySelectorAll('.field-area, .tools .button')].filter((other) => {
    const { left, right, top, bottom } = other.getBoundingClientRect();
    return left < box.right && box.left < right && top < box.bottom && box.top < bottom;
  });
  const isInside = box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
  const middle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return [
    ...covered.map(({ className }) => `covers ${className}`),
    ...(isInside ? [] : ['is cut off']),
    ...(toast.contains(middle) ? ['takes presses'] : []),
  ];
}

for (const [route, id] of [
  ['coin-drop/play/classic', 'coin-drop/usCoins'],
  ['coin-collector/play/easy', 'coin-collector/coins'],
  ['duck-hunter/play/carnival', 'duck-hunter/rubberDucks'],
])
  for (const untimed of [false, true])
    test(`a mission’s cheer is clear of the field and the tools in ${route}${untimed ? ', untimed' : ''} @tour`, async ({
      arcade,
      page,
    }) => {
      await arcade.preload({ settings: { waitForMe: untimed } });
      await arcade.open(route);
      await holdCheer(page, id);
      const found = [];
      for (const size of [...SIZES, '390x720', '568x320', '667x280', '700x720']) {
        const [width, height] = size.split('x').map(Number);
        await page.setViewportSize({ width, height });
        await arcade.settle();
        const faults = await page.locator('#held').evaluate(faultsOf);
        found.push(...faults.map((fault) => `${size}: ${fault}`));
      }
      expect(found).toEqual([]);
    });
