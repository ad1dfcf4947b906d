// What both versions of the rules share, on the open ground of the first.
import { describe, expect, test } from 'vitest';
import { headingOf, IDLE, steering } from '../../../src/core/input';
import { createMap } from '../../../src/games/coin-collector/rules/night/maps';
import { enterMap } from '../../../src/games/coin-collector/rules/night/nightRun';
import { createLoot } from '../../../src/games/coin-collector/rules/night/things';
import { VERSION_1 } from '../../../src/games/coin-collector/rules/night/version1';
import { createCombo } from '../../../src/games/shared/rules/combo';
import { playByEar } from '../../balance/listeningBot';
import { arriveAt, faultsInNightMap, faultsOnArrival } from '../../balance/nightMapCheck';
import { gameOf, seeds } from '../../support/games';
import { blindPainter } from '../../support/painter';
import { playLive } from '../../support/scripts';
import { mean } from '../../support/statistics';
import { Table } from '../../support/table';

const night = gameOf('coin-collector', 'night', 1);
const mapOf = (seed, number) => createMap({ table: VERSION_1, seed }, number);
const [RIGHT, LEFT, UP] = [
  [1, 0],
  [-1, 0],
  [0, -1],
].map(([x, y]) => steering(headingOf(x, y)));
const DEBUTS = ['patroller', 'cart', 'slick', 'follower', 'searchlight', 'ambusher', 'explosive'];
const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);
const at = (x, y = 500) => ({ x, y });

let lastId = 0;
const loot = (kind, x, y) => createLoot(kind, ++lastId, at(x, y));

/** A hazard as its first map makes it, moved to `x`. */
function hazard(kind, x, more) {
  const made = mapOf(1, DEBUTS.indexOf(kind) + 1).things.find((thing) => thing.kind === kind);
  return { ...made, id: ++lastId, ...at(x), home: at(x), goal: at(x), ...more };
}

/** A run under way with the mouse in the middle, and only these things. */
function arranged(things, more) {
  const table = new Table(night).untilPhase('playing');
  table.state.map.things = things;
  table.state.timer.ticksLeft = 20 * 60;
  Object.assign(table.state.mouse, at(500));
  Object.assign(table.state, more);
  return table;
}

const withStreak = (streak) => ({
  combo: { ...createCombo(), streak, longest: streak, feverTicks: 0 },
});

describe('the gate', () => {
  test('opens with the twentieth coin, after which coins pay double', () => {
    const table = arranged([loot('coin', 600), loot('coin', 700), loot('coin', 800)], {
      gathered: 18,
    });
    const gauge = () => table.words(table.status.speech.gauges[0]);
    table.wait(20, RIGHT);
    expect([gauge(), table.inView('gate')]).toEqual(['Coins 19 of 20.', undefined]);
    table.wait(20, RIGHT);
    expect([gauge(), table.inView('gate').role]).toEqual(['Gate Open.', 'reward']);
    table.wait(20, RIGHT);
    expect(table.status.total).toBe(10 + 10 + 20);
  });

  test('shows how many coins will open it, until they have', () => {
    const table = arranged([loot('coin', 600), loot('coin', 700)], { gathered: 18 });
    const view = night.createView(night.words);
    function figuresAtGate() {
      const figures = [];
      const write = (text, _, x, y) =>
        gap({ x, y }, table.state.map.gate) < 60 && figures.push(text);
      const moment = { fraction: 0, elapsed: 0, seconds: 0, showsThings: true };
      view.draw(table.state, moment, blindPainter({ write }));
      table.wait(20, RIGHT);
      return figures;
    }
    expect([figuresAtGate(), figuresAtGate(), figuresAtGate()]).toEqual([[2], [1], []]);
  });

  test('does nothing while shut', () => {
    const table = arranged([]);
    Object.assign(table.state.mouse, at(table.state.map.gate.x, 160));
    table.wait(40, UP);
    expect(table.status).toMatchObject({ phase: 'playing', level: 1 });
  });

  test.each([
    [10, 10 + mapOf(1, 2).ticksAllowed / 60],
    [44, 45],
  ])(
    'pays, saves the run, and tops up a clock of %i s to %i s for the next map',
    (before, after) => {
      const table = arranged([], { gathered: 20, ...withStreak(5) });
      table.state.timer.ticksLeft = before * 60;
      Object.assign(table.state.mouse, at(table.state.map.gate.x, 160));
      expect(table.status.result).toBeUndefined();
      table.until(() => table.status.level === 2, UP);
      expect(table.status).toMatchObject({
        phase: 'countdown',
        figures: { secondsLeft: after, multiplier: 2 },
        result: { score: 60, tieBreak: [1], outcome: 'unfinished' },
      });
    },
  );

  test('a clean sweep pays a bonus and six seconds', () => {
    const table = arranged([loot('coin', 500), loot('gem', 600)]);
    table.state.map.treasures = 2;
    expect(ofType(table.step(IDLE), 'swept')).toEqual([]);
    table.wait(20, RIGHT);
    expect(table.status).toMatchObject({ total: 10 + 50 + 150, figures: { secondsLeft: 26 } });
  });
});

describe('the combo', () => {
  test('multiplies a coin, and a wait of two seconds costs one step', () => {
    const table = arranged([loot('coin', 500)], withStreak(20));
    table.wait(120);
    expect(table.status).toMatchObject({ total: 40, figures: { multiplier: 4 } });
    table.wait(1);
    expect(table.status.figures.multiplier).toBe(3);
    table.wait(120);
    expect(table.status.figures.multiplier).toBe(2);
  });

  test('in a fever, coins come from afar for double, and nothing hurts', () => {
    const table = arranged([loot('coin', 500), loot('coin', 610)], withStreak(29));
    table.wait(2);
    table.state.map.things.push(hazard('explosive', 500));
    expect(ofType(table.wait(2), 'blast')).toHaveLength(1);
    expect(table.status).toMatchObject({ total: 40 + 80, figures: { lives: 3, multiplier: 4 } });
  });
});

describe('lives', () => {
  test('a hit costs one and the combo, and nothing hurts for two seconds', () => {
    const table = arranged([hazard('cart', 500, { ticksLeft: 1e9 })], withStreak(12));
    table.wait(120);
    expect(table.status).toMatchObject({ figures: { lives: 2, multiplier: 1 } });
    table.wait(1);
    expect(table.status.figures.lives).toBe(1);
    expect(table.untilPhase('over').cause).toBe('A cart took your last life on map 1.');
  });

  test('the clock ends the run, whatever is left of them', () => {
    const table = arranged([loot('coin', 500)]).untilPhase('over');
    expect(table.status).toMatchObject({
      result: { score: 10 },
      figures: { lives: 3, secondsLeft: 0 },
    });
    expect(table.cause).toBe('The clock ran out on map 1.');
  });

  test('each way to lose has its own picture, in every mode', () => {
    const hasOwnPictures = (mode, ...more) => {
      const pictures = ['timeUp', 'cat', 'explosive', ...more].map((fate) => {
        const game = gameOf('coin-collector', mode);
        return game.status({ ...game.start(1), readyTicks: 0, fate }).ending.pictures?.[0];
      });
      return new Set(pictures.filter(Boolean)).size === pictures.length;
    };
    expect(hasOwnPictures('night', 'cart', 'splash', 'searchlight')).toBe(true);
    expect(hasOwnPictures('easy', 'pothole')).toBe(true);
  });
});

describe('cats', () => {
  test('a patroller walks its beat and back, whatever the mouse does', () => {
    const cat = hazard('patroller', 100, { goal: at(300) });
    const table = arranged([cat]);
    const places = seeds(300).map(() => table.step(IDLE) && Math.round(cat.x));
    expect([Math.max(...places), Math.min(...places.slice(150)), cat.y]).toEqual([300, 100, 500]);
  });

  test('a follower wakes with a cry, follows slower than the mouse, and lets it get away after a hit', () => {
    const cat = hazard('follower', 200);
    const table = arranged([cat]);
    expect(ofType(table.wait(90), 'warned')).toHaveLength(1);
    expect(cat.x).toBe(200);
    table.until(() => table.status.figures.lives === 2).wait(150);
    expect(table.status.figures.lives).toBe(2);
    expect(mapOf(1, 99).things.find(({ kind }) => kind === 'follower').speed).toBeLessThan(5);
  });

  test.each([
    ['stays', IDLE, 2],
    ['runs on', UP, 3],
  ])(
    'an ambusher marks where it saw a mouse that %s, leaps there, and goes home',
    (_, input, lives) => {
      const cat = hazard('ambusher', 750);
      const table = arranged([cat]);
      expect(ofType(table.wait(60), 'warned')).toEqual([]);
      table.until(() => cat.mood === 'crouching', RIGHT);
      const seen = at(table.scene.player.x);
      table.wait(40, input);
      expect(cat).toMatchObject({ x: 750, goal: seen });
      table.wait(30, input);
      expect(gap(cat, seen)).toBeLessThan(50);
      expect(table.status.figures.lives).toBe(lives);
      table.until(() => gap(cat, at(750)) < 1, LEFT);
    },
  );

  test('cheese makes them run for five seconds, and one that is caught pays 100', () => {
    const [near, far] = [hazard('patroller', 600), hazard('follower', 300)];
    const table = arranged([loot('cheese', 500), near, far]);
    table.wait(40, RIGHT);
    expect(table.status).toMatchObject({ total: 20 + 100, figures: { lives: 3 } });
    expect(table.things).toEqual([expect.objectContaining({ kind: 'fleeing', role: 'reward' })]);
    expect(far.x).toBeLessThan(250);
    table.wait(260);
    expect(far.kind).toBe('fleeing');
    table.wait(1);
    expect(far).toMatchObject({ kind: 'follower', role: 'hazard' });
    Object.assign(far, at(table.scene.player.x));
    table.wait(40);
    expect(table.status.figures.lives, 'a chase that ends late costs nothing').toBe(3);
  });
});

describe('hazards', () => {
  test.each([
    ['runs', LEFT, 3],
    ['stays', IDLE, 2],
  ])(
    'passing lights a fuse, whose blast clears cats and coins, and hurts only if the mouse stays: it %s',
    (_, input, lives) => {
      const safe = loot('coin', 900);
      const cat = hazard('follower', 720, { ticksLeft: 1e9 });
      const table = arranged([hazard('explosive', 650), cat, loot('coin', 650, 400), safe]);
      expect(ofType(table.wait(300), 'warned')).toEqual([]);
      table.until(() => table.things[0].fuseTicks > 0, RIGHT);
      expect(ofType(table.wait(179, input), 'blast')).toEqual([]);
      table.wait(1);
      expect(table.things).toEqual([safe]);
      expect(table.status).toMatchObject({ total: 100, figures: { lives } });
    },
  );

  test('a cart rings for over a second before it crosses, and comes back', () => {
    const cart = hazard('cart', -5, { goal: at(1005) });
    const table = arranged([cart]);
    expect(ofType(table.wait(70), 'warned')).toHaveLength(1);
    expect(cart.x).toBe(-5);
    table.until(() => cart.x > 1000);
    expect(table.status.figures.lives).toBe(2);
    table.until(() => cart.vx < 0);
  });

  test('oil slides the mouse straight on, whatever is pressed, and costs nothing on dry land', () => {
    const table = arranged([hazard('slick', 600)]);
    table.until(() => table.state.mouse.slideTicks > 0, RIGHT).wait(30, UP);
    expect(table.scene.player).toMatchObject(at(555 + 255));
    expect(table.status.figures.lives).toBe(3);
  });

  test('a slide over the edge costs a life', () => {
    const table = arranged([hazard('slick', 780)], { lives: 1 });
    table.until(() => table.status.phase === 'over', RIGHT);
    expect(table.cause).toBe('You slid off the pier on map 1.');
  });

  test('a searchlight circles, and needs a third of a second to spot the mouse', () => {
    const light = hazard('searchlight', 160, { hub: at(330) });
    const table = arranged([light]);
    table.until(() => light.glareTicks > 0).wait(19);
    expect(table.status.figures.lives).toBe(3);
    table.wait(1);
    expect(table.status.figures.lives).toBe(2);
    expect(gap(light, at(330))).toBeCloseTo(170, 6);
  });

  test.each(DEBUTS)(
    'the %s is named before its first map, and is met with the rest asleep',
    (kind) => {
      const number = DEBUTS.indexOf(kind) + 1;
      const kindsOn = (map) => mapOf(1, map).things.map((thing) => thing.kind);
      expect(seeds(number - 1).flatMap(kindsOn)).not.toContain(kind);
      const table = new Table(night);
      enterMap(table.state, mapOf(1, number));
      expect(table.status.banner.detail.id).toBe(`debut.${kind}`);
      table.untilPhase('playing').wait(4 * 60);
      const awake = table.things.filter(({ role, mood }) => role === 'hazard' && mood !== 'dozing');
      expect(new Set(awake.map((thing) => thing.kind))).toEqual(new Set([kind]));
    },
  );
});

describe('maps', () => {
  test('each place has its own hazard and scenery', () => {
    const view = night.createView(night.words);
    const own = { cart: new Set(), slick: new Set(), searchlight: new Set() };
    for (const map of seeds(16).map((number) => mapOf(1, number)))
      for (const { kind } of map.things) own[kind]?.add(view.sceneryOf({ map, ...withStreak(0) }));
    expect(Object.values(own).map((places) => [...places])).toEqual(
      view.sceneries.map((one) => [one]),
    );
  });

  test('coins lie in trails and rings, and gems lie nearer to danger than they do', () => {
    const maps = seeds(20).map((seed) => mapOf(seed, 6).things);
    const gapsTo = (kind, isWanted) =>
      maps.flatMap((things) =>
        things
          .filter((thing) => thing.kind === kind)
          .map((thing) =>
            Math.min(
              ...things
                .filter((other) => other !== thing && isWanted(other))
                .map((other) => gap(thing, other)),
            ),
          ),
      );
    const isHazard = ({ role }) => role === 'hazard';
    expect(gapsTo('coin', ({ kind }) => kind === 'coin').filter((away) => away > 130)).toEqual([]);
    expect(mean(gapsTo('gem', isHazard))).toBeLessThan(0.7 * mean(gapsTo('coin', isHazard)));
  });

  test.each([...seeds(10), 15, 20, 30])(
    'map %i has no overlap, a safe start, and a way through in time',
    (number) => {
      expect(seeds(2).flatMap((seed) => faultsInNightMap(seed, number, VERSION_1))).toEqual([]);
    },
  );

  test('the check finds each kind of fault', () => {
    const faultsWith = (spoil) => {
      const run = arriveAt(1, 1, VERSION_1);
      spoil(run);
      return faultsOnArrival(run);
    };
    expect(faultsWith(({ map }) => map.things.push({ ...map.things.at(-1) }))).toEqual(['overlap']);
    expect(faultsWith(({ map }) => map.things.push(loot('gem', 990)))).toEqual([
      'outside the field',
    ]);
    expect(
      faultsWith(({ map }) => map.things.push(hazard('cart', 400, { y: 990, ticksLeft: 1e9 }))),
    ).toEqual(['unsafe start']);
    expect(faultsWith(({ timer }) => (timer.ticksLeft = 120))).toEqual([
      'cannot be cleared in time',
    ]);
  });
});

describe('wait-for-me', () => {
  const ways = ({ choices, words }) =>
    choices.map(({ id, about, tone = 'plain' }) => `${id}, ${tone}: ${words(about)}`);

  test('warns of where a moving thing will be, and looking ahead changes nothing', () => {
    const cart = hazard('cart', 640, { y: 415, goal: at(-5, 415), ticksLeft: 0 });
    const table = arranged([cart, loot('coin', 330)]);
    const before = JSON.stringify(table.state);
    expect(ways(table)).toEqual([
      'up, harmful: Danger! A cart',
      'left, good: Best way. Coin in 2 steps',
      'right, plain: Clear',
      'down, plain: Clear',
    ]);
    expect(JSON.stringify(table.state)).toBe(before);
  });

  test('a step after a slide ends on a cell again', () => {
    const table = arranged([]);
    table.state.mouse.x = 530;
    const { ticks, input } = table.choices.find(({ id }) => id === 'right');
    table.wait(ticks, input);
    table.step(IDLE);
    expect(table.scene.player.x).toBe(585);
  });

  test('a script that has had enough ends the run by its lives, in few choices', () => {
    const { script } = playLive(night, 7, 'choices', { hasEnough: ({ total }) => total > 0 });
    expect(script.length).toBeLessThan(45);
  });
});

test('by ear it scores far more than a deaf player does', () => {
  const score = (options) => playByEar(night, 1, options).score;
  expect(score()).toBeGreaterThan(Math.max(2000, 5 * score({ isDeaf: true })));
});
