// The fixtures are what released versions wrote. Never regenerate one: add a new version beside it.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../src/core/bots/bot';
import { replay } from '../../src/core/replay';
import { cabinets } from '../../src/games/catalogue';
import { tournamentStandings } from '../../src/party/tournament';
import { rank, runsIn } from '../../src/scores/leagues';
import { openRaces } from '../../src/scores/openRaces';
import { readBackup, writeBackup } from '../../src/sharing/backup';
import { planImport } from '../../src/sharing/importPlan';
import { recordingOf } from '../../src/storage/replays';
import { PREFIX } from '../../src/storage/safeStorage';
import { readSuspended } from '../../src/storage/suspendedFormat';
import givenUp from '../fixtures/given-up-v1.json';
import lobby from '../fixtures/lobby-v1.json';
import storedRace from '../fixtures/storage-v2-race.json';
import storedSuspended from '../fixtures/suspended-v1.json';
import { gameOf } from '../support/games';
import { MemoryStorage } from '../support/memoryStorage';
import { NOW, Tab } from '../support/tab';

const backupText = readFileSync('tests/fixtures/backup-v3-suspended.json', 'utf8');
const records = Object.values(storedSuspended).map((text) => JSON.parse(text));
const suspended = records.map(({ version: _version, tab: _tab, ...run }) => run);
const [solo, daily, race] = suspended;

const holding = (items) =>
  Object.assign(new MemoryStorage(), { items: new Map(Object.entries(items)) });
const addressOf = ({ game, id }) => `${game}/run/${id}`;

function importInto(tab, text) {
  const plan = planImport(tab.state, readBackup(text, cabinets), cabinets, NOW);
  tab.state.importBackup(plan);
  return plan;
}

function imported(text = backupText) {
  const tab = new Tab();
  importInto(tab, text);
  return tab.storage;
}

describe.each([
  ['version 1 suspended runs', () => holding(storedSuspended)],
  ['the suspended runs of a version 3 backup', imported],
])('%s', (_, fill) => {
  test('open whole', () => {
    const { state } = new Tab('', { storage: fill() });
    expect([state.suspended, state.readErrors]).toEqual([suspended, []]);
  });

  test.each([
    ['solo', solo, { wasAssisted: true, status: { level: 2, total: 590 } }],
    ['daily', daily, { status: { total: 145, figures: { secondsLeft: 50 } } }],
    ['race', race, { status: { level: 1, total: 100 } }],
  ])('continue the %s from where it was left', async (__, run, report) => {
    const tab = await new Tab(addressOf(run), { storage: fill() }).started();
    expect(tab.state.report).toMatchObject({ phase: 'paused', ...report });
    const { kind, setup, day, rival, rivalry } = tab.state.run;
    expect([kind, setup, day, rival, rivalry]).toEqual([
      run.kind,
      run.setup,
      run.day,
      run.rival,
      run.rivalry,
    ]);
    expect(tab.live.simulation.tick).toBe(run.replay.ticks);
  });
});

test('a version 2 run of a race opens whole, waits for its reply, and both replays give their scores', () => {
  const { runs, readErrors } = new Tab('', { storage: holding(storedRace) }).state;
  expect([runs, readErrors]).toEqual([Object.values(storedRace).map((one) => JSON.parse(one)), []]);
  expect(openRaces(runs)).toMatchObject([
    { name: 'Ada', rivalry: { name: 'Zoë 🦆', tally: { won: 1, lost: 2, tied: 0 } } },
  ]);
  const [run] = runs;
  const game = gameOf(run.game, run.setup.mode, run.setup.rules);
  const scoreOf = (played) => replay(game, run.setup.seed, recordingOf(played)).status.result.score;
  expect([run, run.rival].map(scoreOf)).toEqual([427, 392]);
});

describe('the limits of a suspended run', () => {
  const withReplay = (changes) => ({ replay: { ...race.replay, ...changes } });
  const errorOf = (changes) => readSuspended({ ...records[2], ...changes }, cabinets).readError;

  test.each([
    ['two hours', withReplay({ ticks: 432_000 }), undefined],
    ['a tick more', withReplay({ ticks: 432_001 }), 'damaged'],
    ['moves past its last tick', withReplay({ ticks: 10 }), 'damaged'],
    ['over 192 KiB of moves', withReplay({ moves: 'A'.repeat(262_148) }), 'damaged'],
    ['no replay', { replay: undefined }, 'damaged'],
    ['an id of 40 characters', { id: 'a'.repeat(40) }, undefined],
    ['an id of 41', { id: 'a'.repeat(41) }, 'damaged'],
    ['a race with no rival', { rival: undefined }, 'damaged'],
    ['a daily with no day', { kind: 'daily' }, 'damaged'],
    [
      'a tally past 9,999',
      { rivalry: { ...race.rivalry, tally: { won: 10_000, lost: 0, tied: 0 } } },
      'damaged',
    ],
    ['an unknown game', { game: 'darts' }, 'newer'],
    ['later rules', { setup: { ...race.setup, rules: 99 } }, 'newer'],
  ])('%s', (_, changes, readError) => {
    expect(errorOf(changes)).toBe(readError);
  });

  test('a backup holds 100, and is refused for one more or for one that is damaged', () => {
    const read = (runs) => () =>
      readBackup(JSON.stringify({ ...JSON.parse(backupText), suspended: runs }), cabinets);
    expect(read(Array(100).fill(records[0]))().suspended).toHaveLength(100);
    expect(read(Array(101).fill(records[0]))).toThrow('backup.damaged');
    expect(read([records[0], { ...records[1], day: -1 }])).toThrow('backup.damaged');
  });
});

describe('the lobby', () => {
  const KEY = `${PREFIX}lobby`;
  const visit = (text) => new Tab('party', { storage: holding({ [KEY]: text }) });
  const changed = (changes) => JSON.stringify({ ...lobby, ...changes });
  const [player] = lobby.players;

  test('of version 1 opens whole, with its last podium', () => {
    const { state } = visit(changed({}));
    const lastMatch = { ...lobby.lastMatch, version: 2, rules: [2] };
    expect([state.lobby, state.partyFailure]).toEqual([{ ...lobby, lastMatch }, null]);
    expect(tournamentStandings(state.lobby.lastMatch).map((place) => place.player)).toEqual([
      1, 2, 0, 3,
    ]);
  });

  test.each([
    ['no end', changed({}).slice(0, 200), 'damaged'],
    ['nine players', changed({ players: Array(9).fill(player) }), 'damaged'],
    ['nine on the bench', changed({ bench: Array(9).fill(player) }), 'damaged'],
    ['a long name', changed({ players: [{ ...player, name: 'W'.repeat(13) }] }), 'damaged'],
    ['six lives', changed({ lives: 6 }), 'damaged'],
    ['no event', changed({ events: [] }), 'damaged'],
    ['six events', changed({ events: Array(6).fill(lobby.events[0]) }), 'damaged'],
    [
      'a podium of nobody',
      changed({ lastMatch: { ...lobby.lastMatch, dropouts: [0, 1, 2, 3] } }),
      'damaged',
    ],
    ['a later version', changed({ version: 2 }), 'newer'],
    [
      'a podium of an unknown game',
      changed({ lastMatch: { ...lobby.lastMatch, events: [{ game: 'darts', mode: 'a' }] } }),
      'newer',
    ],
  ])('with %s is mentioned and left alone', (_, text, partyFailure) => {
    const tab = visit(text);
    expect(tab.state).toMatchObject({ lobby: null, partyFailure });
    tab.state.changeLobby({ lives: 2 });
    expect([tab.state.lobby.lives, tab.storage.getItem(KEY)]).toEqual([2, text]);
  });
});

describe('importing a run to continue', () => {
  const GIVEN_UP = `${PREFIX}givenUp`;
  const ticksOf = ({ state }, { id }) => state.suspended.find((run) => run.id === id)?.replay.ticks;

  /** A device on which the backup's run has been carried on by `play`, and then left. */
  async function after(run, play) {
    const tab = await new Tab(addressOf(run), { storage: imported() }).started();
    await play(tab);
    tab.close();
    return new Tab('', { storage: tab.storage });
  }

  const playOn = (tab) => tab.play(({ level }) => level === 3, SKILLS.expert);

  test('takes the copy that is further along, from either side', async () => {
    const ahead = await after(solo, playOn);
    const [ticks, { runs }] = [ticksOf(ahead, solo), ahead.state];
    expect(ticks).toBeGreaterThan(solo.replay.ticks);
    const behind = new Tab('', { storage: imported() });
    importInto(behind, writeBackup(ahead.state));
    importInto(ahead, backupText);
    for (const tab of [behind, ahead])
      expect([ticksOf(tab, solo), tab.state.runs]).toEqual([ticks, runs]);
  });

  test('keeps the score of one whose mode has another here, which stays', async () => {
    const played = await new Tab('coin-drop/play/jackpot').started();
    await played.play(({ total }) => total > 0);
    const { id } = played.state.run;
    played.close();
    const tab = new Tab('', { storage: played.storage });
    expect(importInto(tab, backupText).crowdedOut).toBe(1);
    expect(tab.state.suspended.map((run) => run.id)).toEqual([id, daily.id, race.id]);
    const league = { game: 'coin-drop', mode: 'jackpot', rules: 2, assisted: true };
    expect(rank(runsIn(tab.state.runs, league))).toMatchObject([
      { run: { id: solo.id }, score: JSON.parse(backupText).runs[0].result.score },
    ]);
  });

  test.each([
    ['finished', daily, (tab) => tab.play()],
    ['given up before it had a score', daily, (tab) => tab.controller.giveUp()],
    ['given up', solo, (tab) => tab.controller.giveUp()],
  ])('brings back none that was %s here', async (_, run, end) => {
    const tab = await after(run, end);
    const { runs } = tab.state;
    importInto(tab, backupText);
    expect([ticksOf(tab, run), tab.state.runs]).toEqual([undefined, runs]);
  });

  test('heeds a version 1 record of runs given up, until the scores are cleared', () => {
    const tab = new Tab('', { storage: holding({ [GIVEN_UP]: JSON.stringify(givenUp) }) });
    expect(importInto(tab, backupText).toContinue).toEqual([solo]);
    tab.state.clearRuns();
    expect(importInto(tab, backupText).toContinue).toEqual(suspended);
  });

  test('that record keeps the latest 100, and one with more is damaged', () => {
    const ids = Array.from({ length: 101 }, (_, index) => `run-${index}`);
    const tab = new Tab();
    for (const id of ids) tab.state.noteGivenUp(id);
    expect(new Tab('', { storage: tab.storage }).state.givenUp).toEqual(ids.slice(1));
    const storage = holding({ [GIVEN_UP]: JSON.stringify({ version: 1, ids }) });
    expect(new Tab('', { storage }).state.readErrors).toEqual(['damaged']);
  });

  test('ends one here that was finished elsewhere', async () => {
    const elsewhere = await after(daily, (tab) => tab.play());
    const tab = new Tab('', { storage: imported() });
    importInto(tab, writeBackup(elsewhere.state));
    expect([ticksOf(tab, daily), tab.state.runs]).toEqual([undefined, elsewhere.state.runs]);
  });
});
