// Prime Time's first version goes on serving what was begun under it.
import { expect, test } from 'vitest';
import { turnRun } from '../../src/controller/requests';
import { SKILLS } from '../../src/core/bots/bot';
import { cabinets } from '../../src/games/catalogue';
import { dailySeed, dayOfDate } from '../../src/scores/daily';
import { isDailyOf, leadingDailyOf } from '../../src/scores/leadingDaily';
import { medalsHeld } from '../../src/scores/medals';
import { checkChallenge } from '../../src/sharing/challenge';
import { encodeLink } from '../../src/sharing/link';
import { recordingOf } from '../../src/storage/replays';
import { gameOf } from '../support/games';
import { matchOf } from '../support/matches';
import { MemoryStorage } from '../support/memoryStorage';
import { savedRun } from '../support/runs';
import { Tab } from '../support/tab';

const { cabinet } = gameOf('prime-time', 'classic');
const on = (date) => ({ now: () => new Date(`${date}T12:00`).getTime() });
const opened = (route, options) => new Tab(route, options).started();

test.each([
  ['2027-01-17', 1],
  ['2027-01-18', 2],
])('on %s both daily shows are played under version %i', async (date, rules) => {
  const day = dayOfDate(date);
  const { setup } = (await opened('prime-time/daily', on(date))).state.run;
  expect(setup).toEqual({ mode: 'daily', rules, seed: dailySeed('prime-time', day) });
  expect(leadingDailyOf(cabinet, day).setup.rules).toBe(rules);
  const countsAsToday = (version) => isDailyOf(cabinet, { ...setup, rules: version }, day);
  expect([1, 2].filter(countsAsToday)).toEqual([rules]);
});

test.each([
  ['2026-12-28', 1],
  ['2027-01-21', 2],
])('the calendar’s %s is played, paid and sent under version %i', async (date, rules) => {
  const tab = await opened(`daily/${date}`, on('2027-02-01'));
  await tab.play(undefined, SKILLS.novice);
  const [run] = tab.state.runs;
  expect(run).toMatchObject({ game: 'prime-time', setup: { rules } });
  expect(tab.state.progress.runsPaid[run.id]).toBeGreaterThan(0);
  const { score } = run.result;
  const link = encodeLink({ ...run, day: run.daily.day, recording: recordingOf(run), score });
  expect(await checkChallenge(link, cabinets)).toMatchObject({ day: dayOfDate(date), score });
});

test('a new show is of version 2, with a rival, tickets and medals', async () => {
  const tab = await opened('prime-time/play/classic');
  expect(tab.state.run).toMatchObject({ setup: { rules: 2 }, rung: 1 });
  await tab.play(undefined, SKILLS.expert);
  const { runs, progress } = tab.state;
  expect(progress.runsPaid[runs[0].id]).toBeGreaterThan(0);
  expect(Object.keys(progress.feats)).toEqual(
    expect.arrayContaining(['medal/prime-time/classic/0/silver', 'rival/prime-time/1']),
  );
});

test('a medal won under version 1 is kept', () => {
  const runs = [savedRun({ game: 'prime-time', rules: 1, score: 75 })];
  expect(medalsHeld(runs, cabinet, 'classic', false)).toBe(3);
});

test('a show that was suspended under version 1 is finished under it', async () => {
  const tab = new Tab('credits');
  const setup = { seed: 7, mode: 'classic', rules: 1 };
  tab.controller.start({ kind: 'solo', cabinet, setup });
  await tab.started();
  const { level, rounds } = await tab.play((status) => status.level === 6);
  const again = await opened(tab.close(), { storage: tab.storage });
  expect(again.live.simulation.status).toMatchObject({ level, rounds });
  await again.play();
  expect(again.state.runs).toMatchObject([{ setup, result: { outcome: 'lost' } }]);
});

test('a stored match of Hot potato keeps its version, and its rematch takes the latest', () => {
  const storage = new MemoryStorage();
  storage.setItem('coin-drop-arcade:party', JSON.stringify(matchOf('potato', 2, { rules: [1] })));
  const tab = new Tab('party', { storage });
  expect(turnRun(tab.state.match).setup.rules).toBe(1);
  tab.state.rematch();
  expect(turnRun(tab.state.match).setup.rules).toBe(2);
});

test.each([
  ['herd', 1],
  ['stop', 2],
])('%s is practised under version %i', async (round, rules) => {
  const tab = await opened(`prime-time/practice/${round}`);
  expect(tab.state.run.setup.rules).toBe(rules);
  expect(tab.live.simulation.status.rounds.current).toBe(round);
});
