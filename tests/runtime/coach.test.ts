import { expect, test } from 'vitest';
import { distance } from '../../src/core/geometry';
import { IDLE } from '../../src/core/input';
import { Coach } from '../../src/runtime/live/coach';
import { coinDrop, collector, gameOf, hunter, seeds } from '../support/games';
import { microgames, roundOf } from '../support/microgames';
import { rig } from './rig';

/** A live run with a coach, and what that draws on a frame. */
function lesson(game, spec, steeringPlace = null) {
  const table = rig(game, spec);
  const coach = new Coach(game.playerPicture);
  table.run.coach = coach;
  function drawn(device = 'touch', seconds = 0.5) {
    const pictures = [];
    const note = ({ url }, x, y) => pictures.push({ name: /([\w-]+)\.svg/.exec(url)?.[1], x, y });
    const painter = {
      field: game.field,
      steeringPlace,
      draw: (sprite, _, x, y) => note(sprite, x, y),
      pose: note,
      context: { setTransform() {}, resetTransform() {} },
      clipToField() {},
      unclip() {},
    };
    const moment = { device, fraction: 0, seconds };
    if (table.run.phase === 'waiting') table.run.drawMarkers(moment, painter);
    else coach.draw(table.run.simulation, table.run.schemes, moment, painter);
    return pictures;
  }
  const named = (name, device, seconds) =>
    drawn(device, seconds).filter((picture) => picture.name === name);
  return { ...table, named };
}

test('a hand shows the first coins on the device in use, and goes after three', () => {
  const { until, things, named, click, frame } = lesson(coinDrop);
  for (let taken = 0; taken < 3; taken++) {
    const coin = until(() => things().findLast(({ kind }) => kind === 'us' || kind === 'roman'));
    expect(
      [named('finger'), named('mouse', 'mouse'), named('space-bar', 'keyboard')].map(
        ({ length }) => length,
      ),
    ).toEqual([1, 1, 1]);
    click(coin);
    frame();
  }
  until(() => things().some(({ role }) => role === 'reward'));
  expect(named('finger')).toEqual([]);
});

test('the hand lets a coin go before it would follow it off the field', () => {
  const { until, things, named, frame, status } = lesson(coinDrop);
  until(() => things().length > 0);
  const heights = [];
  for (; status().phase === 'playing'; frame()) heights.push(...named('finger').map(({ y }) => y));
  expect(heights.length).toBeGreaterThan(100);
  expect(Math.max(...heights)).toBeLessThan(coinDrop.field.height - 70);
});

test('the hand meets a duck that is still by the edge, and stays on the field', () => {
  const { until, things, named, router } = lesson(hunter);
  router.press('keyboard');
  const duck = until(() => things().find(({ role }) => role === 'reward'));
  things().splice(0, Infinity, { ...duck, x: 1000 - duck.radius, y: 500 });
  expect(named('finger').map(({ x }) => x <= 915)).toEqual([true]);
});

test('the hand lets a duck go while a decoy crosses it', () => {
  const { until, things, named, router } = lesson(hunter);
  router.press('keyboard');
  const duck = until(() => things().find(({ role, x }) => role === 'reward' && x > 200 && x < 800));
  expect(named('finger')).toHaveLength(1);
  const { x, y, radius } = duck;
  things().splice(0, Infinity, duck, { ...duck, id: -1, role: 'hazard', x: x + radius, y });
  expect(named('finger')).toEqual([]);
});

test('the first maple leaves are crossed out, and the run is none the wiser', () => {
  const [taught, plain] = [lesson(coinDrop), rig(coinDrop)];
  const leaf = taught.until(() => taught.things().find(({ kind }) => kind === 'canadian'));
  const [cross] = taught.named('forbidden');
  expect(Math.hypot(cross.x - leaf.x, cross.y - leaf.y)).toBeLessThan(leaf.radius);
  plain.frames(taught.run.simulation.tick);
  expect(JSON.stringify(taught.run.simulation.state)).toBe(
    JSON.stringify(plain.run.simulation.state),
  );
});

test('no maple leaf of the first level goes without its cross', () => {
  const { until, things, named, click, frame, status } = lesson(coinDrop);
  until(() => things().length > 0);
  const crossed = new Set();
  const seen = new Set();
  for (; status().phase === 'playing'; frame()) {
    const crosses = named('forbidden');
    for (const leaf of things().filter(({ role }) => role === 'hazard')) {
      seen.add(leaf.id);
      if (crosses.some((cross) => distance(cross, leaf) < leaf.radius)) crossed.add(leaf.id);
    }
    const coin = things().find(({ role, y }) => role === 'reward' && y > 100);
    if (coin) click(coin);
  }
  expect(seen.size).toBeGreaterThan(5);
  expect(crossed).toEqual(seen);
});

test('on the bottom row, the finger drags beside the mouse and never over it', () => {
  const { run, things, named } = lesson(collector);
  const { state } = run.simulation;
  const coin = things().find(({ kind }) => kind === 'coin');
  state.things = [coin];
  const gaps = [60, 500, 940].flatMap((x) =>
    [60, 400, 600, 940].flatMap((goal) => {
      Object.assign(state.player, { x, y: 940 });
      Object.assign(coin, { x: goal, y: 850 });
      run.simulation.step(IDLE);
      return [0, 0.5, 0.8, 1.4].map((seconds) =>
        Math.abs(named('finger', 'touch', seconds)[0].x - x),
      );
    }),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(110);
});

test('on a map, a finger drags the mouse’s likeness along and every hazard is crossed out', () => {
  const { things, named, run } = lesson(collector);
  const away = (name, seconds) =>
    distance(named(name, 'touch', seconds)[0], run.simulation.scene.player);
  const early = [0, 0.25, 0.3, 0.35].flatMap((seconds) => named('hero-down-0', 'touch', seconds));
  expect(early, 'a likeness on top of the mouse').toEqual([]);
  expect(away('hero-down-0', 1.4)).toBeGreaterThan(80);
  const [[finger], [mouse]] = ['finger', 'hero-down-0'].map((name) => named(name, 'touch', 1.4));
  // Beside it, and not over it.
  expect(distance(finger, mouse)).toBeGreaterThan(100);
  expect(distance(finger, mouse)).toBeLessThan(130);
  expect(named('forbidden')).toHaveLength(things().filter(({ role }) => role === 'hazard').length);
});

test('no cross is drawn where it would lie on a reward', () => {
  const { run, things, named } = lesson(collector);
  const [coin, hazard] = ['reward', 'hazard'].map((role) =>
    things().find((thing) => thing.role === role),
  );
  run.simulation.state.things = [coin, hazard];
  run.simulation.step(IDLE);
  expect(named('forbidden')).toHaveLength(1);
  Object.assign(coin, { x: hazard.x + 10, y: hazard.y + 10 });
  run.simulation.step(IDLE);
  expect(named('forbidden')).toEqual([]);
});

test('neither the likeness nor the finger hides the coin or the way to it', () => {
  const { run, things, named } = lesson(collector);
  const coin = things().find(({ kind }) => kind === 'coin');
  run.simulation.state.things = [coin];
  Object.assign(run.simulation.state.player, { x: 500, y: 500 });
  Object.assign(coin, { x: 500, y: 260 });
  run.simulation.step(IDLE);
  const [[finger], [mouse]] = ['finger', 'hero-down-0'].map((name) => named(name, 'touch', 1.4));
  expect(distance(mouse, coin)).toBeGreaterThan(2 * coin.radius);
  expect(Math.abs(finger.x - 500)).toBeGreaterThan(50);
});

test('the first round of a control waits two seconds for a hand, and later ones do not', () => {
  const { run, until, status, frame } = rig(gameOf('prime-time', 'daily'));
  run.coach = new Coach();
  const [met, waits] = [new Set(), []];
  // There are four controls, so one of five rounds must repeat one.
  while (status().level < 5) {
    until(() => status().phase === 'playing');
    const { tick } = run.simulation;
    let frames = 0;
    for (; status().phase === 'playing'; frames++) frame();
    const isTaught = !status().lesson.isHandsOff && !met.has(status().scheme);
    waits.push([frames - (run.simulation.tick - tick), isTaught ? 120 : 0]);
    if (isTaught) met.add(status().scheme);
  }
  expect(waits.map(([waited]) => waited)).toEqual(waits.map(([, wanted]) => wanted));
  expect(waits.flat()).toContain(0);
});

test('a hand ends that wait at once', () => {
  const { run, router, until, named, frames } = lesson(gameOf('prime-time', 'classic'));
  until(() => named('finger').length > 0);
  const { tick } = run.simulation;
  frames(30);
  router.push(1, 0, 'keyboard');
  router.press('keyboard');
  frames(1);
  expect(run.simulation.tick).toBe(tick + 1);
});

test('a finger drags in a steering round until the player does', () => {
  const { router, until, status, frames, named } = lesson(gameOf('prime-time', 'classic'));
  until(() => status().phase === 'playing' && status().scheme === 'steering');
  frames(130);
  expect(named('finger')).toHaveLength(1);
  router.push(1, 0, 'keyboard');
  frames(1);
  expect(named('finger')).toEqual([]);
});

test.each(microgames.filter(({ scheme }) => scheme === 'picking'))(
  'in $id a finger points at a right answer until the player picks',
  (microgame) => {
    const { router, until, status, frames, named, things } = lesson(roundOf(microgame, 1));
    until(() => status().phase === 'playing' && things().some(({ role }) => role === 'reward'));
    frames(5);
    const { x, y, radius } = things().find(({ value }) => value > 0);
    expect(named('mark')).toMatchObject([{ x, y }]);
    expect(Math.abs(named('finger')[0].x - x)).toBeLessThan(radius);
    router.press('keyboard');
    frames(1);
    expect(named('finger')).toEqual([]);
  },
);

test('no hand teaches a press in the round that a press loses, and it does not wait for one', () => {
  const resist = microgames.find(({ id }) => id === 'resist');
  const { run, until, status, frames, named } = lesson(roundOf(resist, 1));
  until(() => status().phase === 'playing');
  const { tick } = run.simulation;
  frames(5);
  expect([run.simulation.tick - tick, named('finger')]).toEqual([5, []]);
});

test('the dragging finger stays on the field, wherever the way leads', () => {
  const { run, things, named } = lesson(collector);
  const { player } = run.simulation.state;
  const coin = things().find(({ kind }) => kind === 'coin');
  run.simulation.state.things = [coin];
  const edges = [40, 500, 960].flatMap((x) => [40, 500, 960].map((y) => ({ x, y })));
  const places = edges.flatMap((from) =>
    edges.flatMap((to) => {
      Object.assign(player, from);
      Object.assign(coin, to);
      run.simulation.step(IDLE);
      return [0, 1.4].flatMap((seconds) => named('finger', 'touch', seconds));
    }),
  );
  const HALF_A_HAND = 85;
  expect(places.length).toBeGreaterThan(100);
  expect(
    places.filter(
      ({ x, y }) => Math.min(x, y) < HALF_A_HAND || Math.max(x, y) > 1000 - HALF_A_HAND,
    ),
  ).toEqual([]);
});

test('on a map, the finger goes while the player steers', () => {
  const { router, until, status, frames, named } = lesson(collector);
  until(() => status().phase === 'playing');
  expect(named('finger')).toHaveLength(1);
  router.push(1, 0, 'keyboard');
  frames(3);
  expect(named('finger')).toEqual([]);
});

test('a hand shows the press that a waiting run needs', () => {
  const { named, run } = lesson(hunter, { startsAtOnce: false });
  expect(run.phase).toBe('waiting');
  expect([named('finger').length, named('space-bar', 'keyboard').length]).toEqual([1, 1]);
});

test('Night Run’s first drag is marked from the mouse, with the hand on clear ground', () => {
  const { run, until, status, things, named } = lesson(gameOf('coin-collector', 'night'));
  until(() => status().phase === 'playing');
  const [finger] = named('finger', 'touch', 0);
  expect(distance(named('chevron', 'touch', 0)[0], run.simulation.scene.player)).toBeLessThan(90);
  expect(things().filter((thing) => distance(thing, finger) < 85)).toEqual([]);
});

test('in Shelter! the first drag stops short of the duck, which is not what is steered', () => {
  const shelter = microgames.find(({ id }) => id === 'shelter');
  const { until, status, frames, things, named } = lesson(roundOf(shelter, 1));
  until(() => status().phase === 'playing');
  frames(5);
  const [duck] = things();
  expect(Math.abs(named('finger', 'touch', 1.4)[0].x - duck.x)).toBeGreaterThan(100);
});

test.each(microgames.filter(({ scheme, isHandsOff }) => scheme === 'button' && !isHandsOff))(
  'in $id whoever presses as the hand does wins, and the round waits for that',
  (microgame) => {
    const outcomes = seeds(5).map((seed) => {
      const game = roundOf(microgame, 1);
      const table = lesson(game, { setup: game.setupFor(seed) });
      const { until, named, frames, router, status, things } = table;
      until(() => named('finger').length > 0);
      frames(60);
      const isRight = things().some(({ value }) => value > 0);
      router.press('keyboard');
      frames(30);
      return [isRight, status().rounds.marks.includes('lost')];
    });
    expect(outcomes).toEqual(seeds(5).map(() => [true, false]));
  },
);

test.each([
  ['sneak', ({ things }) => things.some(({ role }) => role === 'hazard')],
  ['cross', (_, { choices }) => choices.find(({ isAdvised }) => isAdvised)?.id === 'wait'],
])('in %s no hand drags while the right move is to wait', (id, mustWait) => {
  const microgame = microgames.find((one) => one.id === id);
  const { run, until, status, frame, named } = lesson(roundOf(microgame, 3));
  const seen = new Set();
  for (until(() => status().phase === 'playing'), frame(); status().phase === 'playing'; frame())
    seen.add(`${mustWait(run.simulation.scene, run.simulation)} ${named('finger').length}`);
  expect([...seen]).toEqual(expect.arrayContaining(['true 0', 'false 1']));
  expect(seen).not.toContain('true 1');
});

/** The hazards under a picture of a hand or of keys, by the size of what is drawn in it. */
function coveredBy({ named, things }, device, seconds) {
  const [name, halfWidth, halfHeight] =
    device === 'touch' ? ['finger', 60, 75] : ['arrow-keys', 105, 72];
  const pictures = named(name, device, seconds);
  const covered = things().filter(({ role, x, y, radius }) =>
    pictures.some((picture) => {
      const across = Math.max(0, Math.abs(x - picture.x) - halfWidth);
      const down = Math.max(0, Math.abs(y - picture.y) - halfHeight);
      return role === 'hazard' && Math.hypot(across, down) < radius;
    }),
  );
  return { isShown: pictures.length > 0, covered: covered.map(({ kind }) => kind) };
}

test.each([
  ...['easy', 'medium', 'hard', 'night'].map((mode) => gameOf('coin-collector', mode)),
  ...microgames
    .filter(({ id }) => ['cross', 'dodge', 'herd', 'raid'].includes(id))
    .map((microgame) => ({ ...roundOf(microgame, 2), name: microgame.id })),
])('in $name neither the hand nor the keys cover a hazard', (game) => {
  const sights = seeds(20).flatMap((seed) => {
    const table = lesson(game, { setup: game.setupFor(seed) });
    table.until(() => table.status().phase === 'playing' && table.named('finger').length > 0);
    return ['touch', 'keyboard'].flatMap((device) =>
      [0, 0.5, 0.8, 1.4].map((seconds) => coveredBy(table, device, seconds)),
    );
  });
  expect(sights.flatMap(({ covered }) => covered)).toEqual([]);
  expect(sights.filter(({ isShown }) => !isShown)).toEqual([]);
});

test('the hand that points at a coin covers no maple leaf', () => {
  const covered = seeds(5).flatMap((seed) => {
    const table = lesson(coinDrop, { setup: coinDrop.setupFor(seed) });
    table.until(() => table.things().length > 0);
    const kinds = [];
    for (; table.status().phase === 'playing'; table.frame())
      kinds.push(...coveredBy(table, 'touch', 0).covered);
    return kinds;
  });
  expect(covered).toEqual([]);
});

test('where there is a place to steer, the hand is on its stick and leans the way of the chevrons', () => {
  const place = { x: 0, y: 1020, width: 1000, height: 500 };
  const { run, named, frame, status } = lesson(collector, undefined, place);
  while (status().phase !== 'playing') frame();
  const [[well], [ball], [finger], [chevron]] = [
    'stick-well',
    'stick-ball',
    'finger',
    'chevron',
  ].map((name) => named(name, 'touch', 1.4));
  const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);
  expect(well).toMatchObject({ x: 500, y: 1270 });
  expect(bearing(well, ball)).toBeCloseTo(bearing(run.simulation.scene.player, chevron));
  expect(distance(finger, ball)).toBeLessThan(70);
});
