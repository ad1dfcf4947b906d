// Each microgame's first picture, play, win and loss: `[ids…] --tier 3`, or `--blind` for first pictures alone.
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { launchChromium } from '../../scripts/chromium.js';
import { SKILLS } from '../../src/core/bots/bot';
import { IDLE, pressAt, pressing } from '../../src/core/input';
import { autoplay } from '../../src/core/bots/autoplay';
import { loadRules } from '../../src/core/cabinet';
import { Random } from '../../src/core/random';
import { finalScore } from '../../src/core/game';
import { encodeLink } from '../../src/sharing/link';
import { ArcadePage, TICK } from '../support/arcadePage';
import { gameOf } from '../support/games';
import { serve } from '../support/server.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tier: { type: 'string', default: '1' }, blind: { type: 'boolean' } },
});
const game = gameOf('prime-time', 'practice');
const round = Number(values.tier);
const playStyle = { device: 'mouse', speed: 100, untimed: false };

/** A practice run whose round at this tier ends as wanted, with the ticks at which it began and ended. */
async function runEnding(id, outcome) {
  const parameters = { round: id };
  const setup = { mode: game.mode, rules: game.rules, parameters };
  const practice = await loadRules(game.cabinet, setup);
  for (let attempt = 0; attempt < 40; attempt++) {
    const seed = attempt + 1;
    const [expert, ticks] = [game.createBot(SKILLS.expert, new Random(seed, 'bot')), {}];
    const loser = () =>
      attempt % 2 === 0 ? IDLE : pressing(pressAt({ x: 500, y: 500 }, game.field));
    const bot = (scene) =>
      outcome === 'lost' && scene.round.number === round ? loser() : expert(scene);
    const afterTick = ({ status, tick }) => {
      if (status.level === round && status.phase === 'playing') ticks.began ??= tick;
      if (status.rounds.marks.length === round) ticks.ended ??= tick;
    };
    const { simulation, recording } = autoplay(practice, seed, null, {
      bot,
      afterTick,
      mostTicks: round * 1500,
    });
    if (simulation.status.rounds.marks[round - 1] !== outcome) continue;
    return {
      ...ticks,
      link: encodeLink({
        game: 'prime-time',
        setup: { ...setup, seed },
        name: '',
        playStyle,
        recording,
        score: finalScore(simulation.status),
      }),
    };
  }
  throw new Error(`No run of ${id} was ${outcome}.`);
}

const server = await serve();
const browser = await launchChromium(['--disable-gpu']);
try {
  const page = await browser.newPage({
    viewport: { width: 700, height: values.blind ? 380 : 300 },
    serviceWorkers: 'block',
  });
  page.on('pageerror', (error) => console.error(error));
  const arcade = await ArcadePage.on(page, server.url);

  async function picturesAt(link, ticks) {
    await arcade.open(`replay/${link}/watch`);
    let now = Math.max(0, Math.floor(ticks[0] / 60)) * 60;
    await page.getByLabel('Position').fill(String(now / 60));
    const pictures = [];
    for (const tick of ticks) {
      const { field } = await arcade.advance((tick - now) * TICK);
      now = tick;
      // The order stands in the top eighth.
      const hidden = values.blind ? field.height / 8 : 0;
      const picture = await page.screenshot({
        clip: { ...field, y: field.y + hidden, height: field.height - hidden },
        type: 'jpeg',
      });
      pictures.push(`<img src="data:image/jpeg;base64,${picture.toString('base64')}">`);
    }
    return pictures.join('');
  }

  const rows = [];
  for (const [index, { id }] of game.rounds.entries()) {
    if (positionals.length > 0 && !positionals.includes(id)) continue;
    const { link, began, ended } = await runEnding(id, 'won');
    if (values.blind) {
      rows.push(`<span>${index + 1} ${await picturesAt(link, [began + 2])}</span>`);
      continue;
    }
    const loss = await runEnding(id, 'lost');
    const winning = await picturesAt(link, [
      began + 2,
      Math.round((began + ended) / 2),
      ended + 20,
      ended + 55,
    ]);
    rows.push(
      `<div>${winning}${await picturesAt(loss.link, [loss.ended + 20, loss.ended + 55])}</div>`,
    );
  }
  await page.setViewportSize({ width: 1830, height: 100 });
  await page.goto('about:blank');
  await page.setContent(
    `<style>*{margin:0}img{margin:1px;vertical-align:top}span{display:inline-block}</style>${rows.join('')}`,
  );
  mkdirSync('.cache/strips', { recursive: true });
  await page.screenshot({ path: '.cache/strips/microgames.png', fullPage: true });
  console.log('.cache/strips/microgames.png');
} finally {
  await browser.close();
  server.close();
}
