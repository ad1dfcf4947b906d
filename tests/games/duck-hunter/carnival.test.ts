import { describe, expect, test } from 'vitest';
import { distance } from '../../../src/core/geometry';
import { IDLE } from '../../../src/core/input';
import { RELOAD } from '../../../src/games/duck-hunter/rules/carnival/rules';
import { REED_BEDS } from '../../../src/games/duck-hunter/rules/carnival/tuning';
import { VERSION_1 } from '../../../src/games/duck-hunter/rules/carnival/versions';
import { rig } from '../../runtime/rig';
import { gameOf, seeds } from '../../support/games';
import { Table } from '../../support/table';
import { rewards, shootAt, shootWater, showingIn, stage, types, untilKeyMoment } from './gallery';

// Version 1, and all that version 2 shares with it. `carnivalV2.test.ts` has the rest.
const carnival = gameOf('duck-hunter', 'carnival', 1);
const RELOAD_TICKS = VERSION_1.reloadTicks.empty;
const showing = showingIn(carnival);
const decoy = (table) => table.until(() => table.inView('decoy')).inView('decoy');

describe('patterns', () => {
  test.each([
    ['crossing', 1, 2, 40],
    ['vee', 1, 3, 150],
    ['vee', 6, 5, 1000],
    ['arc', 1, 3, 60],
    ['balloon', 3, 4, 170],
  ])(
    'the %s of wave %i comes apart, and then gives %i to one shot',
    (pattern, wave, count, points) => {
      for (const seed of seeds(10)) {
        const table = showing(pattern, { wave, seed });
        expect(table.things[0].inLine).toBe(1);
        untilKeyMoment(table).take(table.things[0]);
        expect([
          table.status.score,
          table.things.length,
          table.state.combo.streak,
          table.scene.shots,
        ]).toEqual([points, 0, count, 5]);
      }
    },
  );

  test('a balloon that is popped early takes only itself, and lifts no more', () => {
    const table = showing('balloon', { wave: 3 });
    table.take(table.things[0]);
    expect(types(table.wait(30))).toContain('waveCleared');
    expect(table.status).toMatchObject({ score: 10 + 150, figures: { lives: 5 } });
  });

  test('three ducks and a decoy look out of the four reed beds, and go back', () => {
    const table = showing('popUp');
    table.until(() => table.things.length === 4);
    expect(table.things.map(({ x }) => x).toSorted()).toEqual(REED_BEDS);
    expect(rewards(table)).toHaveLength(3);
    const [first] = table.things;
    table.until(() => !table.things.includes(first));
    expect(first.y).toBeGreaterThan(900);
  });

  test('the snake winds, has a decoy inside it, and never lines up', () => {
    const table = showing('snake');
    const [head] = table.things;
    const heights = [];
    table.until(() => {
      expect(table.things.filter(({ inLine }) => inLine > 1)).toEqual([]);
      return heights.push(head.y) > 0 && head.clock === 90;
    });
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(180);
    expect(table.things.map(({ role }) => role).join()).toMatch(/^reward.*hazard.*reward$/);
  });

  test('a diver hovers, and is worth triple once it dives', () => {
    const table = untilKeyMoment(showing('diver'));
    const [diver] = table.things;
    expect([diver.value, Math.round(diver.vy)]).toEqual([25, 0]);
    table.wait(90);
    expect(diver.value).toBe(75);
    expect(diver.vy).toBeGreaterThan(4);
  });

  test('an escort’s three decoys drift away from a duck worth four times as much', () => {
    const table = showing('escort');
    const duck = table.next('medium');
    const room = () =>
      Math.min(
        ...table.things.filter((other) => other !== duck).map((other) => distance(duck, other)),
      );
    const early = room();
    table.until(() => duck.clock === 60);
    expect([duck.value, table.things.length]).toEqual([100, 4]);
    expect(room()).toBeGreaterThan(early + 40);
  });

  test('a golden duck is announced before it shows, is quick, and costs nothing to let go', () => {
    const table = new Table(carnival);
    stage(table.state, 2, 'golden');
    expect(table.wait(40)).toMatchObject([{ type: 'launched', pattern: 'golden' }]);
    expect(table.things).toEqual([]);
    expect(table.next('golden').value).toBe(250);
    table.wait(140);
    expect([table.things, table.status.figures.lives]).toEqual([[], 5]);
  });

  test('each is named, and has the sky to itself, before it is mixed with others', () => {
    const table = new Table(carnival);
    const met = new Set();
    let isAlone = false;
    while (table.status.level < 5) {
      table.state.lives = 5;
      const launch = table.step(IDLE).find(({ type }) => type === 'launched');
      if (!launch) continue;
      const isNew = !met.has(launch.pattern);
      expect(launch.isNew && Boolean(launch.say)).toBe(isNew);
      expect(isNew || isAlone ? rewards(table) : []).toEqual([]);
      isAlone = isNew;
      met.add(launch.pattern);
    }
    expect(met.size).toBe(9);
  });
});

describe('the gun', () => {
  test('holds six, then reloads by itself, and a press meanwhile costs nothing', () => {
    const table = showing('vee');
    const left = seeds(6).map(() => shootWater(table)[0].shotsLeft);
    expect(left).toEqual([5, 4, 3, 2, 1, 0]);
    table.state.combo.streak = 7;
    expect(types(table.take(table.things[0]))).toEqual(['dryShot']);
    table.wait(RELOAD_TICKS - 3);
    expect(table.scene.shots).toBe(0);
    expect(types(table.wait(1))).toEqual(['reloaded']);
    expect([table.scene.shots, table.state.combo.streak, table.state.shotsFired]).toEqual([
      6, 7, 6,
    ]);
  });

  test('reloads early when asked, unless it is full or already reloading', () => {
    const table = showing('vee');
    expect(table.step(RELOAD)).toEqual([]);
    shootWater(table);
    expect(types(table.wait(RELOAD_TICKS, RELOAD))).toEqual(['reloading', 'reloaded']);
  });

  test('a decoy empties it, costs 50 and ends the combo', () => {
    const table = showing('popUp');
    Object.assign(table.state, { score: 80 }).combo.streak = 12;
    expect(types(table.take(decoy(table)))).toContain('reloading');
    expect(table.status).toMatchObject({ score: 30, figures: { multiplier: 1, lives: 5 } });
  });

  test.each([
    [22, 'taken'],
    [30, 'emptyShot'],
  ])('a shot %i from a duck’s edge: %s', (gap, outcome) => {
    const table = untilKeyMoment(showing('diver'));
    const { x, y, radius } = table.things[0];
    expect(types(shootAt(table, { x, y: y + radius + gap }))).toEqual(['fired', outcome]);
  });

  test('untimed play can reload too, and then stops again for the same target', () => {
    const table = showing('diver');
    shootWater(table);
    const { choices } = table.until(() => table.choices.length > 0);
    const { offered } = table.state;
    expect(choices.map(({ id }) => id)).toEqual(['take', 'skip', 'reload']);
    table.step(choices[2].input);
    table.until(() => table.choices.length > 0);
    expect([table.state.offered, table.scene.shots]).toEqual([offered, 6]);
  });
});

describe('lives and waves', () => {
  test('an escape costs a life and a step of the combo, but a flock that leaves together only one', () => {
    const table = showing('arc');
    table.state.combo.streak = 12;
    expect(types(table.wait(365)).filter((type) => type === 'escaped')).toHaveLength(3);
    expect(table.status).toMatchObject({ figures: { lives: 4, multiplier: 2 } });
  });

  test('the fifth life ends the run', () => {
    const table = new Table(carnival).untilPhase('over');
    expect(table.status).toMatchObject({
      figures: { lives: 0 },
      ending: { id: 'flown' },
      result: { outcome: 'lost' },
    });
  });

  test.each([
    ['clean', () => {}, 90],
    ['wasteful', shootWater, 40],
  ])('a %s wave is saved as it ends, and the next has a full gun', (_, waste, score) => {
    const table = showing('crossing');
    waste(table);
    untilKeyMoment(table).take(table.things[0]);
    expect(table.status.result).toBeUndefined();
    expect(table.untilPhase('between').status).toMatchObject({
      level: 2,
      result: { score, outcome: 'unfinished' },
    });
    expect(table.scene.shots).toBe(6);
  });

  test('a fever clears the decoys, throws up ducks, and costs neither shots nor lives', () => {
    const table = showing('escort');
    table.state.combo.streak = 29;
    table.take(table.next('medium'));
    expect(table.things).toEqual([]);
    seeds(10).forEach(() => shootWater(table));
    table.wait(200);
    expect(table.scene.shots).toBe(6);
    expect(rewards(table).length).toBeGreaterThan(8);
    expect(table.untilPhase('between').status).toMatchObject({
      figures: { lives: 5, multiplier: 4 },
    });
  });
});

describe.each([
  [5, 'airship', 12],
  [10, 'kraken', 16],
  [15, 'airship', 20],
])('wave %i, the %s', (wave, design, health) => {
  test(`falls after ${health} weak points, and gives back a life`, () => {
    const table = showing(undefined, { wave });
    table.state.lives = 2;
    table.takeAll(['weakPoint']);
    expect(table.status).toMatchObject({
      phase: 'between',
      level: wave + 1,
      figures: { lives: 3 },
    });
    expect(table.state.combo.streak).toBe(health);
    expect(table.words(table.status.banner.lead)).toContain((100 * wave).toLocaleString('en'));
  });

  test('takes a life for weak points that shut unhit, and has an ending of its own', () => {
    const table = showing(undefined, { wave }).untilPhase('over');
    expect(table.status.ending.id).toBe(design);
    expect(table.cause).toContain(`${health} weak points`);
  });
});

test('the kraken’s weak points cross in pairs, and the airship’s hide a decoy', () => {
  expect(untilKeyMoment(showing(undefined, { wave: 10 })).things[0].inLine).toBe(2);
  expect(showing(undefined, { wave: 5 }).things.map(({ kind }) => kind)).toContain('decoy');
});

describe('live play', () => {
  test.each([
    ['crossing', 2],
    ['vee', 3],
    ['arc', 3],
  ])(
    'by keys, a lock on one of the %s takes all %i, a reaction after they line up',
    (pattern, count) => {
      const { run, router, heard, until, frames, things } = rig(carnival);
      stage(run.simulation.state, 1, pattern);
      const { guide, overlay } = run.schemes.controls;
      const duck = until(() => things().find(({ clock }) => clock > -100));
      until(() => {
        router.push(
          Math.sign(duck.x - overlay.crosshair.x),
          Math.sign(duck.y - overlay.crosshair.y),
          'keyboard',
        );
        return guide.ready();
      });
      router.push(0, 0, 'keyboard');
      until(() => heard.events.some((event) => event.type === 'linedUp' && event.count === count));
      frames(18);
      router.press('keyboard');
      frames(1);
      expect(heard.events.find(({ type }) => type === 'taken').line).toHaveLength(count);
    },
  );

  test('the second action reloads once, is dropped in a pause, and is in the replay', () => {
    const { run, router, heard, until, frames, click } = rig(carnival);
    click({ x: 5, y: 995 });
    frames(1);
    run.pause();
    router.secondAction();
    run.resume();
    frames(120);
    expect(run.simulation.scene.shots).toBe(5);
    router.secondAction();
    frames(RELOAD_TICKS);
    expect(run.simulation.scene.shots).toBe(6);
    until(() => run.phase === 'over');
    expect(heard.results.at(-1).recording.moves.map(({ type }) => type)).toEqual([
      'press',
      'answer',
    ]);
  });
});
