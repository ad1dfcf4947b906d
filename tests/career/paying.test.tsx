import { expect, test, vi } from 'vitest';
import { missionsOfRun } from '../../src/career/missions';
import { PRIZES } from '../../src/career/prizes';
import { NO_PROGRESS } from '../../src/career/progress';
import { ticketsEarned, ticketsFrom } from '../../src/career/tickets';
import { SKILLS } from '../../src/core/bots/bot';
import { cabinets } from '../../src/games/catalogue';
import { leadingDailyOf } from '../../src/scores/leadingDaily';
import { readBackup, writeBackup } from '../../src/sharing/backup';
import { planImport } from '../../src/sharing/importPlan';
import { encodeLink } from '../../src/sharing/link';
import { recordingOf } from '../../src/storage/replays';
import { coinDrop } from '../support/games';
import { MemoryStorage } from '../support/memoryStorage';
import { playedRun, savedRun } from '../support/runs';
import { NOW, Tab } from '../support/tab';

const CLASSIC = 'coin-drop/play/classic';
const open = (route, options) => new Tab(route, options).started();
const forPlay = (tab) => Object.values(tab.state.progress.runsPaid);

function carry(from, to) {
  const backup = readBackup(writeBackup(from.state), cabinets);
  to.state.importBackup(planImport(to.state, backup, cabinets, NOW));
}

async function paidForAWholeRun() {
  const tab = await open(CLASSIC);
  await tab.play();
  tab.close();
  return forPlay(tab);
}

test('a run that is reloaded at each level pays what an unbroken one does', async () => {
  const whole = await paidForAWholeRun();
  let tab = await open(CLASSIC);
  for (const wanted of [2, 3]) {
    await tab.play(({ level }) => level === wanted);
    tab = await open(tab.close(), { storage: tab.storage });
  }
  await tab.play();
  expect(whole).toEqual([expect.any(Number)]);
  expect(forPlay(tab)).toEqual(whole);
});

test('a run that is finished on two devices pays once when they are joined', async () => {
  const whole = await paidForAWholeRun();
  const here = await open(CLASSIC);
  await here.play(({ level }) => level === 2);
  const address = here.close();
  const elsewhere = new Tab('');
  carry(here, elsewhere);
  elsewhere.close();

  const finished = [];
  for (const { storage } of [here, elsewhere]) {
    const tab = await open(address, { storage });
    await tab.play();
    tab.close();
    finished.push(tab);
  }
  const before = ticketsEarned(finished[0].state.progress);
  carry(finished[1], finished[0]);
  expect(forPlay(finished[0])).toEqual(whole);
  expect(ticketsEarned(finished[0].state.progress)).toBe(before);
});

test('watching a run, one’s own or a friend’s, pays nothing', async () => {
  const first = await open(CLASSIC);
  await first.play();
  const { progress, run } = first.state;
  first.close();
  const friend = playedRun(coinDrop, 3, {}, SKILLS.expert);
  const code = encodeLink({
    ...friend,
    recording: recordingOf(friend),
    score: friend.result.score,
  });
  for (const route of [`coin-drop/watch/${run.id}`, `replay/${code}/watch`]) {
    const tab = await open(route, { storage: first.storage });
    tab.wait(120);
    expect(tab.state.report.phase).toBe('over');
    expect(tab.state.progress).toEqual(progress);
    tab.close();
  }
});

test.each([
  CLASSIC,
  'coin-collector/play/easy',
  'duck-hunter/play/classic',
  'prime-time/play/classic',
  'coin-drop/daily',
])('idling through %s pays nothing', async (route) => {
  const tab = await open(route);
  tab.follow({ ticks: 0, moves: [] });
  expect([tab.live.phase, ticketsEarned(tab.state.progress)]).toEqual(['over', 0]);
});

test('restarting in the middle of a level pays nothing for it', async () => {
  const tab = await open(CLASSIC);
  await tab.play(({ score }) => score >= 100);
  tab.controller.restart();
  expect(forPlay(tab)).toEqual([]);
});

test('a medal is put down to the run that won it, and is not paid again', async () => {
  const tab = await open(CLASSIC);
  await tab.play();
  const { run, progress } = tab.state;
  expect(progress.feats['medal/coin-drop/classic/0/bronze']).toEqual({ tickets: 10, run: run.id });
  expect(ticketsFrom(progress, run.id)).toBe(ticketsEarned(progress));

  tab.controller.playAgain();
  await (await tab.started()).play();
  const medalsOf = ({ feats }) => Object.entries(feats).filter(([id]) => id.startsWith('medal'));
  expect(medalsOf(tab.state.progress)).toEqual(medalsOf(progress));
  expect(forPlay(tab)).toHaveLength(2);
});

test('a day that was idled through is paid by its first try that scores, and is no back pay', () => {
  const attempt = (score) => savedRun({ origin: 'daily', daily: { day: 20_000 }, score });
  const tab = new Tab('', { runs: [attempt(0)] });
  const earnedAfterPruning = () => {
    const storage = new MemoryStorage();
    storage.items = new Map([...tab.storage.items].filter(([key]) => !key.includes(':run:')));
    return ticketsEarned(new Tab('', { storage }).state.progress);
  };
  expect(earnedAfterPruning()).toBe(0);
  tab.state.saveRun(attempt(10));
  expect(earnedAfterPruning()).toBe(10);
});

test('a pot wins its medal only once it can no longer be lost', async () => {
  const tab = await open('coin-drop/play/jackpot');
  const hasBronze = () => 'medal/coin-drop/jackpot/0/bronze' in tab.state.progress.feats;
  await tab.play(({ result }) => result?.score > 5000, SKILLS.expert);
  expect([tab.state.runs[0].result.score > 5000, hasBronze()]).toEqual([true, false]);
  tab.controller.giveUp();
  expect(hasBronze()).toBe(true);
});

test('a rule of the day finishes no mission', () => {
  const cabinet = cabinets.find(({ id }) => id === 'prime-time');
  const { setup } = leadingDailyOf(cabinet, 20_800);
  const missionsIn = (more) =>
    missionsOfRun(NO_PROGRESS, [cabinet], { id: 'a', cabinet, setup: { ...setup, ...more } });
  expect(missionsIn({ parameters: undefined })).not.toEqual([]);
  expect(missionsIn({})).toEqual([]);
});

test('a leading daily leaves a long run of its mode to be continued', async () => {
  const options = { now: () => Date.UTC(2026, 11, 9, 12) };
  const long = await open('coin-drop/play/jackpot', options);
  await long.play(({ level }) => level === 2);
  long.close();
  const daily = await open('daily/2026-12-05', { ...options, storage: long.storage });
  expect(daily.state.run).toMatchObject({ kind: 'daily', setup: { mode: 'jackpot' } });
  await daily.play(({ score }) => score > 0);
  daily.close();
  expect(daily.state.suspended.map(({ kind }) => kind).toSorted()).toEqual(['daily', 'solo']);
});

test('a prize that cannot be stored is said not to be kept', () => {
  const tab = new Tab('');
  tab.state.addProgress({ runsPaid: { a: 100 } });
  vi.spyOn(tab.storage, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  expect([tab.state.buyPrize(PRIZES[0]), tab.state.storageError]).toEqual([true, 'full']);
});
