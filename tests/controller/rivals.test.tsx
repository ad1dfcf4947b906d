import { expect, test, vi } from 'vitest';
import { featsOf } from '../../src/career/progress';
import { ladderOf, nextRival } from '../../src/career/rivals';
import { sameLayoutAs } from '../../src/controller/requests';
import { SKILLS } from '../../src/core/bots/bot';
import { IDLE } from '../../src/core/input';
import { cabinetOf } from '../../src/games/catalogue';
import { runsIn } from '../../src/scores/leagues';
import { gameOf } from '../support/games';
import { Tab } from '../support/tab';
import { scoreOfRival } from '../support/rivalScore';

const CARNIVAL = 'duck-hunter/play/carnival';
const JACKPOT = 'coin-drop/play/jackpot';
const wins = ({ state }) => featsOf(state.progress, 'rival');
const markIn = (game, mode) => scoreOfRival(gameOf(game, mode), 7, ladderOf(cabinetOf(game))[0]);

function markOf(tab) {
  return vi.waitUntil(() => {
    window.clock.frame(0);
    return tab.state.report?.rivalMark;
  }, 20_000);
}

test('a run that beats its rival wins once, keeps that rival to its end, and is ranked as any other', async () => {
  const tab = await new Tab(CARNIVAL).started();
  const { id, cabinet, setup } = tab.state.run;
  const { result } = await tab.play();
  expect(result.score).toBeGreaterThan(ladderOf(cabinet)[1].goal * 2);
  expect(wins(tab)).toEqual([{ id: 'duck-hunter/1', tickets: 10, run: id }]);
  expect(runsIn(tab.state.runs, { game: cabinet.id, ...setup, assisted: false })).toMatchObject([
    { id, rung: 1 },
  ]);
  tab.controller.playAgain();
  expect(tab.state.run.rung).toBe(2);
});

test('the rival and its score are the same in wait-for-me, after a reload, and on a recalled result', async () => {
  const mark = markIn('duck-hunter', 'carnival');
  const first = await new Tab(CARNIVAL).started();
  await first.play(({ result }) => result?.score > mark);
  expect(wins(first)).toHaveLength(1);
  const second = await new Tab(first.close(), { storage: first.storage }).started();
  expect([second.state.run.rung, await markOf(second)]).toEqual([1, mark]);
  await second.play();
  const third = new Tab(second.close(), { storage: first.storage });
  expect([await markOf(third), third.state.isRecalled, third.state.run.rung]).toEqual([
    mark,
    true,
    1,
  ]);
  third.close();

  const untimed = new Tab();
  untimed.state.changeSettings({ waitForMe: true });
  const waiting = await new Tab(CARNIVAL, { storage: untimed.storage }).started();
  expect([waiting.state.run.untimed, await markOf(waiting)]).toEqual([true, mark]);
});

async function atShopPastRival() {
  const mark = markIn('coin-drop', 'jackpot');
  const tab = await new Tab(JACKPOT).started();
  const { total } = await tab.play(
    (status) => status.build.shop && status.total > mark,
    SKILLS.novice,
  );
  expect(total).toBeLessThan(2 * mark);
  return tab;
}

test('a pot that is above the rival’s wins if it is kept', async () => {
  const tab = await atShopPastRival();
  expect(wins(tab)).toEqual([]);
  tab.controller.restart();
  expect(wins(tab)).toMatchObject([{ id: 'coin-drop/1' }]);
  expect(tab.state.run.rung).toBe(2);
});

test('and does not if it is staked, and what is left of it is less', async () => {
  const tab = await atShopPastRival();
  const { playthrough, simulation } = tab.live;
  playthrough.step(simulation.choices.find(({ ware }) => ware.shelf === 'way').input);
  while (simulation.status.phase !== 'over') playthrough.step(IDLE);
  tab.controller.giveUp();
  expect(tab.state.runs).toMatchObject([{ result: { outcome: 'lost' } }]);
  expect(wins(tab)).toEqual([]);
});

test('a layout played again, a race and a classic game have no rival', async () => {
  const tab = await new Tab(CARNIVAL).started();
  await tab.play(undefined, SKILLS.novice);
  const { id } = tab.state.run;
  expect(tab.live.playthrough.rival).toBeDefined();
  tab.controller.start(sameLayoutAs(tab.state.run));
  expect((await tab.started()).live.playthrough.rival).toBeUndefined();
  tab.close();
  for (const route of [`duck-hunter/race/${id}`, 'duck-hunter/play/classic']) {
    const other = await new Tab(route, { storage: tab.storage }).started();
    expect(other.live.playthrough.rival).toBeUndefined();
    other.close();
  }
});

test('a ladder that is climbed has no next rival', () => {
  const cabinet = cabinetOf('prime-time');
  const feats = Object.fromEntries(
    ladderOf(cabinet).map(({ id }) => [`rival/${id}`, { tickets: 0, run: '' }]),
  );
  expect(nextRival({ feats }, cabinet, 'classic')).toBeUndefined();
});
