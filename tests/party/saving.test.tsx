import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tournamentStandings } from '../../src/party/tournament';
import { turnRun } from '../../src/controller/requests';
import { nextTurn } from '../../src/party/turns';
import { deviceInHand } from '../../src/store/arcadeStore';
import { matchOf } from '../support/matches';
import { blockedStorage, MemoryStorage } from '../support/memoryStorage';
import { Tab } from '../support/tab';

const KEY = 'coin-drop-arcade:party';
const FIXTURE = readFileSync('tests/fixtures/party-v1.json', 'utf8');

function visit(text, storage = new MemoryStorage(), openStorage = () => storage) {
  if (text) storage.setItem(KEY, text);
  const tab = new Tab('party', { storage, openStorage });
  return { tab, storage, party: tab.store.getState };
}

const changed = (changes) => JSON.stringify({ ...JSON.parse(FIXTURE), ...changes });
const { players, turns, events } = JSON.parse(FIXTURE);
const withPlayer = (changes) =>
  changed({ players: players.with(0, { ...players[0], ...changes }) });

test('a match of version 1 opens, and its interrupted turn counts as it stood', () => {
  const { match, wasInterrupted } = visit(FIXTURE).party();
  expect(wasInterrupted).toBe(true);
  expect(match.players).toEqual(players);
  expect(match.turns.at(-1)).toEqual({ player: 1, event: 1, score: 60 });
  expect(nextTurn(match)).toMatchObject({ player: 2, event: 1 });
  expect(tournamentStandings(match).map(({ points }) => points)).toEqual([10, 7, 7, 0]);
});

test('a match finishes under the rules that it began with, and a rematch takes the latest', () => {
  const jackpot = { game: 'coin-drop', mode: 'jackpot' };
  const { party } = visit(changed({ events: events.with(1, jackpot) }));
  expect(turnRun(party().match).setup).toMatchObject({ mode: 'jackpot', rules: 2 });
  party().rematch();
  expect(party().match.rules[1]).toBe(3);

  const latest = readFileSync('tests/fixtures/party-v2.json', 'utf8');
  expect(turnRun(visit(latest).party().match).setup).toMatchObject({ mode: 'jackpot', rules: 3 });
  const { rules, ...rest } = JSON.parse(latest);
  const newer = JSON.stringify({ ...rest, rules: rules.with(1, 99) });
  const { party: later, storage } = visit(newer);
  expect([later().match, storage.getItem(KEY)]).toEqual([null, newer]);
});

test('a match that could not be stored outlasts another tab’s change to the lobby', () => {
  const { tab, party, storage } = visit('damaged');
  party().beginMatch();
  visit(undefined, storage).party().changeLobby({ lives: 5 });
  tab.hearOthers();
  expect(party()).toMatchObject({ match: { seed: 7 }, lobby: { lives: 5 } });
});

test('the largest match reads back', () => {
  const most = Array.from({ length: 240 }, (_, turn) => [turn % 8, 1]);
  const match = matchOf('potato', 8, { turns: most, lives: 5, names: ['W'.repeat(12)] });
  expect(visit(JSON.stringify(match)).party().match).toEqual(match);
});

test.each([
  ['cut short', FIXTURE.slice(0, 200), 'damaged'],
  ['one player', changed({ players: players.slice(0, 1) }), 'damaged'],
  ['six events', changed({ events: [...events, ...events, ...events] }), 'damaged'],
  ['six lives', changed({ lives: 6 }), 'damaged'],
  ['a long name', withPlayer({ name: 'W'.repeat(13) }), 'damaged'],
  ['a character twice', withPlayer({ character: 'cat' }), 'damaged'],
  ['a turn of nobody’s', changed({ inPlay: { player: 4, event: 0, score: 0 } }), 'damaged'],
  ['a turn taken twice', changed({ turns: [...turns, turns[0]] }), 'damaged'],
  ['too many turns', changed({ format: 'potato', turns: Array(241).fill(turns[0]) }), 'damaged'],
  ['nobody left', changed({ dropouts: [0, 1, 2, 3] }), 'damaged'],
  ['a later version', changed({ version: 3 }), 'newer'],
  ['an unknown character', withPlayer({ character: 'yak' }), 'newer'],
  ['an unknown game', changed({ events: [events[0], { game: 'darts', mode: 'a' }] }), 'newer'],
])('a record with %s is left alone, and a new match still plays', (_, text, failure) => {
  const { party, storage } = visit(text);
  expect(party()).toMatchObject({ match: null, partyFailure: failure });
  party().beginMatch();
  expect(party()).toMatchObject({ match: { seed: 7 }, partyFailure: failure });
  expect(storage.getItem(KEY)).toBe(text);

  party().discardDamagedParty();
  expect(storage.getItem(KEY) === text).toBe(failure === 'newer');
});

test('with storage blocked a match plays on, and with it full no stale match is left', () => {
  const blocked = visit(null, undefined, blockedStorage).party;
  blocked().beginMatch();
  expect(blocked()).toMatchObject({ match: { turns: [] }, partyFailure: 'blocked' });

  const { party, storage } = visit();
  party().beginMatch();
  storage.quota = storage.used;
  party().scoreTurn(1);
  expect(party()).toMatchObject({ match: { inPlay: { score: 1 } }, partyFailure: 'full' });
  expect(storage.getItem(KEY)).toBeNull();
});

const twoTabs = (match) => {
  const first = visit(JSON.stringify(match));
  return [first.tab, () => visit(null, first.storage).tab];
};

async function beginTurn(tab) {
  tab.controller.turns.take();
  await tab.started();
  await tab.play(({ phase }) => phase === 'playing');
  tab.controller.session.pause();
}

test('a guest’s run has their assists, cannot be restarted, and leaves the owner’s saves alone', async () => {
  const assists = [{ device: 'touch' }, { oneSwitch: true }];
  const [tab] = twoTabs(matchOf('tournament', 2, { assists }));
  await beginTurn(tab);
  const { run } = tab.state;
  tab.controller.restart();
  tab.controller.skipLesson();
  expect([tab.state.run, run.untimed, deviceInHand(tab.state)]).toEqual([run, false, 'touch']);
  await tab.play();
  tab.controller.turns.end();
  expect([...tab.storage.items.keys()]).toEqual([KEY]);
  tab.controller.turns.take();
  expect([tab.state.run.untimed, deviceInHand(tab.state)]).toEqual([true, 'switch']);
});

test('on a new device no hand gives away the answers of Hot potato', async () => {
  const [tab] = twoTabs(matchOf('potato', 2));
  await beginTurn(tab);
  expect(tab.state.lesson).toBe('legend');
});

test('a second tab takes a live turn over, and the first cannot undo the turns played there', async () => {
  const [first, openSecond] = twoTabs(matchOf('potato', 3));
  await beginTurn(first);
  const second = await openSecond().started();
  expect(second.state).toMatchObject({ wasInterrupted: false, report: { phase: 'paused' } });
  for (let turn = 0; turn < 3; turn++) {
    second.controller.turns.end();
    await beginTurn(second);
  }
  second.controller.turns.end();
  first.controller.turns.end();
  first.hearOthers();
  expect(JSON.parse(first.storage.getItem(KEY)).turns).toHaveLength(4);
  expect(first.state).toMatchObject({ run: null, match: second.state.match });
});

test('nor can it write over a different match', async () => {
  const [first] = twoTabs(matchOf('potato', 3));
  await beginTurn(first);
  const other = JSON.stringify(matchOf('tournament', 4, { seed: 5 }));
  first.storage.setItem(KEY, other);
  await first.play();
  first.controller.turns.end();
  expect(first.storage.getItem(KEY)).toBe(other);
});
