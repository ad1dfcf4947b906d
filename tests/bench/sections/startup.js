import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { LANGUAGE_TAGS } from '../../../src/text/languages';
import { serve } from '../../support/server.js';
import { host } from '../support/host.js';
import { SITE_FOLDER, WORK_FOLDER } from '../support/lab.js';
import { judge, kB, times, whole } from '../support/report.js';
import { median } from '../support/statistics.js';

const SLOW_CPU = ['Emulation.setCPUThrottlingRate', { rate: 4 }];
const LINE = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const SLOW_LINE = ['Network.emulateNetworkConditions', LINE];

/** What is painted at each milestone. Until React's menu is there, a press is only remembered. */
const MENU_SEEN = 'nav, nav span';
const MENU_ANSWERS = '#root > nav, main:not([data-early]) nav span';
const PLAYABLE = '.readouts dt';

/** Runs in the page. The browser says when it first showed the words of an element so marked. */
function watchFor(selector) {
  new MutationObserver(() => {
    for (const element of document.querySelectorAll(selector))
      element.setAttribute('elementtiming', 'milestone');
  }).observe(document, { childList: true, subtree: true });
  window.milestone = new Promise((report) => {
    new PerformanceObserver((list) => report(list.getEntries()[0].renderTime)).observe({
      type: 'element',
    });
  });
}

/** The milliseconds from navigation to the milestone, and the bytes sent by then. */
async function visit({ page, devtools }, address, condition, milestone) {
  await page.addInitScript(watchFor, milestone);
  await devtools.send('Network.enable');
  await devtools.send(...condition);
  await page.goto(address, { waitUntil: 'commit' });
  const time = await page.evaluate(() => window.milestone);
  const bytes = await page.evaluate(
    (moment) =>
      performance
        .getEntries()
        .filter(({ responseEnd }) => responseEnd > 0 && responseEnd <= moment)
        .reduce((total, { encodedBodySize }) => total + encodedBodySize, 0),
    time,
  );
  await page.close();
  return { time, bytes };
}

/** Makes the visits in turn, round after round, and gives each one's medians. */
async function inTurns(rounds, visits) {
  const samples = visits.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, make] of visits.entries()) samples[index].push(await make());
  return samples.map((all) => ({
    time: median(all.map(({ time }) => time)),
    bytes: median(all.map(({ bytes }) => bytes)),
  }));
}

function against(label, ours, baseline, target) {
  const figure = `${whole(ours)} ms to ${whole(baseline)} ms, ${times(ours / baseline)}`;
  judge(label, figure, `at most ${target}x`, ours / baseline <= target);
}

async function firstVisits(lab) {
  const site = await host(SITE_FOLDER);
  const newcomer = (locale, route, milestone) => async () =>
    visit(await lab.newPage({ locale }), site.url + route, SLOW_LINE, milestone);
  try {
    const menus = LANGUAGE_TAGS.map((locale) => newcomer(locale, '', MENU_SEEN));
    const [english, ...others] = await inTurns(3, menus);
    const slowest = Math.max(...others.map(({ time }) => time));
    against('First menu in the slowest language, against English', slowest, english.time, 1.2);

    const [play] = await inTurns(3, [newcomer('en', '#/coin-drop/play/classic', PLAYABLE)]);
    const floor = (1000 * play.bytes) / LINE.downloadThroughput + 2 * LINE.latency;
    against(`Playable, against ${kB(play.bytes)} and two round trips`, play.time, floor, 1.2);
  } finally {
    site.close();
  }
}

/** Lets the site's worker store it, and then takes its server away. It returns a visit in a new tab. */
async function returningTo(lab, folder, stored = {}) {
  const server = await serve(folder);
  const { page } = await lab.newPage({ serviceWorkers: 'allow' });
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 300_000 });
  await page.evaluate((records) => Object.assign(localStorage, records) && null, stored);
  await page.close();
  server.close();
  return async () => {
    const tab = await page.context().newPage();
    const devtools = await page.context().newCDPSession(tab);
    return visit({ page: tab, devtools }, server.url, SLOW_CPU, MENU_ANSWERS);
  };
}

async function laterVisits(lab) {
  const bare = resolve(WORK_FOLDER, 'bareReact');
  await build({
    root: 'tests/bench/pages/bareReact',
    base: './',
    configFile: false,
    logLevel: 'error',
    build: {
      outDir: bare,
      emptyOutDir: true,
      rolldownOptions: { output: { entryFileNames: 'main.js' } },
    },
  });
  const stored = JSON.parse(readFileSync('tests/fixtures/storage-v2.json', 'utf8'));
  const visits = [await returningTo(lab, SITE_FOLDER, stored), await returningTo(lab, bare)];
  const [arcade, floor] = await inTurns(15, visits);
  against('Menu answering a press, offline, against bare React', arcade.time, floor.time, 1.5);
}

/** A newcomer on a slow line, and a returning player with no line and a slow processor. */
export async function startup(lab) {
  await firstVisits(lab);
  await lab.closePages();
  await laterVisits(lab);
}
