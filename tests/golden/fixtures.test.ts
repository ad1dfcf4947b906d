// The fixtures are what released versions wrote. Never regenerate one: add a new version beside it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NO_PROGRESS } from '../../src/career/progress';
import { replay } from '../../src/core/replay';
import { cabinets } from '../../src/games/catalogue';
import { readBackup } from '../../src/sharing/backup';
import { checkChallenge } from '../../src/sharing/challenge';
import { decodeLink } from '../../src/sharing/link';
import { recordingOf } from '../../src/storage/replays';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { createArcadeStore } from '../../src/store/arcadeStore';
import storedDays from '../fixtures/days-v1.json';
import linksV2 from '../fixtures/links-v2.json';
import stored from '../fixtures/storage-v1.json';
import { everyVersion, gameOf } from '../support/games';
import { MemoryStorage } from '../support/memoryStorage';
import { upgraded } from '../support/runs';
import { goldens } from './goldens.js';
import { stateHash } from './hashes';

const backupBytes = readFileSync('tests/fixtures/backup-v1.json');
const written = JSON.parse(backupBytes.toString());
const runs = upgraded(written);
const progress = NO_PROGRESS;
// Settings that came later take their defaults.
const settings = { ...DEFAULT_SETTINGS, ...written.settings, version: 2 };

test('every rules version has a golden replay, which `npm run golden` records', () => {
  const names = (all) => all.map(({ name }) => name).toSorted();
  expect(names(goldens)).toEqual(names(everyVersion));
});

test.each(goldens)('the link for $name plays to the same state', async ({ link, score, hash }) => {
  const { game, setup, recording } = decodeLink(link, cabinets);
  expect([
    (await checkChallenge(link, cabinets)).score,
    await stateHash({ game, setup, recording }),
  ]).toEqual([score, hash]);
});

test.each(linksV2)('a version 2 link opens whole: $about', async ({ link, opens }) => {
  const { playStyle, ...challenge } = await checkChallenge(link, cabinets);
  expect({ ...challenge, manner: playStyle }).toMatchObject(opens);
});

test('a version 1 backup opens whole, and its replays give its results', () => {
  const backup = readBackup(backupBytes.toString(), cabinets);
  expect(backup).toEqual({ runs, settings, progress });
  for (const run of backup.runs) {
    expect(
      replay(gameOf(run.game, run.setup.mode, 1), run.setup.seed, recordingOf(run)).status.result,
    ).toEqual(run.result);
  }
});

function opened(records) {
  const storage = Object.assign(new MemoryStorage(), { items: new Map(Object.entries(records)) });
  return createArcadeStore({ openStorage: () => storage, now: () => 1.8e12 }).getState();
}

test('version 1 storage opens whole, with the days of its streak', () => {
  expect(opened(stored)).toMatchObject({
    runs,
    settings,
    days: { 'duck-hunter': [[20_452, 20_454]] },
    readErrors: [],
  });
});

const days = {
  'coin-drop': [
    [20_440, 20_440],
    [20_442, 20_450],
  ],
  'duck-hunter': [[20_452, 20_454]],
};

test('a version 1 record of days opens whole', () => {
  expect(opened(storedDays)).toMatchObject({ days, readErrors: [] });
});

test('a version 2 backup opens whole', () => {
  expect(readBackup(readFileSync('tests/fixtures/backup-v2.json', 'utf8'), cabinets)).toEqual({
    runs: runs.slice(-1),
    settings,
    progress,
    days,
  });
});
