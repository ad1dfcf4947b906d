import { SKILLS } from '../../src/core/bots/bot';
import { distance } from '../../src/core/geometry';
import { placeOf, SECOND_ACTION, STOP, vectorOf } from '../../src/core/input';
import { minBy } from '../../src/core/math';
import { Random } from '../../src/core/random';
import { keysPlayer } from '../balance/keysBot';
import { rig } from '../runtime/rig';

const DRAG = 60;

/** The game's bot, with a mouse in its hand. */
function pointerPlayer(game, run, act, skill, seed) {
  const bot = game.createBot(skill, new Random(seed, 'bot'), 'usual');
  let heading = STOP;
  return () => {
    const { presses, steer, answer } = bot(run.simulation.scene);
    if (answer === SECOND_ACTION) act({ type: 'rightClick' });
    if (steer !== heading) {
      const { x, y } = vectorOf(steer);
      if (heading !== STOP) act({ type: 'up', x: 500, y: 500 });
      if (steer !== STOP)
        act(
          { type: 'down', x: 500, y: 500 },
          { type: 'move', x: 500 + x * DRAG, y: 500 + y * DRAG },
        );
    }
    heading = steer;
    for (const place of presses.map((press) => placeOf(press, game.field)))
      act({ type: 'down', ...place }, { type: 'up', ...place });
  };
}

/** Where the choices are steps on a map, the quickest way to end a run is to walk into things. */
function stepTowardsHarm(choices, { player, things }) {
  const hazards = things.filter(({ role }) => role === 'hazard');
  const step = minBy(choices, ({ way, input }) => {
    if (!way || !player || input.steer === STOP) return Infinity;
    const { x, y } = vectorOf(input.steer);
    const ahead = { x: player.x + x * player.radius, y: player.y + y * player.radius };
    return Math.min(...hazards.map((hazard) => distance(ahead, hazard)));
  });
  return step && choices.indexOf(step);
}

/**
 * Plays a live run at 60 Hz by `pointer`, `keys` or `choices`, and lists what was done on each frame,
 * so that a browser can do the same. Once `hasEnough(status)`, it lets the run end.
 */
export function playLive(
  game,
  seed,
  device,
  { skill = SKILLS.expert, hasEnough = () => false } = {},
) {
  const untimed = device === 'choices';
  const { run, router, frame, status, heard } = rig(game, { setup: game.setupFor(seed), untimed });
  const script = [];
  let frames = 0;
  let pushed = [0, 0];
  let isHolding = false;

  function act(...actions) {
    for (const action of actions) {
      const pointer = { ...action, id: 1, isTouch: false };
      if (action.type === 'down' || action.type === 'move') router.pointerMove(pointer);
      if (action.type === 'down') router.pointerDown(pointer);
      if (action.type === 'up') router.pointerUp(pointer);
      if (action.type === 'push') router.push(action.x, action.y, 'keyboard');
      if (action.type === 'press') router.press('keyboard', action.digit);
      if (action.type === 'hold') router.hold(action.isDown, 'keyboard');
      if (action.type === 'rightClick' || action.type === 'secondKey') router.secondAction();
      if (action.type === 'choose') run.choose(action.index);
      script.push({ frame: frames, ...action });
    }
  }
  const keys = {
    press: (digit) => act({ type: 'press', digit }),
    secondAction: () => act({ type: 'secondKey' }),
    hold(isDown) {
      if (isDown !== isHolding) act({ type: 'hold', isDown });
      isHolding = isDown;
    },
    push(x, y) {
      if (x !== pushed[0] || y !== pushed[1]) act({ type: 'push', x, y });
      pushed = [x, y];
    },
  };
  const play =
    device === 'keys'
      ? keysPlayer(game, run, keys, skill, seed)
      : pointerPlayer(game, run, act, skill, seed);

  let isDone = false;
  for (; run.phase !== 'over'; frames++) {
    if (!isDone && hasEnough(status())) {
      isDone = true;
      keys.push(0, 0);
      keys.hold(false);
      if (device === 'pointer') act({ type: 'up', x: 500, y: 500 });
    }
    const choices = heard.reports.at(-1)?.choices ?? [];
    if (choices.length > 0) {
      const { state } = run.simulation;
      const usual = run.phase === 'between' ? (game.answer?.(state, 'usual') ?? -1) : -1;
      const wanted = !isDone || run.phase === 'between';
      const advised = choices.findLastIndex(({ isAdvised = false }) => isAdvised === wanted);
      // Letting everything go ends an aiming game, and keeps the score that a hazard would wipe.
      const skip = choices.findIndex(({ id }) => id === 'skip');
      const harm = () => (skip >= 0 ? skip : stepTowardsHarm(choices, run.simulation.scene));
      const reckless = isDone ? harm() : undefined;
      act({
        type: 'choose',
        index: usual >= 0 && !isDone ? usual : (reckless ?? Math.max(0, advised)),
      });
    } else if (run.phase === 'playing' && !untimed && !isDone) {
      play();
    }
    heard.events.length = 0;
    frame();
  }
  return { script, frames, result: status().result };
}
