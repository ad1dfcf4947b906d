// Films a few seconds of bots at each game, and of the prize counter, as the README's moving picture.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, statSync } from 'node:fs';
import { launchChromium, onPath } from '../../scripts/chromium.js';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { repeated } from '../../src/core/lists';
import { BOT } from '../../src/party/showdown';
import { encodeLink } from '../../src/sharing/link';
import { ArcadePage } from '../support/arcadePage';
import { gameOf } from '../support/games';
import { serve } from '../support/server.js';
import { tableOf } from '../support/showdown';

const PICTURE = 'docs/trailer.webp';
const FOLDER = '.cache/trailer';
const FRAME_MILLISECONDS = 50;
const QUALITY = 50;

const OUTFIT = {
  settings: { outfit: { hat: 'pirate' } },
  progress: { runsPaid: { earlier: 700 }, bought: { pirate: 0 } },
};

/** Each has a function that sets its scene, and a length in seconds. */
const CLIPS = [
  [watching({ id: 'coin-drop', mode: 'classic', from: 7 }), 1.8],
  [watching({ id: 'coin-drop', mode: 'jackpot', from: 150, skill: 'expert' }), 1.8],
  [watching({ id: 'coin-collector', mode: 'night', from: 30 }), 1.8],
  [watching({ id: 'duck-hunter', mode: 'carnival', from: 20 }), 1.8],
  [watching({ id: 'prime-time', mode: 'classic', from: 5 }), 3],
  [showdown, 2.2],
];
const PRIZES_TRIED = ['Viking', 'Wizard', 'Fruit'];
const MILLISECONDS_A_PRIZE = 600;

function replayOf({ id, mode, seed = 7, skill = 'regular' }) {
  const game = gameOf(id, mode);
  const { simulation, recording } = autoplay(game, seed, SKILLS[skill]);
  const playStyle = { device: 'mouse', speed: 100, untimed: false };
  const { score } = simulation.status.result;
  const code = encodeLink({
    game: id,
    setup: game.setupFor(seed),
    name: '',
    playStyle,
    recording,
    score,
  });
  return `replay/${code}/watch`;
}

/** It seeks to a second before `from`, so that what is in the air by then is shown. */
function watching(run) {
  return async (arcade) => {
    await arcade.open(replayOf(run));
    await arcade.page.getByLabel('Position').fill(String(run.from - 1));
    await arcade.advance(1000, FRAME_MILLISECONDS);
  };
}

async function showdown(arcade) {
  const table = { ...tableOf(0, repeated(BOT, 4)), botSkill: 'regular' };
  await arcade.preload({ raw: { showdown: JSON.stringify(table) } });
  await arcade.open('showdown');
  await arcade.press('Start');
  await arcade.started();
  await arcade.untilPhase('playing');
  await arcade.advance(4000, FRAME_MILLISECONDS);
}

async function openArcade(browser, url) {
  const viewport = { width: 800, height: 450 };
  const page = await browser.newPage({ viewport, serviceWorkers: 'block', bypassCSP: true });
  return ArcadePage.on(page, url);
}

/** Each frame as words for img2webp: its length and its path. */
const frames = [];

async function shoot(arcade, milliseconds) {
  const path = `${FOLDER}/${String(frames.length).padStart(4, '0')}.png`;
  await arcade.settle();
  await arcade.page.screenshot({ path });
  frames.push(['-d', String(milliseconds), path]);
}

async function film(arcade, [setScene, seconds]) {
  await setScene(arcade);
  await arcade.page.addStyleTag({ content: '.transport, button { visibility: hidden }' });
  for (let time = 0; time < seconds * 1000; time += FRAME_MILLISECONDS) {
    const { phase } = await arcade.advance(FRAME_MILLISECONDS);
    assert.notEqual(phase, 'over', 'A run ends too soon. Try another seed.');
    await shoot(arcade, FRAME_MILLISECONDS);
  }
  await arcade.page.close();
}

async function filmCounter(arcade) {
  await arcade.preload(OUTFIT);
  await arcade.open('prizes');
  for (const name of PRIZES_TRIED) {
    await arcade.page.getByRole('radio', { name }).check();
    await arcade.page.waitForLoadState('networkidle');
    await shoot(arcade, MILLISECONDS_A_PRIZE);
  }
}

assert.ok(onPath(['img2webp']), 'This needs img2webp, from the package `webp`.');
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
const server = await serve();
const browser = await launchChromium(['--disable-gpu']);
try {
  for (const clip of CLIPS) await film(await openArcade(browser, server.url), clip);
  await filmCounter(await openArcade(browser, server.url));
} finally {
  await browser.close();
  server.close();
}
// With no key frames, each holds only what has changed.
const options = `-kmax 0 -lossy -q ${QUALITY}`.split(' ');
execFileSync('img2webp', [...options, ...frames.flat(), '-o', PICTURE]);
console.log(`${PICTURE}: ${Math.round(statSync(PICTURE).size / 1000)} kB`);
