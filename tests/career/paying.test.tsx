import { expect, test } from 'vitest';
import { ticketsEarned, ticketsFrom } from '../../src/career/tickets';
import { SKILLS } from '../../src/core/bots/bot';
import { cabinets } from '../../src/games/catalogue';
import { readBackup, writeBackup } from '../../src/sharing/backup';
import { planImport } from '../../src/sharing/importPlan';
import { encodeLink } from '../../src/sharing/link';
import { recordingOf } from '../../src/storage/replays';
import { coinDrop } from '../support/games';
import { playedRun } from '../support/runs';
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
])('idling through %s pays nothing', async (route) => {
  const tab = await open(route);
  tab.follow({ ticks: 0, moves: [] });
  expect([tab.live.phase, forPlay(tab)]).toEqual(['over', []]);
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
