import { expect, test } from 'vitest';
import { featsOf } from '../../src/career/progress';
import { SKILLS } from '../../src/core/bots/bot';
import { cabinets } from '../../src/games/catalogue';
import { rankedTriesOn, dayOfDate } from '../../src/scores/daily';
import { leadingDailyOn } from '../../src/scores/leadingDaily';
import { readBackup, writeBackup } from '../../src/sharing/backup';
import { checkChallenge } from '../../src/sharing/challenge';
import { planImport } from '../../src/sharing/importPlan';
import { encodeLink } from '../../src/sharing/link';
import { worthKeeping } from '../../src/storage/pruning';
import { recordingOf } from '../../src/storage/replays';
import { savedRun } from '../support/runs';
import { Tab } from '../support/tab';

// Carnival leads, and waits for a press.
const ROUTE = 'daily/2026-12-23';
const DAY = dayOfDate('2026-12-23');
const noonOf = (day) => new Date(2026, 11, 23 + day - DAY, 12).getTime();
const on = (day, more) => ({ now: () => noonOf(day), ...more });
const linkOf = (run) =>
  encodeLink({ ...run, day: run.daily.day, recording: recordingOf(run), score: run.result.score });

async function played(route, options) {
  const tab = await new Tab(route, options).started();
  await tab.play(undefined, SKILLS.novice);
  return tab;
}

test('on its day it keeps the streak, pays for the day, and has a table of its own', async () => {
  const { state } = await played(ROUTE, on(DAY));
  expect(state.runs).toMatchObject([
    { origin: 'daily', setup: leadingDailyOn(DAY, cabinets).setup },
  ]);
  expect(state.days).toEqual({ 'duck-hunter': [[DAY, DAY]] });
  expect(Object.keys(state.progress.feats)).toEqual([`day/${DAY}`]);
  expect(rankedTriesOn(state.runs, 'duck-hunter', DAY, false, true)).toHaveLength(1);
  expect(rankedTriesOn(state.runs, 'duck-hunter', DAY, false)).toEqual([]);
});

test('played late, it is marked, and mends no streak: not here, by a backup, or by a race', async () => {
  const tab = await played(ROUTE, on(DAY + 1));
  const { runs, days, progress } = tab.state;
  expect(days).toEqual({});
  expect(progress.feats).toEqual({ [`late/${DAY}`]: { tickets: 0, run: runs[0].id } });
  expect(progress.runsPaid[runs[0].id]).toBeGreaterThan(0);
  tab.close();

  const backup = readBackup(writeBackup(tab.state), cabinets);
  for (const copy of [backup, { ...backup, days: undefined }]) {
    const other = new Tab('', on(DAY + 1));
    other.state.importBackup(planImport(other.state, copy, cabinets, noonOf(DAY + 1)));
    expect(other.state).toMatchObject({
      runs: [{ daily: { isLate: true } }],
      progress: { feats: progress.feats },
    });
    expect(other.state.days).toEqual({});
    other.close();
  }

  const racer = await played(`replay/${linkOf(runs[0])}/race`, on(DAY + 1));
  expect(racer.state.runs).toMatchObject([{ origin: 'challenge' }]);
  expect(racer.state.days).toEqual({});
});

test('a link has its date, and a race on that day counts as its daily run', async () => {
  const sender = await played(ROUTE, on(DAY));
  const link = linkOf(sender.state.runs[0]);
  sender.close();
  expect((await checkChallenge(link, cabinets)).day).toBe(DAY);
  const racer = await played(`replay/${link}/race`, on(DAY));
  expect(rankedTriesOn(racer.state.runs, 'duck-hunter', DAY, false, true)).toHaveLength(1);
  expect(racer.live.playthrough.rival).toBeUndefined();
});

test.each([
  ['begun on its day, it counts for that day', DAY, { 'duck-hunter': [[DAY, DAY]] }, 0],
  ['begun late, it stays late', DAY + 1, {}, 1],
])('continued days later by its address: %s', async (_, begunOn, days, late) => {
  const first = await new Tab(ROUTE, on(begunOn)).started();
  const { id } = first.state.run;
  await first.play(({ total }) => total > 0, SKILLS.novice);
  first.close();
  const { state } = await played(ROUTE, on(DAY + 3, { storage: first.storage }));
  expect(state.runs).toMatchObject([{ id }]);
  expect(state.days).toEqual(days);
  expect(featsOf(state.progress, 'late')).toHaveLength(late);
});

test('left waiting past midnight, it keeps its day and is late', async () => {
  let day = DAY;
  const tab = await new Tab(ROUTE, { now: () => noonOf(day) }).started();
  day++;
  tab.state.checkDate();
  expect(tab.state.run).toMatchObject({ day: DAY, isLate: true });
});

test.each([
  ['2026-12-24', 'dayToCome'],
  ['2026-11-30', 'noDay'],
  ['2026-02-30', 'noDay'],
])('%s opens no run', (date, id) => {
  expect(new Tab(`daily/${date}`, on(DAY)).state).toMatchObject({ run: null, obstacle: { id } });
});

test('days played late crowd out no day that was played on time, and the latest of them are kept', () => {
  const tryOn = (day, daily) =>
    savedRun({
      game: 'duck-hunter',
      origin: 'daily',
      daily: { day, ...daily },
      setup: leadingDailyOn(DAY, cabinets).setup,
    });
  const onTime = [tryOn(DAY - 9), tryOn(DAY - 8)];
  const plain = [1, 2, 3, 4].map((ago) =>
    savedRun({ game: 'duck-hunter', origin: 'daily', daily: { day: DAY - ago } }),
  );
  const late = [1, 2, 3, 4, 20].map((ago) => tryOn(DAY - ago, { isLate: true }));
  const { ranked } = worthKeeping([...onTime, ...plain, ...late], cabinets, DAY);
  expect(ranked).toEqual(new Set([...onTime, ...plain, ...late.slice(1)]));
});
