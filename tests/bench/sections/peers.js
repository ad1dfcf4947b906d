import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pageScript, WORK_FOLDER } from '../support/lab.js';
import { judge, ms, note, times, whole } from '../support/report.js';
import { interleavedMedians } from '../support/statistics.js';

const FOLDER = 'tests/bench';
const ROUNDS = 11;
const HEAT_FRAMES = 4;
const REACH = 4;
/** About as many as the heaviest downpour draws. */
const LOAD = { particles: 500, frames: 40 };
const TARGET = 1;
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
async function checkPictures(contenders, particles) {
  const shots = [];
  for (const { name, page } of contenders) {
    const path = resolve(WORK_FOLDER, 'peers', `${particles} ${name}.png`);
    shots.push((await page.screenshot({ path })).toString('base64'));
    const pair = [shots[0], shots.at(-1)];
    const share = await page.evaluate((both) => window.bench.difference(both), pair);
    if (share > MOST_DIFFERENCE) throw new Error(`${name} drew another picture: see ${path}`);
  }
}

const slicesOf =
  (frames) =>
  ({ page }) =>
    page.evaluate((count) => window.bench.timeFrames(count), frames);

/** Everyone runs a short heat, and only those within reach of the fastest run the long final. */
async function race(contenders, { particles, frames }) {
  for (const { page } of contenders) {
    await page.evaluate((count) => window.bench.fill(count), particles);
  }
  const heat = await interleavedMedians(contenders, 2, slicesOf(HEAT_FRAMES));
  await checkPictures(contenders, particles);
  const finalists = contenders.filter((_, index) => heat[index] < REACH * Math.min(...heat));
  const final = await interleavedMedians(finalists, ROUNDS, slicesOf(frames));
  return contenders.map((contender, index) => ({
    ...contender,
    cost: final[finalists.indexOf(contender)] ?? heat[index],
  }));
}

/** The engines are given the product's baked frames, which spares them every transform. */
export async function peers(lab) {
  installEngines();
  const script = await pageScript('peers.js');
  const contenders = [];
  for (const contender of CONTENDERS) {
    contenders.push({ ...contender, page: await open(lab, script, contender) });
  }

  const [ours, ...engines] = await race(contenders, LOAD);
  const ratioTo = (rivals) => ours.cost / Math.min(...rivals.map(({ cost }) => cost));
  judge(
    `720p, 60 coins, ${whole(LOAD.particles)} particles`,
    `${times(ratioTo(engines))} the fastest peer`,
    `at most ${TARGET}x`,
    ratioTo(engines) <= TARGET,
  );
  const withAtlas = engines.filter(({ usesAtlas }) => usesAtlas);
  note('  against the fastest with an atlas', times(ratioTo(withAtlas)));
  for (const { name, cost } of [ours, ...engines]) note(`  ${name}`, ms(cost));
}
