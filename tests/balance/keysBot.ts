import { isHeld, STOP, vectorOf } from '../../src/core/input';
import { minBy } from '../../src/core/math';
import { Random } from '../../src/core/random';
import { isRewardInView, placeAfter, ticksToLeave } from '../../src/core/scene';
import { ticksIn } from '../../src/core/time';
import { createPlanner } from '../../src/games/duck-hunter/carnivalPlanner';
import { VERSION_2 } from '../../src/games/duck-hunter/rules/carnival/versions';
import { neighbourOf } from '../../src/input/schemes/picking';

/** The nearest of the eight directions that arrow keys can give. */
export function arrows(x, y) {
  const angle = (Math.round(Math.atan2(y, x) / (Math.PI / 4)) * Math.PI) / 4;
  return [Math.round(Math.cos(angle)) || 0, Math.round(Math.sin(angle)) || 0];
}

const FINGER_TICKS = 6;

const worthTaking = (thing, field, ticks) =>
  isRewardInView(thing, field) && thing.value > 0 && ticksToLeave(thing, field) > ticks;

const laneOf = ({ x }, field) => Math.min(4, Math.max(0, Math.floor((x / field.width) * 5)));

/**
 * Where number keys reach only a line, it presses for the next coin to cross it, with its timing
 * error. A coin that stays in the lane of its last press, it takes at once.
 */
function* catchOnTheLine({ scene, keys, field, react, reactionTicks, controls }) {
  const { top, bottom } = scene().catchLine;
  const { chosen } = controls().controller;
  const target = minBy(scene().things, (thing) => {
    if (!worthTaking(thing, field, reactionTicks + 6)) return Infinity;
    const then = placeAfter(thing, reactionTicks);
    const isDue = thing.vy > 0 && then.y >= (top + bottom) / 2 - thing.vy && then.y < bottom;
    const isAtHand = laneOf(thing, field) === chosen && laneOf(then, field) === chosen;
    return isDue || isAtHand ? -then.y : Infinity;
  });
  if (!target) return;
  const lane = laneOf(placeAfter(target, reactionTicks), field);
  yield* react();
  keys.press(lane);
  yield;
}

/** About seven taps a second. */
const TICKS_A_TAP = 9;
const FOUR_WAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** The first of the fewest taps that bring the mark from `place` to the thing with this id. */
function firstHop(things, place, id) {
  const reached = new Map([[place, null]]);
  for (const [from, first] of reached) {
    if (from.id === id) return first;
    for (const way of FOUR_WAYS) {
      const next = neighbourOf(things, from, ...way);
      if (next && !reached.has(next)) reached.set(next, first ?? way);
    }
  }
  return null;
}

// Each player is a generator that yields once a tick. It waits out its reaction before each move.
const PLAYERS = {
  *lanes(hands) {
    const { scene, keys, field, react, reactionTicks } = hands;
    if (scene().catchLine) {
      yield* catchOnTheLine(hands);
      return;
    }
    const target = minBy(scene().things, (thing) =>
      worthTaking(thing, field, reactionTicks)
        ? ticksToLeave(thing, field) - thing.value * 100
        : Infinity,
    );
    if (!target) return;
    const { x } = placeAfter(target, reactionTicks);
    yield* react();
    keys.press(laneOf({ x }, field));
  },

  *crosshair({ scene, keys, field, react, reactionTicks, controls, plan }) {
    const { guide, overlay } = controls();
    const planned = plan?.targets.find((thing) => worthTaking(thing, field, 2 * reactionTicks));
    if (plan && !planned) {
      if (!plan.wouldReload || scene().shots === 0) return;
      yield* react();
      keys.secondAction();
      yield;
      return;
    }
    const { id } =
      planned ??
      minBy(scene().things, (thing) =>
        worthTaking(thing, field, 2 * reactionTicks)
          ? Math.min(1e6, ticksToLeave(thing, field))
          : Infinity,
      ) ??
      {};
    if (id === undefined) return;
    yield* react();
    // It holds a direction until the crosshair locks on, and fires if that is on something of worth.
    const isLocked = () => guide.ready()?.value > 0;
    for (let ticks = 0; !isLocked() && ticks < 90; ticks++) {
      const target = scene().things.find((thing) => thing.id === id);
      if (!target) break;
      if (ticks % reactionTicks === 0) {
        keys.push(0, 0);
        keys.push(...arrows(target.x - overlay.crosshair.x, target.y - overlay.crosshair.y));
      }
      yield;
    }
    keys.push(0, 0);
    if (!isLocked()) return;
    // The lock holds, so it can wait there for a line that is about to form.
    while (guide.ready()?.meetsIn > reactionTicks && guide.ready().meetsIn < 5 * reactionTicks)
      yield;
    yield* react();
    keys.press();
  },

  // It sees where it must go, taps its way there and presses, without waiting to look again.
  *picking({ scene, keys, react, controls }) {
    const { id } = minBy(scene().things, ({ value }) => (value > 0 ? -value : Infinity)) ?? {};
    if (id === undefined) return;
    yield* react();
    for (let taps = 0; taps < 8 && controls().controller.marked?.id !== id; taps++) {
      const way = firstHop(scene().things, controls().overlay.crosshair, id);
      if (!way) return;
      keys.push(...way);
      keys.push(0, 0);
      for (let left = TICKS_A_TAP; left > 0; left--) yield;
    }
    keys.press();
    yield;
  },

  *button({ scene, keys, bot }) {
    for (;;) {
      if (bot(scene()).presses.length > 0) keys.press();
      yield;
    }
  },

  *holding({ scene, keys, bot }) {
    for (;;) {
      keys.hold(isHeld(bot(scene())));
      yield;
    }
  },

  // The game's own bot, held to the eight directions of the arrows.
  *steering({ scene, keys, bot }) {
    let [heading, held, drift, ticks] = [STOP, [0, 0], { x: 0, y: 0 }, 0];
    for (;;) {
      const { steer } = bot(scene());
      if (steer !== heading) [heading, drift, ticks] = [steer, { x: 0, y: 0 }, 0];
      const { x, y } = vectorOf(steer);
      // Between two arrows it takes each in turn, as fingers do, to make up for how far it has drifted.
      if (ticks++ % FINGER_TICKS === 0)
        held =
          steer === STOP ? [0, 0] : arrows(x * FINGER_TICKS + drift.x, y * FINGER_TICKS + drift.y);
      const length = Math.hypot(...held) || 1;
      drift = { x: drift.x + x - held[0] / length, y: drift.y + y - held[1] / length };
      keys.push(...held);
      yield;
    }
  },
};

/** Plays by keys alone, through the real controllers. Call what it returns before each tick of play. */
export function keysPlayer(game, run, keys, skill, seed) {
  const random = new Random(seed, 'keys');
  const reactionTicks = ticksIn(skill.reaction);
  const hands = {
    keys,
    reactionTicks,
    field: game.field,
    bot: game.createBot(skill, random, 'usual'),
    scene: () => run.simulation.scene,
    controls: () => run.schemes.controls,
    *react() {
      for (let left = ticksIn(random.gaussian(skill.reaction, skill.timingError)); left > 0; left--)
        yield;
    },
  };
  // Where shots are counted it plans as the pointer's bot does, but allows for looking, moving and firing.
  const planner = createPlanner(VERSION_2, 3 * reactionTicks, 'usual');
  let [scheme, move] = [];
  return () => {
    if (hands.scene().shots !== undefined) hands.plan = planner(hands.scene());
    if (scheme !== run.schemes.scheme) {
      [scheme, move] = [run.schemes.scheme, null];
      keys.push(0, 0);
      keys.hold(false);
    }
    move ??= PLAYERS[scheme.id](hands);
    if (move.next().done) move = null;
  };
}
