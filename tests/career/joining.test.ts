import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { joinProgress, MOST_RUNS_PAID, NO_PROGRESS } from '../../src/career/progress';
import { ticketBalance, ticketsEarned } from '../../src/career/tickets';
import { sum } from '../../src/core/math';
import { cabinets } from '../../src/games/catalogue';
import { readBackup, writeBackup } from '../../src/sharing/backup';
import { planImport } from '../../src/sharing/importPlan';
import { PREFIX } from '../../src/storage/safeStorage';
import { createArcadeStore } from '../../src/store/arcadeStore';
import { MemoryStorage } from '../support/memoryStorage';
import { savedRun } from '../support/runs';

const SEEDED = { seed: 27, numRuns: 150 };
const KEY = `${PREFIX}progress`;

// Few ids, so that copies overlap.
const id = fc.constantFrom('a', 'b', 'c', 'd', 'e');
const amount = fc.integer({ min: 0, max: 4 });
const byId = (value) => fc.dictionary(id, value, { noNullPrototype: true });
const ids = fc.uniqueArray(id).map((all) => all.toSorted());
const progress = fc.record(
  {
    roundsMet: ids,
    lessonsSkipped: ids,
    runsPaid: byId(amount),
    feats: byId(fc.record({ tickets: amount, run: id }, { noNullPrototype: true })),
    bought: byId(amount),
    missionBests: byId(amount),
    missionSwaps: byId(amount),
  },
  { noNullPrototype: true },
);

const tabOn = (storage) =>
  createArcadeStore({ openStorage: () => storage, now: () => 1.8e12 }).getState;

function carry(from, to) {
  const backup = readBackup(writeBackup(from()), cabinets);
  to().importBackup(planImport(to(), backup, cabinets, 1.8e12));
}

describe('joining progress', () => {
  test('gives the same in any order, any grouping and any number of times', () => {
    fc.assert(
      fc.property(progress, progress, progress, (one, two, three) => {
        const all = joinProgress(joinProgress(one, two), three);
        expect(joinProgress(three, joinProgress(two, one))).toEqual(all);
        expect(joinProgress(all, two)).toEqual(all);
        expect(joinProgress(NO_PROGRESS, one)).toEqual(one);
      }),
      SEEDED,
    );
  });

  test('takes back no ticket, prize or feat', () => {
    fc.assert(
      fc.property(progress, progress, (one, other) => {
        const joined = joinProgress(one, other);
        expect(ticketsEarned(joined)).toBeGreaterThanOrEqual(ticketsEarned(one));
        expect(ticketsEarned(joined)).toBeLessThanOrEqual(
          ticketsEarned(one) + ticketsEarned(other),
        );
        for (const field of ['bought', 'feats'])
          expect(Object.keys(joined[field])).toEqual(
            expect.arrayContaining(Object.keys(one[field])),
          );
      }),
      SEEDED,
    );
  });

  test('past its limit keeps the runs that paid most, so that the total never falls', () => {
    const runsPaid = Object.fromEntries(
      Array.from({ length: MOST_RUNS_PAID }, (_, index) => [`run-${index}`, 2]),
    );
    const full = { ...NO_PROGRESS, runsPaid };
    const more = { ...NO_PROGRESS, runsPaid: { poor: 1, rich: 30 } };
    const joined = joinProgress(full, more);
    expect(ticketsEarned(joined)).toBe(2 * MOST_RUNS_PAID + 28);
    expect(joinProgress(more, full)).toEqual(joined);
    expect(joinProgress(joined, full)).toEqual(joined);
  });
});

const place = fc.integer({ min: 0, max: 3 });
const deed = fc.oneof(
  fc.record({ at: place, paid: fc.integer({ min: 1, max: 40 }), run: id }),
  fc.record({ at: place, prize: id }),
  fc.record({ at: place, mission: id }),
  fc.record({ at: place, score: fc.constantFrom(100, 500, 900) }),
  fc.record({ at: place, from: place }),
  fc.record({ at: place, clears: fc.constant(true) }),
);

test('three devices, one with two tabs, joined by backups, count everything once', () => {
  fc.assert(
    fc.property(fc.array(deed, { maxLength: 14 }), (deeds) => {
      const shared = new MemoryStorage();
      const tabs = [shared, shared, new MemoryStorage(), new MemoryStorage()].map(tabOn);
      const [paidByRun, prizes, missions] = [{}, new Set(), new Set()];
      let best = 0;
      for (const { at, paid, run, prize, mission, score, from, clears } of deeds) {
        const here = tabs[at]();
        if (paid) here.addProgress({ runsPaid: { [run]: paid } });
        if (paid) paidByRun[run] = Math.max(paid, paidByRun[run] ?? 0);
        if (prize) here.addProgress({ bought: { [prize]: 7 } });
        if (prize) prizes.add(prize);
        if (mission)
          here.addProgress({ feats: { [`mission/${mission}`]: { tickets: 25, run: `r${at}` } } });
        if (mission) missions.add(mission);
        if (score) here.saveRun(savedRun({ score }));
        best = Math.max(best, score ?? 0);
        if (clears) here.clearRuns();
        if (from !== undefined) carry(tabs[from], tabs[at]);
      }
      for (const tab of tabs) tab().reload();
      for (const tab of tabs) carry(tab, tabs[2]);
      for (const tab of tabs) carry(tabs[2], tab);

      const forMedals = (best >= 500 ? 10 : 0) + (best >= 850 ? 20 : 0);
      const balance =
        sum(Object.values(paidByRun)) + 25 * missions.size + forMedals - 7 * prizes.size;
      for (const tab of tabs) {
        expect(tab().progress).toEqual(tabs[2]().progress);
        expect(ticketBalance(tab().progress)).toBe(balance);
      }
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

test('a tab whose write was overtaken by another’s at the same moment makes it good', () => {
  const storage = new MemoryStorage();
  const [one, other] = [tabOn(storage), tabOn(storage)];
  other().addProgress({ runsPaid: { theirs: 5 } });
  const unaware = storage.getItem(KEY);
  one().addProgress({ runsPaid: { ours: 3 } });
  storage.setItem(KEY, unaware);
  one().reload(KEY);
  expect(tabOn(storage)().progress.runsPaid).toEqual({ ours: 3, theirs: 5 });
});

test('with storage full, a replay makes room for progress', () => {
  const storage = new MemoryStorage();
  const tab = tabOn(storage);
  tab().saveRun(savedRun({ replay: { ticks: 9, moves: 'A'.repeat(400) } }));
  storage.quota = storage.used;
  tab().addProgress({ runsPaid: { run: 12 } });
  expect(tabOn(storage)()).toMatchObject({
    progress: { runsPaid: { run: 12 } },
    runs: [{ result: { score: 100 } }],
  });
  expect(tab().replaysDropped).toBe(1);
});
