// What the second version of Night Run's rules adds.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { headingOf, IDLE, steering } from '../../../src/core/input';
import { nightRun } from '../../../src/games/coin-collector/night';
import { createCat } from '../../../src/games/coin-collector/rules/night/cats';
import { LAYOUTS } from '../../../src/games/coin-collector/rules/night/layouts';
import { createMap } from '../../../src/games/coin-collector/rules/night/maps';
import { enterMap } from '../../../src/games/coin-collector/rules/night/nightRun';
import { createLoot, hazardAt } from '../../../src/games/coin-collector/rules/night/things';
import { VERSION_2 } from '../../../src/games/coin-collector/rules/night/version2';
import { SQUARE } from '../../../src/games/coin-collector/rules/square';
import { createCombo } from '../../../src/games/shared/rules/combo';
import { playByEar } from '../../balance/listeningBot';
import { arriveAt, faultsInNightMap, faultsOnArrival } from '../../balance/nightMapCheck';
import { gameOf, seeds } from '../../support/games';
import { blindPainter } from '../../support/painter';
import { Table } from '../../support/table';

const night = gameOf('coin-collector', 'night', 2);
const towards = (x, y) => steering(headingOf(x, y));
const [RIGHT, LEFT, UP] = [towards(1, 0), towards(-1, 0), towards(0, -1)];
const mapOf = (seed, number) => createMap({ table: VERSION_2, seed }, number);
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);
const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
/** So many cells from the middle of the field. */
const at = (across, down = 0) => ({ x: 500 + 85 * across, y: 500 + 85 * down });
const STEP = 17;

let lastId = 0;
const cat = (breed, home) => createCat(breed, ++lastId, { home }, 2, 0);
const explosive = (place) => ({
  ...hazardAt(++lastId, place, 34),
  kind: 'explosive',
  fuseTicks: 1,
});

function trail(...places) {
  const id = ++lastId;
  return places.map((place, index) => ({
    ...createLoot('coin', ++lastId, place),
    value: 10 * (index + 1),
    trail: id,
    turn: index + 1,
    isDue: index === 0,
  }));
}

/** The mouse in the middle, with only these things. `column` is drawn from the top, two cells to its right. */
function arranged(things, column = '', more = {}) {
  const table = new Table(night).untilPhase('playing');
  table.state.map.things = things;
  table.state.map.walls = SQUARE.cells
    .map((cell) => (cell % 11 === 7 && column[Math.floor(cell / 11)]) || '.')
    .join('');
  table.state.timer.ticksLeft = 20 * 60;
  Object.assign(table.state.mouse, at(0));
  Object.assign(table.state, more);
  return table;
}

const WALL = '...#####...';
const PIPED = '...##o##...';

describe('walls', () => {
  test('stop a mouse that runs straight at them, and cost it nothing', () => {
    const table = arranged([], WALL);
    table.wait(60, RIGHT);
    expect(table.scene.player).toMatchObject({ x: at(1).x + 22, y: 500, vx: 0, vy: 0 });
    expect(table.status.figures.lives).toBe(3);
  });

  test('a mouse that leans on one runs along it at full speed, and turns into the first gap', () => {
    const table = arranged([], '######.####');
    Object.assign(table.state.mouse, { x: at(1).x + 22, y: at(-3).y });
    table.wait(5, towards(1, 1));
    expect(table.scene.player).toMatchObject({ vx: 0, vy: 5 });
    table.until(() => table.scene.player.x > at(2).x, towards(1, 1));
    expect(Math.abs(table.scene.player.y - at(0, 1).y)).toBeLessThan(23);
  });

  test.each([30, 60])('a mouse that misses an opening by %i is helped into it', (miss) => {
    const table = arranged([], '#####.#####');
    table.state.mouse.y += miss;
    table.wait(70, RIGHT);
    expect(table.scene.player.x).toBeGreaterThan(at(3).x);
  });

  test('end a slide', () => {
    const table = arranged([{ ...hazardAt(++lastId, at(1), 46), kind: 'slick' }], WALL);
    table.until(() => table.state.mouse.slideTicks > 0, RIGHT).wait(12);
    expect(table.scene.player).toMatchObject({ x: at(1).x + 22, vx: 0, slideTicks: 0 });
  });

  test('however it is steered, the mouse is never in one, nor a cat in one or in a pipe', () => {
    const turns = fc.array(fc.tuple(fc.nat(31), fc.integer({ min: 1, max: 60 })), {
      minLength: 40,
      maxLength: 40,
    });
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 20 }), turns, (seed, number, steers) => {
        const run = Object.assign(arriveAt(seed, number), { lives: 99 });
        const signsUnder = ({ x, y }, girth) =>
          [-girth, girth]
            .flatMap((across) =>
              [-girth, girth].map(
                (down) => run.map.walls[SQUARE.cellAt({ x: x + across, y: y + down })],
              ),
            )
            .join('');
        const under = { mouse: '', cats: '' };
        for (const [heading, ticks] of steers) {
          for (let tick = 0; tick < ticks; tick++) {
            night.step(run, steering(heading));
            under.mouse += signsUnder(run.mouse, 19);
            for (const one of run.map.things) if (one.breed) under.cats += signsUnder(one, 0);
          }
        }
        expect([under.mouse.includes('#'), /[#o]/.test(under.cats)]).toEqual([false, false]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('hide the mouse from an ambusher', () => {
    const warnings = (column) => {
      const table = arranged([cat('ambusher', at(3))], column);
      return ofType(table.wait(30, RIGHT), 'warned').length;
    };
    expect([warnings(''), warnings(WALL)]).toEqual([1, 0]);
  });
});

describe('pipes', () => {
  test('let the mouse through, while a follower has to go round', () => {
    const follower = cat('follower', at(-2));
    const table = arranged([follower], PIPED);
    table.wait(3 * STEP + 1, RIGHT);
    let furthest = 0;
    table.until(() => {
      furthest = Math.max(furthest, Math.abs(follower.y - 500));
      return table.status.figures.lives === 2;
    });
    expect(table.scene.player.x).toBeGreaterThanOrEqual(at(3).x);
    expect(furthest).toBeGreaterThan(2.5 * 85);
  });

  test('keep it from a cat and from a light', () => {
    const light = {
      ...hazardAt(++lastId, at(2), 80),
      kind: 'searchlight',
      hub: at(2),
      turn: 0,
      glareTicks: 0,
    };
    const follower = cat('follower', at(-2));
    const table = arranged([follower, light], PIPED);
    Object.assign(table.state.mouse, at(2));
    table.wait(300);
    expect(gap(follower, at(1))).toBeLessThan(1);
    expect(table.status.figures.lives).toBe(3);
  });

  test('each goes through a wall, from open ground to open ground', () => {
    const surroundings = Object.values(LAYOUTS)
      .flat()
      .flatMap((walls) =>
        SQUARE.cells
          .filter((cell) => walls[cell] === 'o')
          .map((cell) => [-1, 1, -11, 11].map((step) => walls[cell + step]).join('')),
      );
    expect(new Set(surroundings)).toEqual(new Set(['##..', '..##']));
  });
});

describe('trails', () => {
  const paid = (events) => ofType(events, 'taken').map(({ points }) => points);

  test('in order, each coin pays 10 more than the last, and the whole adds 400 and three seconds', () => {
    const table = arranged(trail(at(1), at(2), at(3)));
    const events = table.wait(60, RIGHT);
    expect(paid(events)).toEqual([10, 20, 30]);
    expect(table.status).toMatchObject({
      total: 460,
      figures: { secondsLeft: 22 },
      counts: { trails: 1 },
    });
  });

  test('a coin out of turn breaks its own trail, and no other', () => {
    const other = trail(at(0, 3), at(1, 3));
    const table = arranged([...trail(at(3), at(2), at(1)), ...other]);
    const events = table.wait(60, RIGHT);
    expect(paid(events)).toEqual([10, 10, 10]);
    expect([ofType(events, 'trailBroken').length, ofType(events, 'trailEnded').length]).toEqual([
      1, 0,
    ]);
    expect(table.things.map(({ value }) => value)).toEqual([10, 20]);
  });

  test('a corner can be cut', () => {
    const table = arranged(trail(at(0), at(1), at(1, 1)));
    expect(paid(table.wait(30, towards(1, 1)))).toEqual([10, 20, 30]);
  });

  test('a fever draws in no coin out of turn', () => {
    const table = arranged(trail(at(3), at(2), at(1)), '', {
      combo: { ...createCombo(), streak: 30, longest: 30, feverTicks: 100 },
    });
    expect(paid(table.wait(5))).toEqual([]);
  });

  test.each([
    [3, 2, 3],
    [3, 3, 3],
    [2, 2, 2],
  ])('one after %i others on a map takes %i lives to %i', (wholeTrails, lives, after) => {
    const table = arranged(trail(at(1), at(2)), '', { wholeTrails, lives });
    table.wait(40, RIGHT);
    expect(table.status.figures.lives).toBe(after);
  });

  test('the combo waits three seconds for the walk to the next', () => {
    const table = arranged([], '', {
      combo: { ...createCombo(), streak: 5, longest: 5, feverTicks: 0 },
    });
    expect(ofType(table.wait(179), 'comboSlipped')).toEqual([]);
    expect(ofType(table.wait(1), 'comboSlipped')).toHaveLength(1);
  });
});

test('a ruby adds three seconds', () => {
  const table = arranged([createLoot('gem', ++lastId, at(0))]);
  table.wait(1);
  expect(table.status).toMatchObject({ total: 50, figures: { secondsLeft: 23 } });
});

describe('a blast', () => {
  test.each([
    [1, true],
    [2, false],
  ])('in version %i, opens the gate with the coins that it destroys: %s', (rules, opens) => {
    const table = new Table(gameOf('coin-collector', 'night', rules)).untilPhase('playing');
    table.state.map.things = [explosive(at(0)), createLoot('coin', ++lastId, at(1))];
    table.state.gathered = 19;
    table.wait(1);
    expect([table.inView('coin'), table.state.isGateOpen]).toEqual([undefined, opens]);
  });

  test('opens a way through a wall, and breaks a trail that it takes a coin from', () => {
    const table = arranged(
      [explosive(at(3)), ...trail(at(4, 3), at(4, 2), at(4, 1))],
      '###########',
    );
    const [blast] = ofType(table.wait(1), 'blast');
    expect(blast.rubble).toEqual([at(2, -1), at(2), at(2, 1)]);
    expect(table.things.map(({ value }) => value)).toEqual([10, 10]);
    table.wait(60, RIGHT);
    expect(table.scene.player.x).toBeGreaterThan(at(3).x);
  });

  test('always leaves enough coins to open the gate', () => {
    const spared = seeds(60).map((seed) => {
      const { things } = mapOf(seed, 7);
      const isSpared = (coin) =>
        things.every((one) => one.kind !== 'explosive' || gap(one, coin) >= 150);
      return things.filter((thing) => thing.kind === 'coin' && isSpared(thing)).length;
    });
    expect(Math.min(...spared)).toBeGreaterThanOrEqual(20);
  });
});

describe.each(night.info.versions[1].laterStarts)('a start on map %i', (start) => {
  const later = { ...night, ...nightRun(2, start) };
  const bonus = VERSION_2.startBonuses[start];

  function clear(table) {
    const { level } = table.untilPhase('playing').status;
    Object.assign(table.state, { gathered: 20 }).map.things = [];
    Object.assign(table.state.mouse, { x: table.state.map.gate.x, y: 75 });
    return table.until(() => table.status.level > level).status;
  }

  test('has the map that any run meets there, and says what clearing it pays', () => {
    const { state, status, words } = new Table(later);
    expect(state.map).toEqual(mapOf(1, start));
    expect(words(status.banner.lead)).toBe(`Clear it for +${bonus.toLocaleString('en')}`);
  });

  test('pays its bonus once, at the first gate', () => {
    const table = new Table(later);
    expect(clear(table).result).toMatchObject({ score: bonus + 50 * start, tieBreak: [1] });
    expect(clear(table).result.score).toBe(bonus + 50 * start + 50 * (start + 1));
  });

  test('pays nothing if that is never reached', () => {
    expect(new Table(later).untilPhase('over').status.result.score).toBe(0);
  });
});

describe('maps', () => {
  test.each([...seeds(10), 15, 20, 30])(
    'map %i has no overlap, a safe start, and a way through in time',
    (number) => {
      expect(seeds(2).flatMap((seed) => faultsInNightMap(seed, number))).toEqual([]);
    },
  );

  test('the check finds a coin that is walled in', () => {
    const run = arriveAt(1, 1);
    const cell = SQUARE.cellAt(run.map.things.at(-1));
    run.map.walls = `${run.map.walls.slice(0, cell)}#${run.map.walls.slice(cell + 1)}`;
    expect(faultsOnArrival(run)).toEqual(['walled in']);
  });

  test.each(Object.keys(LAYOUTS))(
    'every layout of the %s is dealt, and its mirror image',
    (place) => {
      const numbers = seeds(7).filter((number) => VERSION_2.opening[number - 1].place === place);
      const dealt = new Set(
        numbers.flatMap((number) => seeds(40).map((seed) => mapOf(seed, number).walls)),
      );
      expect(LAYOUTS[place].filter((walls) => !dealt.has(walls))).toEqual([]);
      expect(dealt.size).toBeGreaterThan(LAYOUTS[place].length);
    },
  );

  test('the first has a trail that begins by the way in', () => {
    const nearestHead = (seed) =>
      Math.min(
        ...mapOf(seed, 1)
          .things.filter(({ isDue }) => isDue)
          .map((coin) => gap(coin, at(0, 5))),
      );
    expect(Math.max(...seeds(20).map(nearestHead))).toBeLessThan(200);
  });

  test.each(VERSION_2.opening.map(({ debut }, index) => [debut, index + 1]))(
    'the %s is named before map %i, where it is first met, with the rest asleep',
    (kind, number) => {
      const earlier = seeds(number - 1).flatMap((map) => mapOf(1, map).things);
      expect(earlier.map((thing) => thing.kind)).not.toContain(kind);
      const table = new Table(night);
      enterMap(table.state, mapOf(1, number));
      const { detail } = table.status.banner;
      expect([detail.id.split('.')[1], table.words(detail).length > 0]).toEqual([kind, true]);
      table.untilPhase('playing').wait(3 * 60);
      const awake = table.things.filter(({ role, mood }) => role === 'hazard' && mood !== 'dozing');
      expect(new Set(awake.map((thing) => thing.kind))).toEqual(new Set([kind]));
    },
  );
});

describe('without timing or sight', () => {
  const ways = ({ choices, words }) => choices.map(({ id, about }) => `${id}: ${words(about)}`);

  test('wait-for-me names walls, pipes and whose turn it is', () => {
    const table = arranged(trail(at(1, -2), at(0, -2), at(0, -1), at(0)), PIPED);
    Object.assign(table.state.mouse, at(1));
    expect(ways(table)).toEqual([
      'up: Best way. Next coin of a trail in 2 steps',
      'left: Coin out of turn in 1 step',
      'right: Pipe in 1 step',
      'down: Clear',
    ]);
    Object.assign(table.state.mouse, at(1, 1));
    expect(ways(table)[2]).toBe('right: Wall, wait here');
    expect(table.choices[2].input).toBe(IDLE);
  });

  test('its advice goes round a wall and round a trail, to take that from its head', () => {
    const table = arranged(trail(at(5), at(4), at(3)), WALL);
    while (table.things.length > 0 && table.status.phase === 'playing') {
      const { input = IDLE, ticks = 1 } = table.choices.find(({ isAdvised }) => isAdvised) ?? {};
      table.wait(ticks, input);
    }
    expect(table.status.counts.trails).toBe(1);
  });

  test('so does the lead for the ear', () => {
    const table = arranged(trail(at(5), at(4), at(3)), WALL);
    while (table.things.length > 0 && table.status.phase === 'playing') {
      const [lead, { x, y }] = [night.waypoint(table.state), table.scene.player];
      table.wait(6, towards(lead.x - x, lead.y - y));
    }
    expect(table.status.counts.trails).toBe(1);
  });

  test('by ear it scores far more than a deaf player does', () => {
    const score = (options) => playByEar(night, 1, options).score;
    expect(score()).toBeGreaterThan(Math.max(2000, 5 * score({ isDeaf: true })));
  });
});

describe('the view', () => {
  const MOMENT = { fraction: 0, elapsed: 1 / 60, seconds: 0, showsThings: true };

  test('a fever changes the scenery and the tune, and its end changes them back', () => {
    const table = arranged([createLoot('coin', ++lastId, at(1))], '', {
      combo: { ...createCombo(), streak: 29, longest: 29, feverTicks: 0 },
    });
    const view = night.createView(night.words);
    const look = () => [view.sceneryOf(table.state), view.musicOf(table.state).tune];
    const before = look();
    table.wait(20, RIGHT);
    expect(look().map((part, index) => part === before[index])).toEqual([false, false]);
    table.wait(300, LEFT);
    expect(look()).toEqual(before);
  });

  test('each coin of the longest trail sounds higher than the last', () => {
    const table = arranged(trail(...seeds(9).map((turn) => at(0, 5 - turn))));
    Object.assign(table.state.mouse, at(0, 5));
    const [view, pitches] = [night.createView(night.words), []];
    for (const event of ofType(table.wait(9 * STEP, UP), 'taken'))
      view.react(event, { play: (_, pitch) => pitches.push(pitch) }, blindPainter());
    expect(new Set(pitches).size).toBe(9);
    expect(pitches).toEqual(pitches.toSorted((one, other) => one - other));
  });

  test('the more a thing is worth, the larger its figure', () => {
    const sizes = [
      { type: 'taken', kind: 'coin', points: 10, streak: 1 },
      { type: 'taken', kind: 'coin', points: 320, streak: 1 },
      { type: 'taken', kind: 'gem', points: 200, streak: 1 },
      { type: 'catRouted', points: 400 },
    ].map((event) => {
      const view = night.createView(night.words);
      let size;
      const write = (text, lettering) => text === `+${event.points}` && (size = lettering.size);
      const painter = blindPainter({ field: night.field, write });
      view.react({ ...event, at: at(0) }, { play() {} }, painter);
      view.draw(arranged([]).state, MOMENT, painter);
      return size;
    });
    expect(sizes.slice(1).map((size, index) => size > sizes[index])).toEqual([true, true, true]);
  });

  test('the score leads three readouts', () => {
    const { readouts } = new Table(night).status;
    expect(readouts.map(({ id, isMain = false }) => [id, isMain])).toEqual([
      ['score', true],
      ['time', false],
      ['lives', false],
    ]);
  });
});
