import { describe, expect, test } from 'vitest';
import { flagship } from '../../src/games/catalogue';
import { createArcadeStore } from '../../src/store/arcadeStore';
import { verdictOn } from '../../src/store/verdict';
import { MemoryStorage } from '../support/memoryStorage';
import { savedRun } from '../support/runs';

function arcade(services = {}) {
  const storage = new MemoryStorage();
  let bits = 0;
  const store = createArcadeStore({
    openStorage: () => storage,
    now: () => 1e12,
    randomBits: () => ++bits,
    ...services,
  });
  const start = (origin = 'fresh') => {
    store.getState().startRun({ cabinet: flagship, mode: 'classic', origin });
    return store.getState().ticket;
  };
  const report = (score, ticks = 10) => {
    const { result, manner } = savedRun({ score });
    store.getState().reportResult(result, { ticks, moves: [] }, manner);
  };
  return { state: store.getState, start, report };
}

test('each run has a new seed, unless ?seed fixes it; the daily run has the day’s', () => {
  const [free, fixed] = [arcade(), arcade({ fixedSeed: 7 })];
  expect(free.start().setup.seed).not.toBe(free.start().setup.seed);
  expect([fixed.start().setup.seed, fixed.start().setup.seed]).toEqual([7, 7]);
  expect(free.start('daily').setup).toEqual(fixed.start('daily').setup);
});

test('a run is saved once, before it has a name; the name is then remembered', () => {
  const { state, start, report } = arcade();
  start();
  report(100);
  report(250);
  expect(state().runs).toMatchObject([{ name: '', result: { score: 250 } }]);
  state().nameRun('Ada ');
  start();
  report(50);
  expect(state().runs.map(({ name }) => name)).toEqual(['Ada', 'Ada']);
});

test('a name that an input method makes too long is clipped, between characters', () => {
  const { state, start, report } = arcade();
  start();
  report(100);
  state().nameRun(`${'x'.repeat(29)}🦆 and more`);
  expect(state()).toMatchObject({ flaws: [], runs: [{ name: 'x'.repeat(29) }] });
});

test('a daily first try stays the first through all its levels', () => {
  const { state, start, report } = arcade();
  start('daily');
  report(100);
  report(200);
  start('daily');
  report(900);
  expect(state().runs.map(({ daily }) => daily.streak)).toEqual([1, 0]);
});

test('a run too long to replay keeps its score', () => {
  const { state, start, report } = arcade();
  start();
  report(90_000, 500_000);
  expect(state().runs.map(({ result, replay }) => [result.score, replay])).toEqual([
    [90_000, undefined],
  ]);
});

describe('the verdict', () => {
  const best = savedRun({ score: 600, tieBreak: [0.9, -1] });
  const on = (changes, rival) => {
    const run = savedRun(changes);
    return verdictOn(run, { runs: [best, run] }, flagship.info, rival);
  };

  test.each([
    [{ score: 450 }, false, '$150 short of your best of $600.'],
    [{ score: 700 }, true, '$100 ahead of your best of $600.'],
    [{ score: 600, tieBreak: [1, -1] }, true, 'Ahead of your best of $600 on accuracy.'],
    [{ score: 600, tieBreak: [0.9, -1] }, false, 'Level with your best of $600.'],
    [{ score: 600, tieBreak: [0.9, -2] }, false, 'Behind your best of $600 on grab time.'],
    [{ score: 700, origin: 'repeat' }, false, '$100 ahead of your best of $600.'],
    [{ score: 200, manner: { speed: 50 } }, false, 'That is the score to beat.'],
    [{ score: 500, manner: { speed: 50 } }, true, 'That is the score to beat.'],
    [{ score: 0, mode: 'jackpot' }, false, 'No best score yet.'],
  ])('on %j', (changes, isRecord, comparison) => {
    expect(on(changes)).toMatchObject({ isRecord, comparison });
  });

  test.each([
    [950, [1, -1], 'rival', 'Decided by $50.'],
    [30, [1, -1], 'player', 'Decided by $870.'],
    [900, [0.5, -0.5], 'player', 'Decided on accuracy.'],
    [900, [1, -0.5], 'neither', 'Nothing separates you.'],
  ])('on $900 in a race against $%i says who won', (score, tieBreak, winner, comparison) => {
    expect(on({ score: 900, origin: 'challenge' }, { score, tieBreak })).toMatchObject({
      isRecord: false,
      winner,
      comparison,
    });
  });

  test('names the next medal still to win, and a place only if there is one', () => {
    expect(on({ score: 60 }).note).toBe('$850 wins silver.');
    expect(on({ score: 1200 }).note).toBe('');
    expect(on({ score: 0, manner: { untimed: true } }).note).toBe('$500 wins bronze.');
    expect(on({ score: 10, manner: { untimed: true } }).note).toContain('Ranked in the Assisted');
  });
});
