import { autoplay } from '../../../src/core/bots/autoplay';
import { SKILLS } from '../../../src/core/bots/bot';
import { placeOf, SECOND_ACTION, STOP, vectorOf } from '../../../src/core/input';
import { sum } from '../../../src/core/math';
import { Random } from '../../../src/core/random';
import { ticksIn } from '../../../src/core/time';
import { DEFAULT_SETTINGS } from '../../../src/storage/settings';
import { PREFIX } from '../../support/arcadePage';
import { cabinets, listedGames } from '../../support/games';
import { installPuppet } from '../pages/puppet.js';

const STRETCH_TICKS = ticksIn(15);

/** A recorded move as the pointer makes it. Places are shares of the field. */
function gestureOf({ tick, type, steer, press, answer }, field, offers) {
  if (type === 'steer') return { tick, drag: vectorOf(steer) };
  if (type === 'press') {
    const { x, y } = placeOf(press, field);
    return { tick, press: { x: x / field.width, y: y / field.height } };
  }
  if (answer === SECOND_ACTION) return { tick, button: '.second-action', index: 0 };
  const index = offers.get(tick).findIndex(({ input }) => input.answer === answer);
  return { tick, button: ':is(.choices, .shop) button', index };
}

/** The stretch with most things on the field, given their number at each tick. */
function busiestStretch(crowds) {
  const length = Math.min(STRETCH_TICKS, crowds.length - 1);
  const starts = Array.from({ length: Math.ceil((crowds.length - length) / 60) }, (_, n) => n * 60);
  const crowdFrom = (start) => sum(crowds.slice(start, start + length));
  const from = starts.reduce((best, start) => (crowdFrom(start) > crowdFrom(best) ? start : best));
  return { from, to: from + length, crowd: crowdFrom(from) / length };
}

/** Live steering puts off slight turns that come quickly, so this expert makes none. */
function steadyExpert(game, seed) {
  const bot = game.createBot(SKILLS.expert, new Random(seed, 'bot'), 'usual');
  let [steer, ticksHeld] = [STOP, 0];
  return {
    letGo: () => (steer = STOP),
    decide(scene) {
      const input = bot(scene);
      const mayTurn = ++ticksHeld > 7 || steer === STOP || input.steer === STOP;
      if (mayTurn && input.steer !== steer) [steer, ticksHeld] = [input.steer, 0];
      return { ...input, steer };
    },
  };
}

/** An expert bot's run. */
export function performanceOf(game, seed = 1) {
  const { field, cabinet, mode, words } = game;
  const setup = game.setupFor(seed);
  const [crowds, offers, expert] = [[], new Map(), steadyExpert(game, setup.seed)];
  const { simulation, recording } = autoplay(game, setup.seed, SKILLS.expert, {
    bot: expert.decide,
    afterTick({ scene, state, status, tick, choices }) {
      crowds.push(scene.things.length + (state.machine?.change.length ?? 0));
      if (status.phase === 'playing') return;
      offers.set(tick, choices);
      expert.letGo();
    },
  });
  return {
    title: `${words('title')}, ${words('name')}`,
    setup,
    recording,
    route: `${cabinet.id}/play/${mode}`,
    gestures: recording.moves.map((move) => gestureOf(move, field, offers)),
    score: simulation.status.score,
    stretch: busiestStretch(crowds),
  };
}

export const PERFORMANCES = listedGames.map((game) => performanceOf(game));

/** Opens the built game with the puppet ready to play the performance, and the sound on. */
export async function stage(page, url, performance) {
  const settings = {
    ...DEFAULT_SETTINGS,
    version: 1,
    lessonsSkipped: cabinets.map(({ id }) => id),
  };
  await page.addInitScript(
    (record) => localStorage.setItem(...record),
    [`${PREFIX}settings`, JSON.stringify(settings)],
  );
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
