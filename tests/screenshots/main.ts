// Captures every screen at eight sizes into .cache/screenshots. Arguments narrow it: `play 390x844 --de`.
import { launchChromium } from '../../scripts/chromium.js';
import { writeBackup } from '../../src/sharing/backup';
import { encodeLink } from '../../src/sharing/link';
import { recordingOf } from '../../src/storage/replays';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { ArcadePage } from '../support/arcadePage';
import { cabinets, coinDrop, collector, hunter, inMode } from '../support/games';
import { playedRun } from '../support/runs';
import { serve } from '../support/server.js';
import { tableOf } from '../support/showdown';
import { SIZES, tour } from '../support/tour';

const FOLDER = '.cache/screenshots';

const words = process.argv.slice(2);
const chosenSizes = words.filter((word) => /^\d+x\d+$/.test(word));
const language = words.find((word) => word.startsWith('--'))?.slice(2);
const chosenNames = words.filter((word) => !chosenSizes.includes(word) && !word.startsWith('--'));

const runs = [1, 2, 3, 4, 5, 6].flatMap((seed) => [
  playedRun(coinDrop, seed, { name: 'Bot' }),
  playedRun(inMode(collector, seed % 2 ? 'easy' : 'medium'), seed, { name: 'Bot' }),
  playedRun(hunter, seed, { name: 'Bot' }),
]);
const stops = tour({
  code: encodeLink({ ...runs[0], recording: recordingOf(runs[0]), score: runs[0].result.score }),
  cabinets,
  tableOf,
  runId: runs[0].id,
  backup: writeBackup({ runs, settings: DEFAULT_SETTINGS }),
}).filter(
  ({ name }) => chosenNames.length === 0 || chosenNames.some((word) => name.includes(word)),
);

const server = await serve();
const browser = await launchChromium(['--disable-gpu']);
try {
  for (const size of chosenSizes.length > 0 ? chosenSizes : SIZES) {
    const [width, height] = size.split('x').map(Number);
    const isPhone = Math.min(width, height) < 500;
    for (const { name, reach, isFirstVisit, settings, raw } of stops) {
      const page = await browser.newPage({
        viewport: { width, height },
        deviceScaleFactor: isPhone ? 2 : 1,
        hasTouch: isPhone,
        serviceWorkers: 'block',
      });
      page.on('pageerror', (error) => console.error(name, error));
      const arcade = await ArcadePage.on(page, server.url);
      arcade.isByTouch = isPhone;
      await arcade.preload({ runs: isFirstVisit ? [] : runs, settings, raw });
      await reach(arcade);
      if (language) {
        await arcade.speak(language);
        // The clock stands still, so the canvas needs a frame to change its words.
        await arcade.advance(0);
      }
      await arcade.settle();
      await page.screenshot({
        path: `${FOLDER}/${size}/${name}${language ? `-${language}` : ''}.png`,
      });
      await page.close();
    }
    console.log(`${stops.length} pictures in ${FOLDER}/${size}`);
  }
} finally {
  await browser.close();
  server.close();
}
