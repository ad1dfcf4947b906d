import { afterEach, describe, expect, test, vi } from 'vitest';
import { cabinets } from '../../src/games/catalogue';
import { currentStreak, dailySeed, dayOf, triesOn } from '../../src/scores/daily';
import { readBackup, writeBackup } from '../../src/sharing/backup';
import { planImport } from '../../src/sharing/importPlan';
import { PREFIX } from '../../src/storage/safeStorage';
import { createArcadeStore } from '../../src/store/arcadeStore';
import { blockedStorage, MemoryStorage } from '../support/memoryStorage';
import { savedRun } from '../support/runs';

const DAY = 86_400_000;
const GAME = 'coin-drop';
const KEY = `${PREFIX}days`;
const MONDAY = Date.UTC(2026, 11, 21) / DAY;
const noonOn = (day) => new Date(1970, 0, 1 + day, 12).getTime();
const range = (first, count, step = 1) =>
  Array.from({ length: count }, (_, index) => first + index * step);

afterEach(() => vi.unstubAllEnvs());

function device(storage = new MemoryStorage(), time = noonOn(MONDAY)) {
  const openStorage = storage ? () => storage : blockedStorage;
  let now = time;
  const state = createArcadeStore({ openStorage, now: () => now }).getState;
  const playAt = (playedAt, score = 100) => {
    now = playedAt;
    const daily = { day: dayOf(playedAt) };
    const run = savedRun({ origin: 'daily', playedAt, daily, score });
    state().saveRun(run);
    return run;
  };
  return {
    state,
    storage,
    playAt,
    play: (...days) => days.map((day) => playAt(noonOn(day))),
    streakOn: (day) => currentStreak(state().days, day),
    crowdOut(day) {
      now = noonOn(day);
      for (const playedAt of range(now + 1000, 12))
        state().saveRun(savedRun({ origin: 'challenge', playedAt }));
    },
    take(text) {
      const plan = planImport(state(), readBackup(text, cabinets), cabinets, time);
      state().importBackup(plan);
      return plan;
    },
  };
}

test.each([
  ['America/Los_Angeles', '-08:00'],
  ['Pacific/Kiritimati', '+14:00'],
  ['Asia/Kathmandu', '+05:45'],
])('in %s a date runs from midnight to midnight, with the seed it has everywhere', (zone, gap) => {
  vi.stubEnv('TZ', zone);
  const [day, late, next] = ['25T00:00:00', '25T23:59:59', '26T00:00:00'].map((time) =>
    dayOf(Date.parse(`2026-12-${time}${gap}`)),
  );
  expect([late, next]).toEqual([day, day + 1]);
  expect(dailySeed(GAME, day)).toBe(669_228_702);
  expect(dailySeed(GAME, next)).not.toBe(dailySeed(GAME, day));
  expect(dailySeed('duck-hunter', day)).not.toBe(dailySeed(GAME, day));
});

describe('a streak', () => {
  test('holds from Monday morning to Tuesday evening in California', () => {
    vi.stubEnv('TZ', 'America/Los_Angeles');
    const { playAt, streakOn } = device();
    playAt(Date.parse('2026-12-21T10:00-08:00'));
    playAt(Date.parse('2026-12-22T18:00-08:00'));
    expect(streakOn(MONDAY + 1)).toBe(2);
  });

  test('grows with the first try of a day only', () => {
    const { play, streakOn } = device();
    play(10, 11, 11, 12);
    expect(streakOn(12)).toBe(3);
  });

  test('stands through the next day, and ends with a day missed', () => {
    const { play, streakOn } = device();
    play(8, 10, 11);
    expect([11, 12, 13].map(streakOn)).toEqual([2, 2, 0]);
  });

  test('is kept by any game, and takes in the stored streaks of each', () => {
    const storage = new MemoryStorage();
    const games = { 'duck-hunter': [[1, 4]], 'coin-collector': [[3, 6]] };
    storage.setItem(KEY, JSON.stringify({ version: 1, games }));
    const { play, streakOn, state } = device(storage);
    expect(streakOn(7)).toBe(6);
    play(7);
    expect([streakOn(7), state().days]).toEqual([7, { ...games, [GAME]: [[7, 7]] }]);
    const other = device();
    other.take(writeBackup(state()));
    expect(other.streakOn(7)).toBe(7);
  });

  test('outlasts ten dailies with the clock a year ahead, as do the tries of today', () => {
    const { play, playAt, streakOn, crowdOut, state } = device();
    const before = play(...range(MONDAY - 29, 30)).at(-1);
    play(...range(MONDAY + 365, 10));
    expect([streakOn(MONDAY), triesOn(state().runs, GAME, MONDAY)]).toEqual([30, [before]]);
    const tries = [100, 900].map((score) => playAt(noonOn(MONDAY + 1) + score, score));
    crowdOut(MONDAY + 2);
    expect([streakOn(MONDAY + 2), triesOn(state().runs, GAME, MONDAY + 1)]).toEqual([31, tries]);
    expect(state().runs).toHaveLength(16);
  });

  test('counts a date once in an import, however many games were played on it', () => {
    const days = { [GAME]: [[10, 12]], 'duck-hunter': [[11, 13]] };
    expect(device().take(writeBackup({ ...device().state(), days })).newDays).toBe(4);
  });

  test('joins two devices played on alternate days for a year', () => {
    const [one, other] = [device(), device()];
    one.play(...range(MONDAY - 364, 183, 2));
    other.play(...range(MONDAY - 363, 182, 2));
    const backup = writeBackup(other.state());
    expect([one.take(backup).newDays, one.take(backup).newDays]).toEqual([182, 0]);
    expect(device(one.storage).streakOn(MONDAY)).toBe(365);
  });
});

describe.each([
  // The last run of a streak of 5, the upgrade, and the next run.
  ['America/Los_Angeles', '21T18:00-08:00', '21T19:00-08:00', '22T18:00-08:00', 5, 5],
  ['America/Los_Angeles', '21T18:00-08:00', '23T10:00-08:00', '23T20:00-08:00', 5, 6],
  ['Australia/Sydney', '22T08:00+11:00', '22T09:00+11:00', '23T20:00+11:00', 6, 7],
  ['Australia/Sydney', '22T08:00+11:00', '23T08:00+11:00', '23T20:00+11:00', 6, 7],
  ['Australia/Sydney', '22T12:00+11:00', '24T08:00+11:00', '24T20:00+11:00', 6, 7],
  ['Australia/Sydney', '22T12:00+11:00', '23T12:00+11:00', '23T20:00+11:00', 5, 6],
  ['Australia/Sydney', '22T12:00+11:00', '24T12:00+11:00', '24T20:00+11:00', 0, 1],
])('a streak dated in UTC, in %s, played on %s and opened on %s', (zone, ...figures) => {
  const [playedAt, opened, next] = figures.slice(0, 3).map((time) => Date.parse(`2026-12-${time}`));
  const daily = { day: Math.floor(playedAt / DAY), streak: 5 };
  const run = savedRun({ version: 1, origin: 'daily', playedAt, daily });

  test.each(['storage', 'a backup'])('carries over from %s', (source) => {
    vi.stubEnv('TZ', zone);
    const storage = new MemoryStorage();
    if (source === 'storage') storage.setItem(`${PREFIX}run:${run.id}`, JSON.stringify(run));
    const upgraded = device(storage, opened);
    const old = { format: 'coin-drop-arcade-backup', version: 1, settings: { version: 1 } };
    if (source === 'a backup') upgraded.take(JSON.stringify({ ...old, runs: [run] }));
    const later = device(storage, next);
    later.playAt(next);
    expect([upgraded.streakOn(dayOf(opened)), later.streakOn(dayOf(next))]).toEqual(
      figures.slice(3),
    );
  });
});

describe('the record of days', () => {
  const stored = (storage) => JSON.parse(storage.getItem(KEY)).games;

  test('keeps the days of two tabs, and of a game that this version lacks', () => {
    const storage = new MemoryStorage();
    storage.setItem(KEY, '{"version":1,"games":{"pinball":[[1,2]]}}');
    const [one, other] = [device(storage), device(storage)];
    one.play(10);
    other.play(11);
    expect(stored(storage)).toEqual({ pinball: [[1, 2]], [GAME]: [[10, 11]] });
    expect(other.state().days).toEqual({ [GAME]: [[10, 11]] });
  });

  test('takes in the claim of a run that is about to be pruned', () => {
    const { storage, crowdOut } = device();
    for (const day of range(100, 20, 3)) {
      const run = savedRun({ origin: 'daily', daily: { day, streak: 2 } });
      storage.setItem(`${PREFIX}run:${run.id}`, JSON.stringify(run));
    }
    crowdOut(MONDAY);
    expect(stored(storage)[GAME]).toEqual(range(100, 20, 3).map((day) => [day - 1, day]));
  });

  test.each([
    ['damaged', '{"version":1,"games":{"coin-drop":[[3]]}}', null],
    ['newer', '{"version":2}', '{"version":2}'],
  ])(
    'that is %s stays untouched, and the streak lasts for the visit',
    (readError, text, afterRemoval) => {
      const { storage, play, streakOn, state } = device();
      storage.setItem(KEY, text);
      play(...range(10, 20));
      expect([streakOn(29), state().readErrors]).toEqual([20, [readError]]);
      state().clearRuns();
      expect([storage.getItem(KEY), state().days]).toEqual([text, {}]);
      state().discardDamaged();
      expect(storage.getItem(KEY)).toBe(afterRemoval);
    },
  );

  test('lasts for the visit when storage is blocked', () => {
    const { play, state } = device(null);
    play(...range(10, 20, 2));
    expect(state().days[GAME]).toHaveLength(20);
  });

  test('waits in memory while storage is full', () => {
    const { storage, play } = device();
    storage.quota = 0;
    play(...range(10, 20, 2));
    storage.quota = Infinity;
    play(100);
    expect(stored(storage)[GAME]).toHaveLength(21);
  });

  test('goes with the scores', () => {
    const { storage, play, state } = device();
    play(10, 11);
    state().clearRuns();
    expect([[...storage.items.keys()], state().days]).toEqual([['coin-drop-arcade:progress'], {}]);
  });
});
