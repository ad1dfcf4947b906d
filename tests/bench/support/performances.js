import { autoplay } from '../../../src/core/bots/autoplay';
import { SKILLS } from '../../../src/core/bots/bot';
import { placeOf, vectorOf } from '../../../src/core/input';
import { ticksIn } from '../../../src/core/time';
import { coinDrop, collector, hunter, inMode } from '../../support/games';
import { installPuppet } from '../pages/puppet.js';

const STRETCH_TICKS = ticksIn(15);

/** A recorded move as the pointer makes it. Places are shares of the field. */
function gestureOf(move, field) {
  if (move.type === 'steer') return { tick: move.tick, drag: vectorOf(move.steer) };
  const { x, y } = placeOf(move.press, field);
  return { tick: move.tick, press: { x: x / field.width, y: y / field.height } };
}

/** An expert bot's first won run, and its busiest stretch: the one that `busiest` names. */
function performanceOf(game, busiest) {
  const { field, cabinet, mode } = game;
  for (let seed = 1; ; seed++) {
    const setup = game.setupFor(seed);
    const { simulation, recording } = autoplay(game, seed, SKILLS.expert);
    if (simulation.status.result.outcome !== 'won') continue;
    const { ticks, moves } = recording;
    const from = busiest === 'start' ? 0 : ticks - STRETCH_TICKS;
    return {
      title: game.words('title'),
      setup,
      recording,
      route: `${cabinet.id}/play/${mode}`,
      gestures: moves.map((move) => gestureOf(move, field)),
      score: simulation.status.score,
      stretch: { from, to: Math.min(ticks, from + STRETCH_TICKS) - 1 },
    };
  }
}

/** Two games speed up as they go, while Coin Collector's square only empties. */
export const PERFORMANCES = [
  performanceOf(coinDrop, 'end'),
  performanceOf(inMode(collector, 'hard'), 'start'),
  performanceOf(hunter, 'end'),
];

/** Opens the built game with the puppet ready to play the performance, and the sound on. */
export async function stage(page, url, performance) {
  await page.addInitScript(installPuppet);
  await page.goto(`${url}?inspect&seed=${performance.setup.seed}#/exit`);
  await page.locator('main').waitFor();
  // Only a real gesture lets the page make sound.
  await page.mouse.click(1, 1);
  await begin(page, performance);
}

/** Starts the run anew in a page that is staged already. */
export function begin(page, { route, gestures }) {
  return page.evaluate((run) => window.puppet.begin(run.route, run.gestures), { route, gestures });
}

/** Hurries to a tick without showing frames. */
export function skipTo(page, tick) {
  return page.evaluate((end) => window.puppet.skipTo(end), tick);
}

/** Plays up to a tick, one tick a frame, and returns each frame's milliseconds. */
export function playTo(page, tick) {
  return page.evaluate((end) => window.puppet.playTo(end), tick);
}

/** Plays out the run. Unless it ends as the bot's did, something else was measured. */
export async function finish(page, { title, recording, score }) {
  await skipTo(page, recording.ticks);
  const scene = await page.evaluate(() => window.arcade.scene());
  if (scene.phase !== 'over' || scene.score !== score) {
    throw new Error(`${title} is ${scene.phase} at ${scene.score}, not over at ${score}.`);
  }
}
