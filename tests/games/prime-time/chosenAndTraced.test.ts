import { describe, expect, test } from 'vitest';
import { headingOf, IDLE, pressAt, pressing, steering } from '../../../src/core/input';
import { Random } from '../../../src/core/random';
import { rules as connect } from '../../../src/games/prime-time/microgames/connect/rules';
import { rules as dress } from '../../../src/games/prime-time/microgames/dress/rules';
import { rules as knock } from '../../../src/games/prime-time/microgames/knock/rules';
import { rules as shear } from '../../../src/games/prime-time/microgames/shear/rules';
import { rules as sort } from '../../../src/games/prime-time/microgames/sort/rules';
import { rules as trace } from '../../../src/games/prime-time/microgames/trace/rules';
import { rules as wrap } from '../../../src/games/prime-time/microgames/wrap/rules';
import { WAYS } from '../../../src/games/prime-time/rules/choices';
import { FIELD } from '../../../src/games/prime-time/rules/tuning';
import { seeds } from '../../support/games';
import { outcomeByWords, ROUNDS } from '../../support/listening';
import { playAlone } from '../../support/playAlone';

const LAYOUTS = [1, 2, 3].flatMap((tier) => seeds(12).map((seed) => ({ tier, seed })));
const pressOn = (thing) => ({ input: thing ? pressing(pressAt(thing, FIELD)) : IDLE });
const towards = (from, to) => ({ input: steering(headingOf(to.x - from.x, to.y - from.y)) });

/** `playerFor` is given each layout's first state, and returns how to play it. */
function outcomesOf(rules, playerFor) {
  const outcomes = LAYOUTS.map(({ tier, seed }) =>
    playAlone(rules, tier, seed, playerFor(rules.start(tier, new Random(seed, 'test')))),
  );
  return [...new Set(outcomes)];
}

const SUITED = {
  rain: /umbrella|wellies/,
  sun: /shades|lolly/,
  snow: /bobbleHat|scarf|skis/,
  sea: /mask|tank|flippers/,
  space: /helmet|rocket/,
};

test.each([
  ['sort', ({ values }) => values.food === values.liking],
  ['knock', ({ values }) => !/tail|paws|eyes/.test(values.clue)],
  ['dress', ({ values }) => SUITED[values.outside.values.weather].test(values.garment)],
  ['connect', ({ id }) => id === 'connect.askew'],
])('%s is won from its words alone', (id, isRight) => {
  for (const round of ROUNDS)
    expect(outcomeByWords(id, round, (said) => said.findIndex(isRight))).toBe('won');
});

/** Of the steps that are not warned of, the first that leads to the place that `name` tells of. */
function stepTowards(name) {
  return (said) => {
    const { id, values } = said.at(-1).values[name];
    const spoken = [id, values.across?.values.steps === 0 ? '' : values.across?.id].join();
    const ways = [/Up/, /left/, /right/, /Down/];
    return ways.findIndex((way, index) => way.test(spoken) && said[index].values);
  };
}

function furthestRound(said) {
  const gains = said.map(({ id, values }) => values?.dots ?? (id === 'wrap.back' ? -1 : -2));
  return gains.indexOf(Math.max(...gains));
}

test.each([
  ['trace', stepTowards('where')],
  ['shear', stepTowards('wool')],
  ['wrap', furthestRound],
])('%s is steered to a win by its words alone', (id, answer) => {
  for (const round of ROUNDS) {
    // Where it finds no step it waits, which is the last choice.
    const outcome = outcomeByWords(id, round, (said) => (answer(said) + 5) % 5);
    expect(outcome, JSON.stringify(round)).toBe('won');
  }
});

test.each([sort, knock])('$id is lost by pressing one place again and again', (rules) => {
  for (const place of [0, 1])
    expect(outcomesOf(rules, () => (state) => pressOn(rules.scene(state).things[place]))).toEqual([
      'lost',
    ]);
});

test('knock takes no press while the mouse is on the stairs', () => {
  const hotel = knock.start(3, new Random(1, 'test'));
  const stairs = hotel.floors[0].find(({ value }) => value > 0);
  const clock = { time: 0, dt: 1 / 60 };
  for (let tick = 0; tick < 20; tick++)
    expect(knock.step(hotel, pressOn(stairs).input, clock, () => {})).toBeUndefined();
  expect(hotel.floor).toBe(1);
});

test('dress is lost by one wrong garment, and its last tier needs a second outfit', () => {
  const first = (isWanted) => (wardrobe) => pressOn(dress.scene(wardrobe).things.find(isWanted));
  expect(outcomesOf(dress, () => first(({ value }) => value === 0))).toEqual(['lost']);
  const forEarth = first(({ value, name }) => value > 0 && !SUITED.space.test(name));
  expect([1, 2, 3].map((tier) => playAlone(dress, tier, 1, forEarth))).toEqual([
    'won',
    'won',
    'lost',
  ]);
});

describe('connect', () => {
  test('lays each pipe against the next, and the last over the vessel', () => {
    for (const { tier, seed } of LAYOUTS) {
      const { pipes } = connect.start(tier, new Random(seed, 'test'));
      const mouthOf = ({ x, y }, side) => [x + 100 * WAYS[side][0], y + 100 * WAYS[side][1]];
      expect(pipes.map((pipe) => mouthOf(pipe, pipe.to))).toEqual([
        ...pipes.slice(1).map((pipe) => mouthOf(pipe, pipe.from)),
        [850, 570],
      ]);
    }
  });

  test('forgives a wrong turn that is turned back', () => {
    const blundering = ({ pipes }) => {
      const blunders = [pipes.find(({ isAskew }) => !isAskew)];
      return (state) => pressOn(blunders.pop() ?? state.pipes.find(({ isAskew }) => isAskew));
    };
    expect(outcomesOf(connect, blundering)).toEqual(['won']);
  });
});

describe('trace', () => {
  const following = (corners) => {
    const left = corners.slice(1);
    return ({ chalk }) => {
      if (left.length > 1 && Math.hypot(left[0].x - chalk.x, left[0].y - chalk.y) < 20)
        left.shift();
      return towards(chalk, left[0]);
    };
  };

  test('can be drawn either way round', () => {
    expect(outcomesOf(trace, ({ outline }) => following(outline))).toEqual(['won']);
    expect(outcomesOf(trace, ({ outline }) => following(outline.toReversed()))).toEqual(['won']);
  });

  test('is lost by a short cut across the figure', () => {
    const cutting = ({ outline }) => following([outline[0], outline[1], outline[2], outline[0]]);
    expect(outcomesOf(trace, cutting)).toEqual(['lost']);
  });
});

test('shear ends at a touch of the nose, long before the fuse does', () => {
  for (const { tier, seed } of LAYOUTS) {
    let lasted = 0;
    const outcome = playAlone(shear, tier, seed, ({ clippers, noses }, { time }) => {
      lasted = time;
      return towards(clippers, noses[0]);
    });
    expect([outcome, lasted < 2]).toEqual(['lost', true]);
  }
});

describe('wrap', () => {
  const circling = (senseAt) => () => (museum, clock) => {
    const [x, y] = [museum.mouse.x - museum.prowler.x, museum.mouse.y - museum.prowler.y];
    const [sense, outwards] = [senseAt(clock.time), (240 - Math.hypot(x, y)) / 80];
    return { input: steering(headingOf(outwards * x - sense * y, outwards * y + sense * x)) };
  };

  test.each([1, -1])('is won by circling in sense %i', (sense) => {
    expect(
      outcomesOf(
        wrap,
        circling(() => sense),
      ),
    ).toEqual(['won']);
  });

  test('unwinds when the mouse turns back', () => {
    expect(
      outcomesOf(
        wrap,
        circling((time) => (time % 2 < 1 ? 1 : -1)),
      ),
    ).toEqual(['lost']);
  });
});

test('a double tap on the right diner costs nothing in Sort', () => {
  const outcomes = outcomesOf(sort, () => {
    let [taps, bin] = [0, undefined];
    return ({ bins, queue }) => {
      if (taps++ % 2 === 0) bin = bins.find(({ liking }) => liking === queue[0]);
      return pressOn(bin);
    };
  });
  expect(outcomes).toEqual(['won']);
});
