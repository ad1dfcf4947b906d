import { resolve } from 'node:path';
import { build, loadConfigFromFile } from 'vite';
import { host } from '../support/host.js';
import { SITE_FOLDER, WORK_FOLDER } from '../support/lab.js';
import { judge, kB, note, times, whole } from '../support/report.js';
import { median } from '../support/statistics.js';

const SLOW_CPU = ['Emulation.setCPUThrottlingRate', { rate: 4 }];
const LINE = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const SLOW_LINE = ['Network.emulateNetworkConditions', LINE];

/** What is painted at each milestone. Until React's menu is there, a press is only remembered. */
const MENU_SEEN = 'nav, nav span';
const MENU_ANSWERS = '#root > nav, main:not([data-early]) nav span';
const PLAYABLE = '.readouts dt';

/** Runs in the page. The browser says when it first showed the words of an element so marked. */
function watchFor(selectors) {
  new MutationObserver(() => {
    for (const element of document.querySelectorAll(selectors.join()))
      element.setAttribute(
        'elementtiming',
        selectors.filter((one) => element.matches(one)).join('|'),
      );
  }).observe(document, { childList: true, subtree: true });
  const painted = (selector) =>
    new Promise((report) => {
      new PerformanceObserver((list) => {
        const first = list
          .getEntries()
          .find(({ identifier }) => identifier.split('|').includes(selector));
        if (first) report(first.renderTime);
      }).observe({ type: 'element' });
    });
  window.milestones = Promise.all(selectors.map((selector) => painted(selector)));
}

async function hostBuild(name, config) {
  const outDir = resolve(WORK_FOLDER, name);
  await build({
    ...config,
    configFile: false,
    logLevel: 'error',
    build: { ...config.build, outDir, emptyOutDir: true },
  });
  return host(outDir);
}

/** The arcade with an empty page, in which each file is found only by the one before it. */
async function configWithoutEarlyStart() {
  const { config } = await loadConfigFromFile({ command: 'build', mode: 'production' });
  return { ...config, plugins: config.plugins.filter(({ name }) => name !== 'early-start') };
}

/** One visit in a new profile: the milliseconds to each milestone, then the bytes sent by the last. */
async function visit(lab, site, { condition, route = '', milestones }) {
  const { page, devtools } = await lab.newPage();
  await page.addInitScript(watchFor, milestones);
  await devtools.send('Network.enable');
  await devtools.send(...condition);
  await page.goto(site.url + route, { waitUntil: 'commit' });
  const moments = await page.evaluate(() => window.milestones);
  const bytes = await page.evaluate(
    (moment) =>
      performance
        .getEntries()
        .filter(({ responseEnd }) => responseEnd > 0 && responseEnd <= moment)
        .reduce((total, { encodedBodySize }) => total + encodedBodySize, 0),
    moments.at(-1),
  );
  await lab.closePages();
  return [...moments, bytes];
}

/** Visits the sites in turn, round after round, and gives each one's medians. */
async function compare(lab, sites, rounds, plan) {
  const samples = sites.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, site] of sites.entries()) samples[index].push(await visit(lab, site, plan));
  }
  return samples.map((visits) => visits[0].map((_, at) => median(visits.map((one) => one[at]))));
}

function against(label, ours, baseline, target) {
  const figure = `${whole(ours)} ms to ${whole(baseline)} ms, ${times(ours / baseline)}`;
  judge(label, figure, `at most ${target}x`, ours / baseline <= target);
}

async function onSlowProcessor(lab, { arcade, bare }) {
  const plan = { condition: SLOW_CPU, milestones: [MENU_SEEN, MENU_ANSWERS] };
  const [[seen, answers], [floor]] = await compare(lab, [arcade, bare], 15, plan);
  against('Menu painted, 4x throttle, against bare React', seen, floor, 1);
  against('Menu answering a press', answers, floor, 1.5);
}

async function onSlowLine(lab, { arcade, plain }) {
  const menu = { condition: SLOW_LINE, milestones: [MENU_SEEN] };
  const [[seen], [seenPlain]] = await compare(lab, [arcade, plain], 3, menu);
  against('Menu seen, slow line, against an empty page', seen, seenPlain, 0.5);

  const play = { condition: SLOW_LINE, route: '#/coin-drop/play/classic', milestones: [PLAYABLE] };
  const [[playable, bytes], [playablePlain]] = await compare(lab, [arcade, plain], 3, play);
  const floor = (1000 * bytes) / LINE.downloadThroughput + 2 * LINE.latency;
  against(`Playable, against ${kB(bytes)} and two round trips`, playable, floor, 1.2);
  note('  from an empty page', `${whole(playablePlain)} ms`);
}

/** From navigation to the first menu and the first game. */
export async function startup(lab) {
  const sites = {
    arcade: await host(SITE_FOLDER),
    plain: await hostBuild('plain', await configWithoutEarlyStart()),
    bare: await hostBuild('bareReact', { root: 'tests/bench/pages/bareReact', base: './' }),
  };
  try {
    await onSlowProcessor(lab, sites);
    await onSlowLine(lab, sites);
  } finally {
    for (const site of Object.values(sites)) site.close();
  }
}
