import { describe, expect, test } from 'vitest';
import { distance } from '../../../src/core/geometry';
import { IDLE } from '../../../src/core/input';
import { RELOAD } from '../../../src/games/duck-hunter/rules/carnival/rules';
import { playByEar } from '../../balance/listeningBot';
import { inOrderOfArrival } from '../../balance/modes/carnival';
import { play } from '../../balance/runs';
import { gameOf, seeds } from '../../support/games';
import { Table } from '../../support/table';
import { rewards, shootAt, shootWater, showingIn, stage, types, untilKeyMoment } from './gallery';

const carnival = gameOf('duck-hunter', 'carnival', 2);
const showing = showingIn(carnival);
const takeLine = (table) =>
  untilKeyMoment(table)
    .take(rewards(table)[0])
    .find(({ type }) => type === 'taken');

function spendGold(table) {
  shootWater(table);
  return table;
}

/** Follows the advice of untimed play, or with `isIdle` lets everything go. */
function playWave(table, isIdle = false) {
  table.untilPhase('playing');
  while (table.status.phase === 'playing')
    table.step((!isIdle && table.choices.find(({ isAdvised }) => isAdvised)?.input) || IDLE);
  return table;
}

describe('a line', () => {
  test.each([
    ['crossing', 1, 2, 20 * 2],
    ['vee', 1, 3, 75 * 3],
    ['needle', 3, 3, 75 * 3],
    ['whirl', 2, 4, 100 * 4],
    // The fifth in a row doubles the combo.
    ['vee', 7, 5, 125 * 5 * 2],
  ])(
    'of the %s in wave %i pays its %i ducks times their number',
    (pattern, wave, count, points) => {
      for (const seed of seeds(10)) {
        const table = showing(pattern, { wave, seed });
        expect(table.things[0].inLine).toBe(1);
        expect(takeLine(spendGold(table))).toMatchObject({ points, line: { length: count } });
      }
    },
  );

  test('of more than five pays five times', () => {
    const table = untilKeyMoment(spendGold(showing('crossing')));
    table.state.flying = seeds(7).map((id) => ({ ...table.things[0], id }));
    expect(table.take(table.things[0]).at(-1)).toMatchObject({ points: 70 * 5 * 2 });
  });

  test('is shown and heard before it forms, until only one of it is left', () => {
    const table = showing('crossing');
    const [duck] = table.things;
    expect(types(table.wait(duck.meetsIn - 60))).toEqual(['lineAhead']);
    expect(duck.meetsIn).toBe(60);
    table.take(table.things[1]);
    expect(duck.meetsIn).toBeUndefined();
  });

  test('of the needle forms between two decoys, which leave room for it', () => {
    const table = untilKeyMoment(showing('needle', { wave: 4 }));
    const [duck] = rewards(table);
    const jaws = table.things.filter(({ role }) => role === 'hazard');
    expect(
      jaws
        .map((jaw) => [Math.sign(jaw.y - duck.y), distance(jaw, duck) > jaw.radius + duck.radius])
        .toSorted(),
    ).toEqual([
      [-1, true],
      [1, true],
    ]);
  });
});

describe('the gold cork', () => {
  test('is the first of a full gun, and triples a line', () => {
    const table = showing('vee');
    expect(takeLine(table)).toMatchObject({ points: 225 * 3, isGold: true });
    expect(table.status.counts.goldLines).toBe(1);
  });

  test('adds nothing to one duck, and is spent on it', () => {
    const table = showing('vee');
    table.until(() => table.things.length === 3);
    expect(table.take(table.next('medium')).at(-1)).toMatchObject({ points: 25, isGold: false });
    expect(takeLine(table).points).toBe(50 * 2);
  });

  test.each([
    ['early', 1, 30],
    ['empty', 6, 60],
  ])('comes back with a reload: %s, after %i shots, in %i ticks', (_, shots, ticks) => {
    const table = showing('vee');
    seeds(shots).forEach(() => shootWater(table));
    if (shots < 6) table.step(RELOAD);
    expect(types(table.wait(ticks - 2))).not.toContain('reloaded');
    expect(types(table.wait(1))).toContain('reloaded');
    expect(takeLine(table).points).toBe(675);
  });

  test('is every cork in a fever, which throws up lines of three', () => {
    const table = showing('diver');
    table.state.combo.streak = 29;
    table.take(table.until(() => table.things[0].y > 50).things[0]);
    const paid = seeds(2).map(() => {
      const due = () => table.things.find(({ meetsIn }) => meetsIn === 0);
      return table
        .until(due)
        .take(due())
        .find(({ type }) => type === 'taken');
    });
    expect(paid).toMatchObject([{ points: 30 * 3 * 3 * 4 }, { isGold: true }]);
  });

  test('can be loaded in untimed play, which stops just in time for it', () => {
    const table = spendGold(showing('vee'));
    const nextChoices = () => table.until(() => table.choices.length > 0).choices;
    expect(nextChoices().map(({ id }) => id)).toEqual(['reload', 'skip']);
    table.step(table.choices[0].input);
    const [take] = nextChoices();
    expect(table.words(take.about)).toBe('3 in line, 675 points. Gold cork loaded');
    table.step(take.input);
    expect(table.status.score).toBe(675);
  });
});

test.each([
  [46, 'taken'],
  [54, 'emptyShot'],
])('a shot %i from a duck’s edge: %s', (gap, outcome) => {
  const table = untilKeyMoment(showing('diver'));
  const { x, y, radius } = table.things[0];
  expect(types(shootAt(table, { x, y: y + radius + gap }))).toEqual(['fired', outcome]);
});

test('after a lost life, escapes are free for three seconds, and the next formation waits two', () => {
  const table = untilKeyMoment(showing('diver'));
  const [diver] = table.things;
  table.until(() => diver.escapesAt - diver.clock === 1);
  table.state.wave.programme = [{ pattern: 'vee', isNew: false }];
  table.state.ticksToLaunch = 10;
  table.step(IDLE);
  expect(table.state).toMatchObject({ lives: 4, graceTicks: 180, ticksToLaunch: 129 });
});

test('each pattern is named and met alone, and the first are mixed within 20 s', () => {
  const table = new Table(carnival);
  const met = new Set();
  let mixedAt;
  while (table.status.level < 5) {
    table.state.lives = 5;
    const advised = table.choices.find(({ isAdvised }) => isAdvised);
    const launch = table.step(advised?.input ?? IDLE).find(({ type }) => type === 'launched');
    if (!launch) continue;
    expect(launch.isNew).toBe(!met.has(launch.pattern));
    expect(launch.isNew ? rewards(table) : []).toEqual([]);
    if (rewards(table).length > 0) mixedAt ??= table.tick;
    met.add(launch.pattern);
  }
  expect(met.size).toBe(11);
  expect(mixedAt).toBeLessThan(20 * 60);
});

test('a clean wave pays 200 times its number, and a boss 500', () => {
  const bonusOf = (wave) => {
    const table = new Table(carnival);
    stage(table.state, wave);
    return playWave(table).state.bonus;
  };
  expect([bonusOf(1), bonusOf(5)]).toEqual([
    { id: 'clean', points: 200 },
    { id: 'boss', points: 2500 },
  ]);
});

test('the result says what lines paid, and how many had a gold cork', () => {
  const table = showing('vee');
  takeLine(table);
  const { facts } = table.untilPhase('over').status.ending;
  expect(facts.map(({ id, value }) => `${id} ${table.words(value)}`)).toEqual([
    'accuracy 100%',
    'linePoints 675',
    'goldLines 1',
  ]);
});

describe.each([
  [6, 18_000],
  [11, 32_000],
])('a start at wave %i', (start, bonus) => {
  const open = async () =>
    new Table({ ...carnival, ...(await carnival.info.versions[1].load({ start })) });

  test('says what it will pay, and pays nothing to a run that clears no wave', async () => {
    const table = await open();
    expect(table.words(table.status.banner.detail)).toBe(
      `${start - 1} waves pay +${bonus.toLocaleString('en')} each`,
    );
    table.state.lives = 1;
    expect(playWave(table, true).status).toMatchObject({
      phase: 'over',
      level: start,
      result: { score: 0 },
      rounds: { marks: ['lost'] },
    });
  });

  test(`pays ${bonus} for each wave cleared, until those skipped are made up for`, async () => {
    const table = await open();
    const paid = seeds(start).map(() => {
      table.state.lives = 99;
      return playWave(table).state.bonus?.points >= bonus;
    });
    expect(paid).toEqual([...seeds(start - 1).map(() => true), false]);
  });
});

test('a regular who plans scores far above one who shoots in order of arrival', () => {
  for (const seed of seeds(2)) {
    const naive = play(carnival, seed, 'regular', { bot: inOrderOfArrival(seed) });
    expect(naive.score).toBeGreaterThan(10_000);
    expect(naive.score).toBeLessThan(0.6 * play(carnival, seed, 'regular').score);
  }
});

test('the listening bot scores far above the deaf one', () => {
  for (const seed of seeds(2)) {
    const deaf = playByEar(carnival, seed, { isDeaf: true });
    expect(deaf.moves).toBeGreaterThan(5);
    expect(playByEar(carnival, seed).score).toBeGreaterThan(Math.max(3000, 5 * deaf.score));
  }
});
