// The fixtures are what released versions wrote. Never regenerate one: add a new version beside it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { missionById } from '../../src/career/missions';
import { owns, PRIZES } from '../../src/career/prizes';
import { featsOf } from '../../src/career/progress';
import { ticketBalance } from '../../src/career/tickets';
import { loadRules } from '../../src/core/cabinet';
import { replay } from '../../src/core/replay';
import { cabinetOf, cabinets } from '../../src/games/catalogue';
import { readBackup, writeBackup } from '../../src/sharing/backup';
import { checkChallenge } from '../../src/sharing/challenge';
import { recordingOf } from '../../src/storage/replays';
import { readRun } from '../../src/storage/runFormat';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { createArcadeStore } from '../../src/store/arcadeStore';
import links from '../fixtures/links-v3.json';
import career from '../fixtures/progress-v1.json';
import released from '../fixtures/seed-choices-v1.json';
import stored from '../fixtures/storage-v2.json';
import { MemoryStorage } from '../support/memoryStorage';

const backupText = readFileSync('tests/fixtures/backup-v3.json', 'utf8');
const { runs, progress, days, settings: chosen } = JSON.parse(backupText);
// Settings that came later take their defaults.
const settings = { ...DEFAULT_SETTINGS, ...chosen };

async function resultOfPlaying(run) {
  const game = await loadRules(cabinetOf(run.game), run.setup);
  return replay(game, run.setup.seed, recordingOf(run)).status.result;
}

test.each(links)('a version 3 link opens whole: $about', async ({ link, opens }) => {
  expect(await checkChallenge(link, cabinets)).toMatchObject(opens);
});

test('a version 3 backup opens whole, and its replays give its results', async () => {
  const backup = readBackup(backupText, cabinets);
  expect(backup).toMatchObject({ runs, settings, progress, days });
  expect(backup.runs).toMatchObject([
    { name: 'Zoë 小 🦆', setup: { seed: 7, parameters: { round: 'catch' } } },
    { levelStyles: [{ speed: 100 }, { speed: 50 }, { device: 'touch' }] },
    { daily: { day: 20_605 } },
  ]);
  for (const run of backup.runs) expect(await resultOfPlaying(run)).toEqual(run.result);
});

test('version 2 runs and settings, and version 1 progress, open whole', () => {
  const storage = Object.assign(new MemoryStorage(), { items: new Map(Object.entries(stored)) });
  const here = createArcadeStore({ openStorage: () => storage, now: () => 1.8e12 }).getState();
  expect(here).toMatchObject({ runs, settings, progress, days, readErrors: [] });
});

test('a version 1 practice run takes its microgame from its seed', async () => {
  const { value: run } = readRun(released.practiceRun, cabinets);
  expect(run.setup.parameters).toEqual({ round: 'draw' });
  expect(await resultOfPlaying(run)).toEqual(released.practiceRun.result);
});

test('a version 1 link to a turn takes the turns before it from its seed', async () => {
  expect(await checkChallenge(released.turnLink, cabinets)).toMatchObject({
    setup: { parameters: { turnsBefore: 9 } },
    score: released.turnScore,
  });
});

test('version 1 progress opens whole, and a backup carries all of it', () => {
  const { version: _, ...kept } = career;
  const storage = new MemoryStorage();
  storage.setItem('coin-drop-arcade:progress', JSON.stringify(career));
  const here = createArcadeStore({ openStorage: () => storage, now: () => 1.8e12 }).getState();
  expect(readBackup(writeBackup(here), cabinets).progress).toEqual(kept);
  expect(ticketBalance(here.progress)).toBe(47);
  expect(PRIZES.filter((prize) => owns(here.progress, prize))).toMatchObject([
    { id: 'party' },
    { rival: 'coin-drop/1' },
  ]);
  expect(missionById(featsOf(here.progress, 'mission')[0].id)).toBeDefined();
});
