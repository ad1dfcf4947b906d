import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pageScript, WORK_FOLDER } from '../support/lab.js';
import { judge, ms, note, times, whole } from '../support/report.js';
import { interleavedMedians } from '../support/statistics.js';

const FOLDER = 'tests/bench';
const ROUNDS = 7;
const LOADS = [
  { particles: 500, frames: 30, target: 0.6 },
  { particles: 5000, frames: 12, target: 0.75 },
];
const MOST_DIFFERENCE = 0.001;

const ENGINES = {
  pixi: { title: 'PixiJS', script: 'pixi.js/dist/pixi.min.js' },
  phaser: { title: 'Phaser', script: 'phaser/dist/phaser.min.js' },
};
const MODES = [
  { about: 'canvas, a bitmap a frame', renderer: 'canvas', usesAtlas: false },
  { about: 'canvas, atlas', renderer: 'canvas', usesAtlas: true },
  { about: 'WebGL, atlas', renderer: 'webgl', usesAtlas: true },
];
const CONTENDERS = [
  { name: 'Coin Drop Arcade' },
  ...Object.entries(ENGINES).flatMap(([engine, { title }]) =>
    MODES.map((mode) => ({ ...mode, engine, name: `${title}, ${mode.about}` })),
  ),
];

function installEngines() {
  const read = (path) => existsSync(path) && JSON.parse(readFileSync(path, 'utf8'));
  const isInstalled = Object.entries(read(`${FOLDER}/package.json`).dependencies).every(
    ([name, version]) => read(`${FOLDER}/node_modules/${name}/package.json`).version === version,
  );
  if (isInstalled) return;
  console.log('  Installing PixiJS and Phaser…');
  execSync('npm ci --ignore-scripts --loglevel=error', { cwd: FOLDER, stdio: 'inherit' });
}

async function open(lab, script, contender) {
  const { page } = await lab.newPage({ pace: 'unpaced' });
  const engine = ENGINES[contender.engine];
  if (engine) await page.addScriptTag({ path: `${FOLDER}/node_modules/${engine.script}` });
  await page.addScriptTag({ content: script });
  await page.evaluate((mode) => window.bench.prepare(mode), contender);
  return page;
}

/** All have drawn the same number of frames of one seeded scene, so their pictures must match. */
async function checkPictures(pages, particles) {
  const shots = [];
  for (const [index, page] of pages.entries()) {
    const { name } = CONTENDERS[index];
    const path = resolve(WORK_FOLDER, 'peers', `${particles} ${name}.png`);
    shots.push((await page.screenshot({ path })).toString('base64'));
    const pair = [shots[0], shots[index]];
    const share = await page.evaluate((both) => window.bench.difference(both), pair);
    if (share > MOST_DIFFERENCE) throw new Error(`${name} drew another picture: see ${path}`);
  }
}

/** The engines are given the product's baked frames, which spares them every transform. */
export async function peers(lab) {
  installEngines();
  const script = await pageScript('peers.js');
  const pages = [];
  for (const contender of CONTENDERS) pages.push(await open(lab, script, contender));

  for (const { particles, frames, target } of LOADS) {
    const slice = (page) => page.evaluate((count) => window.bench.timeFrames(count), frames);
    for (const page of pages) {
      await page.evaluate((count) => window.bench.fill(count), particles);
      await slice(page);
    }
    const costs = await interleavedMedians(pages, ROUNDS, slice);
    await checkPictures(pages, particles);

    for (const [index, { name }] of CONTENDERS.entries()) note(`  ${name}`, ms(costs[index]));
    const ratio = costs[0] / Math.min(...costs.slice(1));
    judge(
      `720p, 60 coins, ${whole(particles)} particles`,
      `${times(ratio)} the fastest peer`,
      `at most ${target}x`,
      ratio <= target,
    );
  }
}
