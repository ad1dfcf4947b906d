import { autoplay } from '../../../src/core/bots/autoplay';
import { SKILLS } from '../../../src/core/bots/bot';
import { placeOf, SECOND_ACTION, STOP, vectorOf } from '../../../src/core/input';
import { minBy, sum } from '../../../src/core/math';
import { Random } from '../../../src/core/random';
import { ticksIn } from '../../../src/core/time';
import { FAMILIES } from '../../../src/games/coin-drop/rules/jackpot/shop/tuning';
import { gameIn } from '../../../src/games/showdown/game';
import { VERSIONS } from '../../../src/games/showdown/rules/versions';
import { buildsOn, shopping } from '../../balance/modes/jackpot';
import { listedGames, seeds } from '../../support/games';
import { tableOf } from '../../support/showdown';

const STRETCH_TICKS = ticksIn(10);
const SEAT_KEYS = ['A', 'L', 'P', 'Q'];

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
function performanceOf(game, seed = 1) {
  const { field, cabinet, mode } = game;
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
    seed: setup.seed,
    ticks: recording.ticks,
    route: `${cabinet.id}/play/${mode}`,
    gestures: recording.moves.map((move) => gestureOf(move, field, offers)),
    scores: [simulation.status.score],
    stretch: busiestStretch(crowds),
  };
}

/** Four experts' match, each on a key. */
function matchOf(seed) {
  const parameters = { seats: '0000', byEar: 0 };
  const game = gameIn(VERSIONS.at(-1), parameters);
  const experts = game.createBot(SKILLS.expert, new Random(seed, 'bot'));
  const crowds = [];
  const { simulation, recording } = autoplay(game, seed, SKILLS.expert, {
    bot(scene) {
      const input = experts(scene);
      // The puppet presses on whole ticks.
      return { ...input, buttons: input.buttons?.map((button) => ({ ...button, fraction: 0 })) };
    },
    afterTick: ({ scene }) => crowds.push(scene.things.length),
  });
  const seats = SEAT_KEYS.map((label) => ({
    hand: { kind: 'key', code: `Key${label}`, label },
    handicap: 0,
  }));
  const match = { seed, rules: VERSIONS.length, parameters };
  return {
    seed,
    ticks: recording.ticks,
    route: 'showdown',
    stored: { showdown: { ...tableOf(0, seats), match } },
    gestures: recording.moves.map(({ tick, button: { seat, isDown } }) => ({
      tick,
      key: SEAT_KEYS[seat],
      isDown,
    })),
    scores: simulation.status.seats.map(({ score }) => score),
    stretch: busiestStretch(crowds),
  };
}

const busiest = (performances) => minBy(performances, ({ stretch }) => -stretch.crowd);

/** Of three experts' runs on each family of perks, the one that keeps most in the air. */
function downpourOf(jackpot) {
  const builders = FAMILIES.map((family) => shopping(jackpot, buildsOn(family)));
  return busiest(builders.flatMap((game) => seeds(3).map((seed) => performanceOf(game, seed))));
}

/** All that is timed. Each has its run worked out only when it is asked to `perform`. */
export const ACTS = [
  ...listedGames.map((game) => {
    const isDownpour = game.mode === 'jackpot';
    return {
      name: `${game.cabinet.id}/${game.mode}`,
      isDownpour,
      perform: () => (isDownpour ? downpourOf(game) : performanceOf(game)),
    };
  }),
  { name: 'showdown', perform: () => busiest(seeds(3).map((seed) => matchOf(seed))) },
];
