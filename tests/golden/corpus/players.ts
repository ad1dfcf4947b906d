// A player is a function from the simulation to the next input.
import { SKILLS } from '../../../src/core/bots/bot';
import {
  FRACTIONS,
  headingOf,
  HEADINGS,
  IDLE,
  pressAt,
  SECOND_ACTION,
  steering,
  STOP,
  vectorOf,
} from '../../../src/core/input';
import { Recorder } from '../../../src/core/recording';
import { ticksIn } from '../../../src/core/time';
import { simulationOf } from './trace';

/** Better than any person, to reach the late levels. */
const MACHINE = {
  reaction: 0.05,
  secondsPerBit: 0.02,
  aimError: 0,
  timingError: 0,
  headingErrorDegrees: 0,
};
const TICKS_PAST_THE_END = 3;

const chance = (random, share) => random.between(0, 1) < share;
const anyHand = (random) => ({ fraction: random.below(FRACTIONS), touch: chance(random, 0.5) });

/** The game's own bot, by mouse and by touch, between ticks. */
function skilled(game, random) {
  const policy = random.pick(['careful', 'usual', 'bold']);
  const skill = random.pick([...Object.values(SKILLS), MACHINE, MACHINE]);
  const bot = game.createBot(skill, random, policy);
  return (simulation) => {
    if (simulation.status.phase !== 'playing') return undefined;
    const input = bot(simulation.scene);
    return { ...input, presses: input.presses.map((press) => ({ ...press, ...anyHand(random) })) };
  };
}

/** Untimed play, which now and then goes against the advice. */
function chooser(game, random) {
  const errs = random.pick([0, 0.02, 0.2]);
  let [choice, ticksLeft] = [undefined, 0];
  return (simulation) => {
    if (simulation.status.phase !== 'playing') return undefined;
    if (ticksLeft === 0) {
      const { choices } = simulation;
      if (choices.length === 0) return IDLE;
      const advised = chance(random, errs) ? undefined : choices.find((one) => one.isAdvised);
      choice = advised ?? random.pick(choices);
      ticksLeft = choice.ticks;
    }
    ticksLeft--;
    return choice.input;
  };
}

/** Presses about the rims of things, good or bad, or walks at them. */
function grazer(game, random) {
  let [steer, quarry] = [STOP, 0];
  return ({ scene: { player, things }, status }) => {
    if (things.length === 0 || !chance(random, 0.1)) return steering(steer);
    if (status.scheme === 'steering' && player) {
      if (quarry >= things.length || chance(random, 0.1)) quarry = random.below(things.length);
      steer = headingOf(things[quarry].x - player.x, things[quarry].y - player.y);
      return steering(steer);
    }
    const presses = Array.from({ length: random.pick([1, 1, 1, 2, 3]) }, () => {
      const { x, y, radius } = random.pick(things);
      const way = vectorOf(random.below(HEADINGS));
      const away = radius + random.between(-6, random.pick([6, 20, 60]));
      const place = { x: x + way.x * away, y: y + way.y * away };
      return { ...pressAt(place, game.field), ...anyHand(random) };
    });
    return { ...IDLE, presses };
  };
}

/** Any input at any time, whether or not the rules are listening for it. */
function masher({ field }, random) {
  let steer = STOP;
  const anywhere = () => ({
    x: random.between(0, field.width),
    y: random.between(0, field.height),
  });
  return () => {
    if (!chance(random, 0.06)) return steering(steer);
    steer = random.below(STOP + 1);
    const presses = Array.from({ length: random.below(4) }, () => ({
      ...pressAt(anywhere(), field),
      ...anyHand(random),
    }));
    return { presses, steer, answer: random.pick([0, 0, 0, 0, 1, 2, 3, SECOND_ACTION]) };
  };
}

/** Between levels it takes any answer, but mostly plays on. */
function answer({ choices }, random) {
  if (choices.length === 0) return IDLE;
  const staying = choices.filter(({ ware }) => ware && ware.shelf !== 'exit');
  if (staying.length > 0 && chance(random, 0.98)) return random.pick(staying).input;
  return (choices[0].id === 'playOn' && chance(random, 0.85) ? choices[0] : random.pick(choices))
    .input;
}

/** Plays well, with spells of clumsiness: none, a few or nothing else. In the end it may go to pieces. */
export function anyPlayer(game, random, untimed) {
  const good = (untimed ? chooser : skilled)(game, random);
  const clumsy = [grazer(game, random), grazer(game, random), masher(game, random), () => IDLE];
  const lapses = untimed ? 0 : random.pick([0, 0, 0.1, 0.3, 1]);
  const tiresAt = ticksIn(random.pick([15, 60, 180, Infinity]) * random.between(0.5, 2));
  let [player, spellEnds] = [good, 0];
  return (simulation) => {
    const { tick, status } = simulation;
    if (tick >= spellEnds) {
      player = tick > tiresAt || chance(random, lapses) ? random.pick(clumsy) : good;
      spellEnds = tick + ticksIn(random.between(0.2, random.pick([1, 6])));
    }
    const isAsked = status.phase === 'between' && chance(random, 0.2);
    return isAsked ? answer(simulation, random) : (player(simulation) ?? IDLE);
  };
}

export function play(game, setup, player, mostTicks) {
  const simulation = simulationOf(game, setup);
  const recorder = new Recorder();
  for (let left = mostTicks; left > 0; left--) {
    const input = player(simulation);
    recorder.add(input);
    simulation.step(input);
    if (simulation.status.phase === 'over') left = Math.min(left, TICKS_PAST_THE_END);
  }
  return { status: simulation.status, recording: recorder.recording };
}
