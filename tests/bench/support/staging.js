import { DEFAULT_SETTINGS } from '../../../src/storage/settings';
import { PREFIX } from '../../support/arcadePage';
import { cabinets } from '../../support/games';
import { installOneSprite } from '../pages/oneSprite.js';
import { installPuppet } from '../pages/puppet.js';

/** A new canvas's first frames are slow. */
const WARM_UP_TICKS = 20;

const skipTo = (page, tick) => page.evaluate((end) => window.puppet.skipTo(end), tick);

/** Plays up to a tick, one tick a frame, and returns each frame's milliseconds. */
export function playTo(page, tick, mayShed = false) {
  return page.evaluate((given) => window.puppet.playTo(...given), [tick, mayShed]);
}

/** Opens the built game with the sound on, and brings it to the performance's busiest stretch. */
export async function stageGame(page, url, { seed, route, gestures, stored, stretch }) {
  const lessonsSkipped = cabinets.map(({ id }) => id);
  const records = { settings: { ...DEFAULT_SETTINGS, version: 1, lessonsSkipped }, ...stored };
  for (const [key, record] of Object.entries(records))
    await page.addInitScript(
      (entry) => localStorage.setItem(...entry),
      [PREFIX + key, JSON.stringify(record)],
    );
  await page.addInitScript(installPuppet);
  await page.goto(`${url}?inspect&seed=${seed}#/exit`);
  await page.locator('main').waitFor();
  // Only a real gesture lets the page make sound.
  await page.mouse.click(1, 1);
  await page.evaluate((run) => window.puppet.begin(...run), [route, gestures]);
  await skipTo(page, stretch.from - WARM_UP_TICKS);
  await playTo(page, stretch.from);
}

/** Brings the one-sprite canvas to the same tick, with the same gestures to come. It has no shop. */
export async function stageOneSprite(page, { gestures, stretch }) {
  await page.evaluate(installPuppet);
  await page.evaluate(installOneSprite);
  await page.evaluate(
    (run) => window.puppet.cue(...run),
    [gestures.filter(({ button }) => !button), stretch.from - WARM_UP_TICKS],
  );
  await playTo(page, stretch.from);
}

/** Plays out the run. Unless it ends as the bot's did, something else was measured. */
export async function finish(page, { route, ticks, scores }) {
  await skipTo(page, ticks);
  const scene = await page.evaluate(() => window.arcade.scene());
  const reached = (scene.seats ?? [scene]).map(({ score }) => score).join();
  if (scene.phase !== 'over' || reached !== scores.join())
    throw new Error(`${route} is ${scene.phase} at ${reached}, not over at ${scores.join()}.`);
}
