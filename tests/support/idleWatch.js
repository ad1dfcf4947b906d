/** Runs in the page before its scripts. It counts the work that a page at rest should not do. */
export function watchWork() {
  const work = (window.work = { pictures: 0, polls: 0, frames: 0 });
  const count = (owner, method, name) => {
    const original = owner[method];
    owner[method] = function (...values) {
      work[name]++;
      return original.apply(this, values);
    };
  };
  count(CanvasRenderingContext2D.prototype, 'drawImage', 'pictures');
  count(navigator, 'getGamepads', 'polls');
  count(window, 'requestAnimationFrame', 'frames');
}

/** What the page does while `meanwhile` runs. */
export async function workDuring(page, meanwhile) {
  const before = await page.evaluate(() => window.work);
  await meanwhile();
  const after = await page.evaluate(() => window.work);
  return Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));
}
