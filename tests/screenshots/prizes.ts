// Every prize in play, on a phone and a desktop, into .cache/screenshots/prizes. Slots narrow it: `hat set`.
import { launchChromium } from '../../scripts/chromium.js';
import { gamesShowing, PRIZES } from '../../src/career/prizes';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { finalScore } from '../../src/core/game';
import { SLOTS } from '../../src/core/outfit';
import { encodeLink } from '../../src/sharing/link';
import { ArcadePage, TICK } from '../support/arcadePage';
import { gameOf } from '../support/games';
import { serve } from '../support/server.js';

const SIZES = { phone: [390, 844], desktop: [1280, 720] };
const playStyle = { device: 'mouse', speed: 100, untimed: false };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : SLOTS;
const inSlot = (slot) => PRIZES.filter((prize) => prize.slot === slot && chosen.includes(slot));

/** A bot's run, and a tick soon after its second win, when all that can be worn is in view. */
function performanceIn({ id, modes }) {
  const game = gameOf(id, modes[0].id);
  const gains = new Map();
  const afterTick = ({ status: { total }, tick }) => gains.set(total, gains.get(total) ?? tick);
  const { simulation, recording } = autoplay(game, 7, SKILLS.expert, {
    afterTick,
    mostTicks: 1000,
  });
  const score = finalScore(simulation.status);
  return {
    moment: [...gains.values()].slice(0, 3).at(-1) + 16,
    run: { game: id, setup: game.setupFor(7), name: '', playStyle, recording, score },
  };
}

/** As few outfits as hold every prize that a game shows. */
function outfitsFor({ prizeSlots }) {
  const shelves = prizeSlots.filter((slot) => slot !== 'tune').map(inSlot);
  return Array.from({ length: Math.max(...shelves.map(({ length }) => length)) }, (_, index) =>
    Object.fromEntries(
      shelves.flatMap((all) => all[index] ?? []).map(({ id, slot }) => [slot, id]),
    ),
  );
}

const server = await serve();
const browser = await launchChromium(['--disable-gpu']);
try {
  for (const [size, [width, height]] of Object.entries(SIZES)) {
    const page = await browser.newPage({ viewport: { width, height }, serviceWorkers: 'block' });
    page.on('pageerror', (error) => console.error(error));
    const arcade = await ArcadePage.on(page, server.url);
    for (const cabinet of new Set(chosen.flatMap(gamesShowing))) {
      const { moment, run } = performanceIn(cabinet);
      const cells = [];
      for (const outfit of outfitsFor(cabinet)) {
        await arcade.open(`replay/${encodeLink({ ...run, outfit })}/watch`);
        await page.waitForTimeout(300);
        await arcade.advance((moment - 30) * TICK);
        await arcade.advance(30 * TICK, 2 * TICK);
        const picture = (await page.screenshot()).toString('base64');
        cells.push(
          `<figure style="margin:2px"><img width="${Math.min(width, 640)}" src="data:image/png;base64,${picture}"><br>${Object.values(outfit).join(', ')}</figure>`,
        );
      }
      const sheet = await browser.newPage({
        viewport: { width: size === 'phone' ? 2380 : 1950, height: 300 },
      });
      await sheet.setContent(
        `<body style="display:flex;flex-wrap:wrap;margin:0">${cells.join('')}`,
      );
      const path = `.cache/screenshots/prizes/${cabinet.id}-${size}.png`;
      await sheet.screenshot({ path, fullPage: true });
      await sheet.close();
      console.log(path);
    }
  }
} finally {
  await browser.close();
  server.close();
}
