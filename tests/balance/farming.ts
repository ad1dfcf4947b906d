// Tickets a minute from ordinary play, and from every way of getting them more cheaply.
import { earningsOf } from '../../src/controller/earnings';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { laterStartsOf, loadRules } from '../../src/core/cabinet';
import { distance } from '../../src/core/geometry';
import { IDLE, pressAt, pressing } from '../../src/core/input';
import { sum } from '../../src/core/math';
import { Random } from '../../src/core/random';
import { TICKS_PER_SECOND, ticksIn } from '../../src/core/time';
import { masher } from './endless';

/** Somebody who farms skips the result, so ordinary play is timed that way too. */
const SECONDS_BETWEEN_RUNS = 3;
const MOST_TICKS = ticksIn(10 * 60);

/** A move every two seconds that is meant to do nothing: a press in an empty corner, or one step. */
function wiggler({ field }) {
  let tick = 0;
  const corner = { x: 0, y: field.height };
  const press = pressing(pressAt(corner, field));
  return ({ things }) =>
    ++tick % 120 === 0 && things.every((thing) => distance(thing, corner) > 2 * thing.radius)
      ? { ...press, steer: tick % 240 === 0 ? 0 : 16 }
      : IDLE;
}

/** Plays with `first` until `isEnough`, and then with `second`. */
function turning(first, isEnough, second) {
  let hasTurned = false;
  return {
    bot: (scene) => (hasTurned ? second : first)(scene),
    afterTick: (simulation) => (hasTurned ||= isEnough(simulation)),
  };
}

const restartingAfter = (seconds) => ({ mostTicks: ticksIn(seconds), restarts: true });
const idler = () => IDLE;
const hasScored = ({ status }) => status.total > 0;
const after =
  (seconds) =>
  ({ tick }) =>
    tick > ticksIn(seconds);

/** Each gives the options for `autoplay`, from the game, its own bot and the seed. */
export const WAYS = {
  idling: () => ({ bot: idler }),
  'restarting after 8 s': () => restartingAfter(8),
  'idling with a wiggle': (game) => ({ bot: wiggler(game) }),
  'one reward, then a wiggle': (game, bot) => turning(bot, hasScored, wiggler(game)),
  mashing: (game, _, seed) => ({ bot: masher(game, seed) }),
  'dying early': (_, bot) => turning(bot, after(15), idler),
  'restarting after 30 s': () => restartingAfter(30),
};

/** A run is paid as of its latest result, and what follows that is time lost. */
function playOnce(game, seed, skill, way) {
  const bot = game.createBot(SKILLS[skill], new Random(seed, 'farm'), 'usual');
  const options = { bot, mostTicks: MOST_TICKS, ...way?.(game, bot, seed) };
  let [seen, result, paid] = [];
  const { simulation, recording } = autoplay(game, seed, SKILLS[skill], {
    ...options,
    afterTick(now) {
      options.afterTick?.(now);
      if (now.status === seen) return;
      seen = now.status;
      if (JSON.stringify(seen.result) === result) return;
      result = JSON.stringify(seen.result);
      paid = { status: seen, tick: now.tick };
    },
  });
  const seconds = simulation.tick / TICKS_PER_SECOND + SECONDS_BETWEEN_RUNS;
  // One that ended first was no restart.
  if (options.restarts && simulation.status.phase === 'over') return { tickets: 0, seconds: 0 };
  if (!paid) return { tickets: 0, seconds };
  const moves = recording.moves.filter(({ tick }) => tick < paid.tick);
  const kind = game.mode === game.cabinet.rounds?.practiceMode ? 'practice' : 'solo';
  const run = { id: 'run', kind, cabinet: game.cabinet, setup: game.setupFor(seed) };
  const { runsPaid } = earningsOf(run, {
    simulation: paid,
    recording: { ticks: paid.tick, moves },
  });
  return { tickets: runsPaid.run ?? 0, seconds };
}

export function ticketsAMinute(game, seeds, skill, way) {
  const runs = seeds.map((seed) => playOnce(game, seed, skill, way));
  return (
    (60 * sum(runs.map(({ tickets }) => tickets))) /
    Math.max(1, sum(runs.map(({ seconds }) => seconds)))
  );
}

export async function withParameters(game, parameters) {
  const setupFor = (seed) => ({ ...game.setupFor(seed), parameters });
  const name = `${game.name} ${Object.values(parameters).join(' ')}`;
  return { ...game, ...(await loadRules(game.cabinet, setupFor(0))), setupFor, name };
}

export const laterStartsIn = (game) =>
  Promise.all(laterStartsOf(game.info).map((start) => withParameters(game, { start })));

export const practiceRoundsIn = (game) =>
  Promise.all(game.rounds.map(({ id: round }) => withParameters(game, { round })));
