import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { flagship } from '../../src/games/catalogue';
import { tournamentStandings } from '../../src/party/tournament';
import { nextTurn } from '../../src/party/turns';
import { createArcadeStore, deviceInHand } from '../../src/store/arcadeStore';
import { partyStoreOf } from '../../src/store/partyStore';
import { matchOf } from '../support/matches';
import { blockedStorage, MemoryStorage } from '../support/memoryStorage';
import { savedRun } from '../support/runs';

const KEY = 'coin-drop-arcade:party';
const FIXTURE = readFileSync('tests/fixtures/party-v1.json', 'utf8');

function visit(text, storage = new MemoryStorage(), openStorage = () => storage) {
  if (text) storage.setItem(KEY, text);
  const store = createArcadeStore({ openStorage, now: () => 1e12, randomBits: () => 7 });
  return { storage, arcade: store.getState, party: partyStoreOf(store).getState };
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
  ['a later version', changed({ version: 2 }), 'newer'],
  ['an unknown character', withPlayer({ character: 'yak' }), 'newer'],
  ['an unknown game', changed({ events: [events[0], { game: 'darts', mode: 'a' }] }), 'newer'],
])('a record with %s is left alone, and a new match still plays', (_, text, failure) => {
  const { party, storage } = visit(text);
  expect(party()).toMatchObject({ match: null, failure });
  party().begin();
  expect(party()).toMatchObject({ match: { seed: 7 }, failure });
  expect(storage.getItem(KEY)).toBe(text);

  party().discardDamaged();
  expect(storage.getItem(KEY) === text).toBe(failure === 'newer');
});

test('with storage blocked a match plays on, and with it full no stale match is left', () => {
  const blocked = visit(null, undefined, blockedStorage).party;
  blocked().begin();
  expect(blocked()).toMatchObject({ match: { turns: [] }, failure: 'blocked' });

  const { party, storage } = visit();
  party().begin();
  storage.quota = storage.used;
  party().scoreTurn(1);
  expect(party()).toMatchObject({ match: { inPlay: { score: 1 } }, failure: 'full' });
  expect(storage.getItem(KEY)).toBeNull();
});

test('a guest’s run has their assists, cannot be restarted, and stores nothing', () => {
  const { arcade, storage } = visit();
  const start = (guest) => arcade().startRun({ cabinet: flagship, mode: 'classic', guest });
  start(players[0].assists);
  expect([arcade().spec.untimed, deviceInHand(arcade())]).toEqual([false, 'touch']);
  start(players[1].assists);
  expect([arcade().spec.untimed, deviceInHand(arcade())]).toEqual([true, 'switch']);

  const { spec } = arcade();
  const { result, manner } = savedRun({ score: 300 });
  arcade().reportProgress({
    phase: 'playing',
    choices: [],
    status: { round: 'catch', readouts: [] },
  });
  arcade().reportResult(spec, result, { ticks: 10, moves: [] }, manner);
  arcade().playAgain();
  expect(arcade().spec).toBe(spec);
  expect(storage.length).toBe(0);
});
