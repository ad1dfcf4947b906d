import { expect, test } from 'vitest';
import { createArcadeStore } from '../../src/store/arcadeStore';
import stored from '../fixtures/storage-v2-rivals.json';
import { MemoryStorage } from '../support/memoryStorage';

test('runs with a rung, a rule of the day or a late mark open whole, and claim no day', () => {
  const storage = Object.assign(new MemoryStorage(), { items: new Map(Object.entries(stored)) });
  const state = createArcadeStore({ openStorage: () => storage, now: () => 1.7983e12 }).getState();
  const byId = Object.fromEntries([...state.runs, ...state.suspended].map((run) => [run.id, run]));
  expect(byId).toMatchObject({
    climb: { rung: 2 },
    late: { daily: { day: 20_799, isLate: true }, setup: { parameters: { rule: 'oneLife' } } },
    climbing: { rung: 3 },
    behind: { day: 20_800, isLate: true, setup: { parameters: { rule: 'gale' } } },
  });
  expect([state.days, state.readErrors]).toEqual([{}, []]);
});
