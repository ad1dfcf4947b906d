import { ArcadePage, TICK } from '../../support/arcadePage';
import { judge } from '../support/report.js';

const MOST_TRIES = 10;
/** In milliseconds: too short for even a turning gun to change a pixel. */
const INSTANT = 1e-7;
const SETTLING_FRAMES = 30;

const pictureOf = (page) => page.evaluate(() => document.querySelector('canvas').toDataURL());

/** How many steps it takes until `hasHappened`. */
async function stepsUntil(step, hasHappened) {
  for (let steps = 1; steps < MOST_TRIES; steps++) {
    await step();
    if (await hasHappened()) return steps;
  }
  return Infinity;
}

async function aimAt(arcade, kind) {
  const { x, y } = await arcade.next(kind);
  await arcade.page.mouse.move(x, y);
  return () => arcade.page.mouse.down();
}

async function dragRight({ page }, { player }) {
  await page.mouse.move(player.x, player.y);
  return async () => {
    await page.mouse.down();
    await page.mouse.move(player.x + 40, player.y);
  };
}

const hasScored = (now, before) => now.score > before.score;
const hasMoved = (now, before) => now.player.x > before.player.x;

const CASES = [
  ['Coin Drop', 'coin-drop/play/classic', (arcade) => aimAt(arcade, 'us'), hasScored],
  ['Coin Collector', 'coin-collector/play/easy', dragRight, hasMoved],
  ['Duck-Like Object Hunter', 'duck-hunter/play/classic', (a) => aimAt(a, 'large'), hasScored],
];

/** A real mouse on a clock worked by hand. A frame that takes an instant can show only the press. */
export async function press(lab) {
  for (const [title, route, prepare, hasOutcome] of CASES) {
    const { page } = await lab.newPage();
    const arcade = await ArcadePage.on(page, lab.url);
    await arcade.open(route);
    if ((await arcade.scene()).phase === 'waiting') await arcade.field.click();
    await arcade.untilPhase('playing');
    const act = await prepare(arcade, await arcade.advance(TICK / 2));
    // The first instants may still show the pointer's arrival, and held poses being baked.
    for (let frame = 0; frame < SETTLING_FRAMES; frame++) await arcade.advance(INSTANT);
    const before = await arcade.scene();
    const picture = await pictureOf(page);
    await arcade.advance(INSTANT);
    if ((await pictureOf(page)) !== picture) throw new Error(`${title} changed without a press.`);

    await act();
    const frames = await stepsUntil(
      () => arcade.advance(INSTANT),
      async () => (await pictureOf(page)) !== picture,
    );
    const ticks = await stepsUntil(
      () => arcade.advance(TICK),
      async () => hasOutcome(await arcade.scene(), before),
    );
    const figure = `feedback in frame ${frames}, outcome in tick ${ticks}`;
    judge(title, figure, 'the next of each', frames === 1 && ticks === 1);
  }
}
