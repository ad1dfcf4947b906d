// The fixtures are what released versions wrote. Never regenerate one: add a new version beside it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replay } from '../../src/core/simulation';
import { cabinetOf, games } from '../../src/games/catalogue';
import { readBackup } from '../../src/storage/backup';
import { decodeLink } from '../../src/storage/link';
import { recordingOf } from '../../src/storage/savedRun';
import { createArcadeStore } from '../../src/store/arcadeStore';
import storedDays from '../fixtures/days-v1.json';
import goldens from '../fixtures/replays-v1.json';
import stored from '../fixtures/storage-v1.json';
import { everyMode } from '../support/games';
import { MemoryStorage } from '../support/memoryStorage';
import { stateHash } from './hashes';

const backupBytes = readFileSync('tests/fixtures/backup-v1.json');
const { runs, settings } = JSON.parse(backupBytes.toString());

test('every game and mode has a golden replay', () => {
  expect(goldens.map(({ name }) => name)).toEqual(everyMode.map(({ name }) => name));
});

test.each(goldens)(
  'the version 1 link for $name plays to the same state',
  async ({ link, score, hash }) => {
    const { game, setup, recording } = decodeLink(link, games);
    const { status } = replay(await cabinetOf(game).load(), setup, recording);
    expect([status.result.score, await stateHash({ game, setup, recording })]).toEqual([
      score,
      hash,
    ]);
  },
);

test('a version 1 backup opens whole, and its replays give its results', async () => {
  const backup = readBackup(backupBytes, games);
  expect(backup).toEqual({ runs, settings });
  for (const run of backup.runs) {
    expect(
      replay(await cabinetOf(run.game).load(), run.setup, recordingOf(run)).status.result,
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
    flaws: [],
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
  expect(opened(storedDays)).toMatchObject({ days, flaws: [] });
});

test('a version 2 backup opens whole', () => {
  expect(readBackup(readFileSync('tests/fixtures/backup-v2.json'), games)).toEqual({
    runs: runs.slice(-1),
    settings,
    days,
  });
});
