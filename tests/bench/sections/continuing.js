import { autoplay } from '../../../src/core/bots/autoplay';
import { SKILLS } from '../../../src/core/bots/bot';
import { IDLE } from '../../../src/core/input';
import { ticksIn } from '../../../src/core/time';
import { packReplay } from '../../../src/storage/replays';
import { PREFIX } from '../../support/arcadePage';
import { gameOf, seeds } from '../../support/games';
import { judge, ms, times } from '../support/report.js';
import { median } from '../support/statistics.js';

const VISITS = 7;
const MODES = [
  ['coin-collector', 'night'],
  ['duck-hunter', 'carnival'],
  ['prime-time', 'classic'],
];
const PLAY_STYLE = { device: 'mouse', speed: 100, untimed: false };

/** No bot lasts that long by itself, so this one takes the advised choices, as wait-for-me offers them. */
function advisedRun(game, seed, ticks) {
  let [input, ticksLeft, simulation] = [IDLE, 0];
  const bot = () => {
    if (ticksLeft-- <= 0) {
      const choice = simulation?.choices.find(({ isAdvised }) => isAdvised);
      [input, ticksLeft] = [choice?.input ?? IDLE, (choice?.ticks ?? 1) - 1];
    }
    return input;
  };
  function afterTick(now) {
    simulation = now;
    if (now.status.phase !== 'playing') ticksLeft = 0;
  }
  return autoplay(game, seed, SKILLS.expert, { bot, afterTick, mostTicks: ticks });
}

/** The record of a run that is still going after so long. */
function recordOf(game, minutes) {
  const ticks = ticksIn(minutes * 60) - 600;
  for (const seed of seeds(12)) {
    const { simulation, recording } = advisedRun(game, seed, ticks);
    const replay = simulation.status.phase !== 'over' && packReplay(recording);
    const { level, total } = simulation.status;
    if (replay)
      return {
        version: 1,
        kind: 'solo',
        id: 'long',
        game: game.cabinet.id,
        setup: game.setupFor(seed),
        playedAt: 0,
        untimed: false,
        playStyle: PLAY_STYLE,
        replay,
        whereabouts: { level, total },
      };
  }
  throw new Error(`No run of ${game.name} lasts ${minutes} minutes.`);
}

/** In the page: goes to an address, and times it until the run's first frame. */
async function timeOpening(address) {
  const start = performance.now();
  let [last, longestFrame, showedProgress] = [start, 0, false];
  location.hash = address;
  for (let isUp = false; !isUp;) {
    isUp = window.arcade.scene() !== null;
    await new Promise(requestAnimationFrame);
    const isCatchingUp = document.querySelector('progress') !== null;
    if (isCatchingUp) longestFrame = Math.max(longestFrame, performance.now() - last);
    showedProgress ||= isCatchingUp;
    last = performance.now();
  }
  return { milliseconds: last - start, longestFrame, showedProgress };
}

/** In the page: what a pause costs, which saves the run as play does every two seconds. */
function timeSaving() {
  const start = performance.now();
  window.dispatchEvent(new Event('pagehide'));
  return performance.now() - start;
}

/** In the page: the mean cost of a second's step along a replay, near its end, each way. */
async function timeStepping() {
  const slider = document.querySelector('.transport input[type=range]');
  const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
  async function costOfSeeking(second) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    set.call(slider, second);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await Promise.resolve();
    return performance.now() - start;
  }
  const STEPS = 200;
  let [second, forward, back] = [slider.max - STEPS - 1, 0, 0];
  await costOfSeeking(second);
  for (let count = 0; count < STEPS; count++) forward += await costOfSeeking(++second);
  for (let count = 0; count < STEPS; count++) back += await costOfSeeking(--second);
  return { forward: forward / STEPS, back: back / STEPS };
}

async function watchAfterGivingUp(page, game) {
  await page.getByRole('button', { name: 'Give up' }).click();
  await page.locator('.stage').waitFor({ state: 'detached' });
  await page.evaluate((id) => void (location.hash = `#/${id}/watch/long`), game.cabinet.id);
  await page.locator('.transport').getByRole('button', { name: 'Pause' }).click();
  return page.evaluate(timeStepping);
}

/** Each visit is in a new profile. From the game's menu a run has a head start; from another screen, none. */
async function visit(lab, game, record, { screen = '', afterwards } = {}) {
  const { page } = await lab.newPage();
  if (record)
    await page.addInitScript(
      (entry) => localStorage.setItem(...entry),
      [`${PREFIX}suspended:long`, JSON.stringify(record)],
    );
  await page.addInitScript(
    (entry) => localStorage.setItem(...entry),
    [`${PREFIX}progress`, JSON.stringify({ version: 1, lessonsSkipped: [game.cabinet.id] })],
  );
  await page.goto(`${lab.url}?inspect#/${game.cabinet.id}${screen}`);
  await page
    .locator(screen ? '.page' : '.backdrop[data-shown=true]')
    .first()
    .waitFor();
  await page.waitForTimeout(300);
  const opening = await page.evaluate(
    timeOpening,
    `#/${game.cabinet.id}/${record ? 'run/long' : `play/${game.mode}`}`,
  );
  const saving = await page.evaluate(timeSaving);
  const more = await afterwards?.(page, game);
  await lab.closePages();
  return { ...opening, saving, ...more };
}

/** Continuing a long run against starting a new one, in turns, and what saving it costs a frame. */
export async function continuing(lab) {
  for (const game of MODES.map((mode) => gameOf(...mode))) {
    const record = recordOf(game, 10);
    const [fresh, continued] = [[], []];
    for (let count = 0; count < VISITS; count++) {
      fresh.push((await visit(lab, game)).milliseconds);
      continued.push((await visit(lab, game, record)).milliseconds);
    }
    const ratio = median(continued) / median(fresh);
    judge(
      `${game.name}: ten minutes against none`,
      `${ms(median(continued))} to ${ms(median(fresh))}, ${times(ratio)}`,
      'at most 1.5x',
      ratio <= 1.5,
    );
  }

  // Only practice can last the whole two hours. Jackpot's version 2 comes nearest, with far more moves.
  await longRun(lab, gameOf('prime-time', 'practice'), 120);
  await longRun(lab, gameOf('coin-drop', 'jackpot', 2), 105);
}

async function longRun(lab, game, minutes) {
  const { milliseconds, longestFrame, showedProgress, saving, forward, back } = await visit(
    lab,
    game,
    recordOf(game, minutes),
    { screen: '/scores', afterwards: watchAfterGivingUp },
  );
  judge(`${minutes} minutes of ${game.name}`, ms(milliseconds), 'shows progress', showedProgress);
  judge('  its longest frame meanwhile', ms(longestFrame), 'at most 100 ms', longestFrame <= 100);
  judge(
    '  saving it, against a frame at 60 Hz',
    `${ms(saving)}, ${times(saving / (1000 / 60))}`,
    'at most 0.5x',
    saving <= 1000 / 120,
  );
  judge(
    '  a step back in its replay, against one forward',
    `${ms(back)} to ${ms(forward)}, ${times(back / forward)}`,
    'at most 2x',
    back <= 2 * forward,
  );
}
