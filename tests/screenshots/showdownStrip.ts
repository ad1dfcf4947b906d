// Frames of bots playing Showdown's contests, with no build and no lobby: `rope scramble --size 390x844`.
import { mkdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { bundle } from '../../scripts/bundle.js';
import { launchChromium } from '../../scripts/chromium.js';

const FOLDER = '.cache/strips';
const FONT = 'node_modules/@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2';
const text = (value) => ({ type: 'string', default: value });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: text('390x844'),
    seats: text('0020'),
    seed: text('7'),
    frames: text('6'),
    at: text(''),
    every: text('6'),
    language: text('en'),
    calm: { type: 'boolean', default: false },
  },
});
const [width, height] = values.size.split('x').map(Number);
const [seed, frames, every] = [values.seed, values.frames, values.every].map(Number);
const script = await bundle('tests/screenshots/showdownFrames.ts', 'showdownFrames');

mkdirSync(FOLDER, { recursive: true });
const browser = await launchChromium(['--disable-gpu']);
try {
  for (const id of positionals) {
    const page = await browser.newPage({ viewport: { width: 1980, height: 100 } });
    await page.setContent(`<style>
      @font-face { font-family: 'Lilita One'; src: url(data:font/woff2;base64,${readFileSync(FONT, 'base64')}) }
      body { margin: 0; display: flex; flex-wrap: wrap; gap: 4px } img { max-width: 656px }
    </style><body>`);
    await page.addScriptTag({ content: script });
    const options = { ...values, id, width, height, seed, frames, every, isCalm: values.calm };
    await page.evaluate((given) => window.showdownFrames.draw(given), options);
    const path = `${FOLDER}/showdown-${id}-${values.size}.png`;
    await page.screenshot({ path, fullPage: true });
    console.log(path);
    await page.close();
  }
} finally {
  await browser.close();
}
