import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { games } from '../../src/games/catalogue';
import { planImport, readBackup, writeBackup } from '../../src/storage/backup';
import { Refusal } from '../../src/storage/refusal';
import { RunStore } from '../../src/storage/runStore';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { Shelf } from '../../src/storage/shelf';
import { coinDrop, hunter, seeds } from '../support/games';
import { MemoryStorage } from '../support/memoryStorage';
import { playedRun, savedRun } from '../support/runs';

const backup = {
  settings: { ...DEFAULT_SETTINGS, name: 'Zoë', speed: 70 },
  days: { 'coin-drop': [[10, 12]] },
  runs: [playedRun(coinDrop, 'classic', 1, { name: '小明 🦆' }), playedRun(hunter, 'classic', 2)],
};
const text = writeBackup(backup);
const read = (contents) => readBackup(Buffer.from(contents), games);
const edited = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
const reversingKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value;

function storeWith(runs) {
  const storage = new MemoryStorage();
  const store = new RunStore(new Shelf(() => storage), games);
  for (const run of runs) store.save(run);
  return store;
}

function importInto(store, runs) {
  const plan = planImport({ runs: store.list().runs, days: {} }, { runs }, games, 0);
  store.saveAllOrNone(plan.toSave);
  return plan;
}

test.each([
  ['as written', text],
  ['with a byte order mark', `\uFEFF${text}`],
  ['with CRLF', text.replaceAll('\n', '\r\n')],
  [
    'with tabs and its keys in another order',
    JSON.stringify(JSON.parse(text), reversingKeys, '\t'),
  ],
  ['in UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['in UTF-16 with no mark', Buffer.from(text, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a backup reads back whole %s', (_, contents) => {
  expect(read(contents)).toEqual(backup);
});

test('a backup saved in Windows’ own encoding keeps its accents', () => {
  expect(read(Buffer.from(edited({ runs: [] }), 'latin1')).settings.name).toBe('Zoë');
});

test.each(
  [
    ['', /empty/],
    ['name,score', /not a Coin Drop Arcade backup/],
    ['{"runs":[]}', /not a Coin Drop Arcade backup/],
    [text.slice(0, 900), /cut short/],
    [edited({ version: 3 }), /newer version.*format version 3/],
    [edited({ days: { 'coin-drop': [[5, 4]] } }), /“days.coin-drop.0” is missing or not valid/],
    [edited({ days: { pinball: [[4, 5]] } }), /newer version.*pinball/],
    [edited({ runs: 7 }), /“runs” is missing or not valid/],
    [edited({ settings: { ...DEFAULT_SETTINGS, speed: 0 } }), /settings.*“speed”/],
    [edited({ runs: [savedRun(), savedRun({ score: 'lots' })] }), /Run 2.*“result.score”/],
    [edited({ runs: [savedRun({ name: 'x'.repeat(31) })] }), /Run 1.*“name”/],
    [edited({ runs: [savedRun({ game: 'pinball' })] }), /Run 1.*newer version.*pinball/],
    [edited({ runs: Array(20_001).fill(0) }), /limit of 20,000 runs/],
    [' '.repeat(16 * 1024 * 1024 + 1), /limit of 16 MB/],
  ].map(([contents, cause]) => ({ contents, cause })),
)('a bad file is refused with its cause: $cause', ({ contents, cause }) => {
  expect(() => read(contents)).toThrow(cause);
});

test('a damaged replay, which storage would hold, does not cost the backup its scores', () => {
  const runs = [savedRun({ replay: { ticks: 5, moves: '____' } })];
  expect(read(edited({ runs })).runs).toEqual(runs);
});

describe('importing', () => {
  test('merges, and adds nothing the second time, even where old runs are left out', () => {
    const ours = seeds(3).map((score) => savedRun({ score }));
    const theirs = [ours[0], ...seeds(40).map((score) => savedRun({ score: 100 - score }))];
    const store = storeWith(ours);
    const first = importInto(store, theirs);
    expect([first.toSave.length, first.alreadyHere, first.tooOld]).toEqual([25, 1, 15]);
    expect(store.list().runs).toEqual(expect.arrayContaining([...ours, ...first.toSave]));
    expect(importInto(store, theirs).toSave).toEqual([]);
  });

  test('takes the fuller copy of a run, and never the lesser', () => {
    const finished = savedRun({ score: 500, levels: [300, 200] });
    const partial = {
      ...finished,
      result: { ...savedRun({ score: 300, levels: [300] }).result, outcome: 'unfinished' },
    };
    const store = storeWith([partial]);
    importInto(store, [finished]);
    importInto(store, [partial]);
    expect(store.list().runs).toEqual([finished]);
  });

  test('a mutated backup is refused, or stores only runs that read back', () => {
    const edit = fc.tuple(
      fc.nat(text.length - 1),
      fc.oneof(fc.nat(255), fc.integer({ min: 48, max: 57 })),
    );
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        const bytes = Buffer.from(text);
        for (const [at, byte] of edits) bytes[at] = byte;
        const ours = savedRun();
        const store = storeWith([ours]);
        try {
          importInto(store, read(bytes).runs);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        expect(store.list()).toMatchObject({ flaws: [], runs: expect.arrayContaining([ours]) });
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});
