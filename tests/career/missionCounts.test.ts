// The counts that missions ask for mean what their lines say, on both sides of each edge.
import { describe, expect, test } from 'vitest';
import { loadRules } from '../../src/core/cabinet';
import { IDLE, pressAt, pressing } from '../../src/core/input';
import { Tape } from '../../src/core/recording';
import { Simulation } from '../../src/core/simulation';
import { coinDrop, collector, gameOf, hunter } from '../support/games';
import { playRun } from '../support/missionPlayer';
import { Table } from '../support/table';

const atLeastOne = ({ status }, pattern) =>
  Object.keys(status.counts)
    .filter((name) => pattern.test(name) && status.counts[name] > 0)
    .toSorted();

describe('a level of Coin Drop', () => {
  const LEVELS = /levels/i;

  test.each([
    [['roman'], 2, ['cleanLevels', 'levelsOnTheGoal', 'levelsWithNoUs']],
    [['roman'], 3, ['cleanLevels', 'levelsWithEveryRoman', 'levelsWithNoUs']],
    [['us', 'clock'], 99, ['cleanLevels', 'levelsWithNoRoman']],
    [['us', 'roman', 'clock'], 99, ['cleanLevels', 'levelsWithEveryCoin', 'levelsWithEveryRoman']],
    [['roman'], 1, []],
  ])('with %j, %i at most, counts as %j', (kinds, most, counted) => {
    const table = new Table(coinDrop).takeAll(kinds, most).finishLevel();
    expect(atLeastOne(table, LEVELS)).toEqual(counted);
  });

  test('with a leaf after the first coin is a comeback, and neither clean nor whole', () => {
    const table = new Table(coinDrop).takeAll(['us'], 1).takeAll(['canadian'], 1);
    table.takeAll(['us', 'roman', 'clock']);
    expect(atLeastOne(table, /wipe|clean|EveryCoin/i)).toEqual(['levelsAfterAWipe']);
  });

  test('ends a row at a miss', () => {
    const table = new Table(coinDrop).takeAll(['us'], 3);
    table.step(pressing(pressAt({ x: 500, y: 1149 }, coinDrop.field)));
    expect(table.takeAll(['us'], 2).status.counts.hitsInARow).toBe(3);
  });
});

test.each([
  [300, 1],
  [301, 0],
])('a win with %i ticks left is in the last five seconds %i times', (ticksLeft, times) => {
  const table = new Table(collector).untilPhase('playing');
  const { player, things, timer } = table.state;
  for (const thing of things)
    if (thing.kind === 'coin') Object.assign(thing, { x: player.x, y: player.y });
  timer.ticksLeft = ticksLeft + 1;
  table.step(IDLE);
  const { wins, lastMomentWins = 0, winsRoundTheEdges = 0 } = table.status.counts;
  expect([wins, lastMomentWins, winsRoundTheEdges]).toEqual([1, times, 0]);
});

test.each([
  [0, ['perfectWins', 'wins', 'winsWithNoEscape']],
  [3, ['wins']],
  [4, ['narrowWins', 'wins']],
  [5, []],
])('a hunt with %i escapes counts as %j', (escapes, counted) => {
  const table = new Table(hunter);
  table.until(() => table.status.figures.misses === escapes);
  if (table.status.phase === 'playing') table.takeAll(['large', 'medium', 'small']);
  expect(atLeastOne(table, /wins/i)).toEqual(counted);
});

/** Plays an expert's run, and returns its counts and all of its events. */
async function played(game, seed, parameters) {
  const setup = { ...game.setupFor(seed), parameters };
  const { simulation, recording } = await playRun({ ...game, setup, skill: 'expert' });
  const table = new Simulation(await loadRules(game.cabinet, setup), seed);
  const tape = new Tape(recording);
  const ticks = Array.from({ length: recording.ticks }, (_, tick) =>
    table.step(tape.inputAt(tick)),
  );
  return { counts: simulation.status.counts, ticks, events: ticks.flat() };
}

test('in Carnival, a later start beats only the bosses that it meets, and a balloon is no duck', async () => {
  const { counts, events } = await played(gameOf('duck-hunter', 'carnival'), 1, { start: 6 });
  const beaten = events.filter(({ type }) => type === 'bossBeaten').map(({ design }) => design);
  const ducks = events.map(
    ({ line = [] }) => line.filter(({ kind }) => !/balloon|weakPoint/.test(kind)).length,
  );
  expect(beaten[0]).toBe('kraken');
  expect(counts['beaten.airship'] ?? 0).toBe(beaten.filter((one) => one === 'airship').length);
  expect(counts.ducksInAShot).toBe(Math.max(...ducks));
});

test('in Night Run, each routed cat is either caught or blasted, and a hit ends a row of gates', async () => {
  const { counts, ticks, events } = await played(gameOf('coin-collector', 'night'), 1);
  const routs = (tick) => tick.filter(({ type }) => type === 'catRouted').length;
  const blasted = routs(ticks.filter((tick) => tick.some(({ type }) => type === 'blast')).flat());
  expect(blasted).toBeGreaterThan(0);
  expect([counts.catsBlasted, counts.catsCaught ?? 0]).toEqual([blasted, routs(events) - blasted]);
  const story = events.map(({ type }) => ({ cleared: 'g', hurt: ' ' })[type] ?? '').join('');
  expect(counts.gatesUnhurt).toBe(Math.max(...story.split(' ').map(({ length }) => length)));
});
