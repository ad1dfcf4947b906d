// Plays the single file from the disk in three browsers, and the zip inside another origin's frame.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { languages, readCatalogue } from '../../scripts/catalogues.js';
import { launchChromium } from '../../scripts/chromium.js';
import { launchFirefox } from '../firefox/firefox.js';
import { portalPage } from '../support/frame.js';
import { serve } from '../support/server.js';
import { withWebKit } from '../webkit/webKit.js';
import * as visit from './visit.js';

const FOLDER = '.cache/release';
const viewport = { width: 640, height: 360 };

function put(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return pathToFileURL(path).href;
}

rmSync(FOLDER, { recursive: true, force: true });
// Alone in a folder, and under another name, as after a download.
const file = put(
  `${FOLDER}/my games/arcade (1).html`,
  readFileSync('release/coin-drop-arcade.html'),
);
for (const [name, bytes] of Object.entries(unzipSync(readFileSync('release/coin-drop-arcade.zip'))))
  put(`${FOLDER}/unzipped/${name}`, bytes);

/** `getChallenge` is called on the result of a run. */
async function playFile(name, page, getChallenge) {
  await visit.open(page, file);
  await visit.winThirtyDollars(page);
  await visit.pasteChallenge(page, await getChallenge());
  await visit.startOtherGames(page);
  await visit.startShowdown(page);
  const hasObeyedStranger = await page.evaluate(() => {
    const script = document.createElement('script');
    script.textContent = 'window.hasObeyed = true';
    window.addEventListener('securitypolicyviolation', () => (window.hasRefused = true));
    document.head.append(script);
    return window.hasObeyed === true;
  });
  assert.equal(hasObeyedStranger, false, 'The policy refuses a script that is not the file’s own.');
  await page.waitFor(() => window.hasRefused);
  await page.evaluate(() => window.faults.pop());
  await visit.findThirtyDollarsAfterReload(page, file);
  console.log(`${name}: the file plays, keeps its score and opens a code.`);
}

/** Returns what the file shares. */
async function playFileOffline(browser) {
  const page = await browser.newPage({
    viewport,
    offline: true,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const strays = [];
  page.on('request', (request) => request.url().startsWith(file) || strays.push(request.url()));
  await page.addInitScript(() => {
    ServiceWorkerContainer.prototype.register = async () => window.faults.push('a worker');
  });
  const player = visit.drive(page);
  let message;
  await playFile('Chromium', player, async () => {
    await visit.press(player, 'More');
    await visit.press(player, 'Share');
    await page.getByText('copied').first().waitFor();
    message = await page.evaluate(() => navigator.clipboard.readText());
    return message;
  });
  assert.match(message, /Open a challenge:\n#\/replay\/[\w-]+$/, 'It shares no path on the disk.');
  assert.deepEqual(strays, []);
  await page.close();
  return message;
}

async function readFileInEachLanguage(browser) {
  const unstarted = await browser.newPage({ viewport, javaScriptEnabled: false });
  await unstarted.goto(file);
  assert.ok(await unstarted.locator('.loading').isHidden(), 'No English shows before the script.');
  await unstarted.close();

  for (const locale of languages()) {
    const page = await browser.newPage({ viewport, locale, offline: true });
    // English stands in for a message that is not translated.
    const messages = [locale, 'en'].flatMap((language) => readCatalogue(language));
    const { text } = messages.find(({ id }) => id === 'credits.makers');
    await page.goto(`${file}#/credits`);
    await page.locator(`html[lang=${locale}]`).getByText(text).waitFor();
    await page.close();
  }
  console.log(`Chromium: the file speaks ${languages().join(', ')}.`);
}

async function playZipInPortal(browser) {
  const [host, portal] = [await serve(`${FOLDER}/unzipped`), await serve(FOLDER)];
  try {
    portal.addPage('portal', portalPage());
    const page = await browser.newPage({ viewport });
    await page.goto(`${portal.url}portal`);
    const player = visit.drive(page, page.frames()[1]);
    const url = `${host.url}index.html`;
    await visit.open(player, url);
    await visit.winThirtyDollars(player);
    await visit.findThirtyDollarsAfterReload(player, url);
    await page.close();
    console.log('Chromium: the zip plays in another origin’s frame, and keeps its score.');
  } finally {
    host.close();
    portal.close();
  }
}

async function openSiteFromDisk(browser) {
  const page = await browser.newPage({ viewport });
  await page.goto(pathToFileURL(`${FOLDER}/unzipped/index.html`).href);
  await page.getByText('open coin-drop-arcade.html').waitFor();
  await page.close();
}

let challenge;
const chromium = await launchChromium(['--disable-gpu']);
try {
  challenge = await playFileOffline(chromium);
  await readFileInEachLanguage(chromium);
  await playZipInPortal(chromium);
  await openSiteFromDisk(chromium);
} finally {
  await chromium.close();
}

const firefox = await launchFirefox();
try {
  const page = await firefox.newPage();
  await page.setViewport(viewport);
  await playFile('Firefox', visit.drive(page), () => challenge);
} finally {
  await firefox.close();
}

await withWebKit((page) => playFile('WebKit', page, () => challenge));
