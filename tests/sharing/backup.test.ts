import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cabinets } from '../../src/games/catalogue';
import { NO_PROGRESS } from '../../src/career/progress';
import { fitBackup, readBackup, writeBackup } from '../../src/sharing/backup';
import { planImport } from '../../src/sharing/importPlan';
import { InputError } from '../../src/sharing/inputError';
import { RunStore } from '../../src/storage/runStore';
import { PREFIX, SafeStorage } from '../../src/storage/safeStorage';
import { DEFAULT_SETTINGS, SettingsStore } from '../../src/storage/settings';
import { coinDrop, hunter, seeds } from '../support/games';
import { inEnglish } from '../support/inEnglish';
import { MemoryStorage } from '../support/memoryStorage';
import { playedRun, savedRun } from '../support/runs';

const backup = {
  suspended: [],
  progress: { ...NO_PROGRESS, roundsMet: ['prime-time/draw'], lessonsSkipped: ['coin-drop'] },
  settings: { ...DEFAULT_SETTINGS, name: 'Zoë', speed: 70 },
  days: { 'coin-drop': [[10, 12]] },
  runs: [playedRun(coinDrop, 1, { name: '小明\u00A0"🦆\u00A0' }), playedRun(hunter, 2)],
};
const text = writeBackup(backup);
const read = inEnglish((contents) => readBackup(contents, cabinets));
const edited = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
const reversingKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value;

const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
/** As text, because `JSON.stringify` cannot write the deepest of them. */
const withExtra = (record, extra) => JSON.stringify(record).replace('"@"', extra);

function storeWith(runs) {
  const storage = new MemoryStorage();
  const store = new RunStore(new SafeStorage(() => storage), cabinets);
  for (const run of runs) store.save(run, 20_500);
  return store;
}

function importInto(store, runs) {
  const plan = planImport(
    { runs: store.list().runs, days: {}, progress: NO_PROGRESS, suspended: [] },
    { runs, progress: NO_PROGRESS, suspended: [] },
    cabinets,
    0,
  );
  store.saveAllOrNone(plan.toSave);
  return plan;
}

test.each([
  ['as written', text],
  ['with CRLF', text.replaceAll('\n', '\r\n')],
  [
    'with tabs and its keys in another order',
    JSON.stringify(JSON.parse(text), reversingKeys, '\t'),
  ],
  ['with its names unescaped, as version 2 wrote them', edited({})],
])('a backup reads back whole %s', (_, contents) => {
  expect(read(contents)).toEqual(backup);
});

test('a backup is plain ASCII, whatever its names hold', () => {
  const name = '\uFFFD é 🦆';
  const written = writeBackup({ ...backup, settings: { ...backup.settings, name } });
  expect(written).toMatch(/^[\n -~]+$/);
  expect(read(written).settings.name).toBe(name);
});

test.each(
  [
    ['', /empty/],
    ['name,score', /not a Coin Drop Arcade backup/],
    ['{"runs":[]}', /not a Coin Drop Arcade backup/],
    [text.slice(0, 900), /cut short/],
    [`Here it is:\n\`\`\`json\n${text}\`\`\`\nHave fun!`, /other text around.*Delete/],
    [`${text}Sent from my phone`, /other text around/],
    [text.replaceAll(' ', '\u00A0'), /no-break.*original file/],
    [edited({}).slice(0, -9), /cut short.*export it again/],
    [edited({ version: 99 }), /newer version.*format version 99/],
    [edited({ days: { 'coin-drop': [[5, 4]] } }), /“days.coin-drop.0” is missing or not valid/],
    [edited({ days: { pinball: [[4, 5]] } }), /newer version.*pinball/],
    [text.replaceAll(/"(.*?)"/g, '“$1”'), /quotation marks/],
    [`{\\rtf1 ${text.replaceAll(/[{}]/g, '\\$&')}}`, /rich text/],
    [
      edited({ runs: [savedRun({ replay: { ticks: 432_001, moves: '' } })] }),
      /Run 1.*replay.*limit of two hours/,
    ],
    [
      edited({ runs: [savedRun({ replay: { ticks: 9, moves: 'A'.repeat(262_145) } })] }),
      /Run 1.*replay.*limit of 192 kB/,
    ],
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

describe('unknown fields', () => {
  const run = savedRun({ extra: '@' });
  const settings = { ...DEFAULT_SETTINGS, extra: '@' };

  test('within the limits are kept', () => {
    const extra = JSON.parse(nested(8));
    const kept = {
      days: {},
      progress: NO_PROGRESS,
      suspended: [],
      runs: [{ ...run, extra }],
      settings: { ...settings, extra: 'x'.repeat(3900) },
    };
    expect(read(writeBackup(kept))).toEqual(kept);
  });

  describe.each([
    ['9 deep', nested(9)],
    ['30,000 deep', nested(30_000)],
    ['of 5 MB', `"${'x'.repeat(5e6)}"`],
  ])('%s', (_, extra) => {
    test('refuse a backup', () => {
      const file = (part) => withExtra({ ...JSON.parse(text), ...part }, extra);
      expect(() => read(file({ runs: [run] }))).toThrow(/Run 1.*unknown fields.*4,000.*8 deep/);
      expect(() => read(file({ settings }))).toThrow(/settings.*unknown fields/);
    });

    test('that are stored already cost neither the record nor the next backup', () => {
      const storage = new MemoryStorage();
      storage.setItem(`${PREFIX}run:${run.id}`, withExtra(run, extra));
      storage.setItem(`${PREFIX}settings`, withExtra({ ...settings, speed: 50 }, extra));
      const safe = new SafeStorage(() => storage);
      const here = { ...new RunStore(safe, cabinets).list(), ...new SettingsStore(safe).load() };
      expect(read(writeBackup({ ...here, suspended: [] }))).toEqual({
        days: {},
        progress: NO_PROGRESS,
        suspended: [],
        runs: [{ ...run, extra: undefined }],
        settings: { ...DEFAULT_SETTINGS, speed: 50 },
      });
    });
  });
});

test('of a flood of difficulties, the latest 50 are kept', () => {
  const difficulties = Object.fromEntries(seeds(5000).map((seed) => [`game-${seed}`, 'hard']));
  const { settings } = read(edited({ settings: { ...DEFAULT_SETTINGS, difficulties } }));
  expect(Object.keys(settings.difficulties)).toEqual(Object.keys(difficulties).slice(-50));
});

describe('an export can be imported', () => {
  test('when indenting would swell it past the limit', () => {
    const runs = seeds(700).map(() => savedRun({ extra: [[[Array(1900).fill(0)]]] }));
    expect(read(writeBackup({ ...backup, runs })).runs).toHaveLength(700);
  });

  test('when its replays are past the limit, less only the longest', () => {
    const long = seeds(70).map(() =>
      savedRun({ replay: { ticks: 9, moves: 'A'.repeat(260_000) } }),
    );
    const { fitted, replaysLeftOut } = fitBackup({ ...backup, runs: [...backup.runs, ...long] });
    const { runs } = read(writeBackup(fitted));
    expect([runs.length, runs.filter(({ replay }) => !replay).length, replaysLeftOut]).toEqual([
      72, 6, 6,
    ]);
    expect(runs.slice(0, 2)).toEqual(backup.runs);
  });
});

describe('importing', () => {
  test('ten times as many dailies looks at them about ten times as often', () => {
    const [few, many] = [200, 2000].map((count) => {
      let looks = 0;
      const counting = { get: (run, key) => (looks++, run[key]) };
      const runs = seeds(count).map(
        (day) => new Proxy(savedRun({ origin: 'daily', daily: { day, streak: 1 } }), counting),
      );
      expect(
        planImport(
          { runs: [], days: {}, progress: NO_PROGRESS, suspended: [] },
          { runs, progress: NO_PROGRESS, suspended: [] },
          cabinets,
          0,
        ).newDays,
      ).toBe(count);
      return looks;
    });
    expect(many / few).toBeLessThan(12);
  });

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

  test('keeps a later, higher copy that has outgrown its replay, from either side', () => {
    const early = savedRun({
      mode: 'jackpot',
      outcome: 'unfinished',
      replay: { ticks: 9, moves: '' },
    });
    const late = { ...early, replay: undefined, result: { ...early.result, score: 90_000 } };
    for (const [ours, theirs] of [
      [early, late],
      [late, early],
    ]) {
      const store = storeWith([ours]);
      importInto(store, [theirs]);
      expect(store.list().runs).toEqual([late]);
    }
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
          importInto(store, read(bytes.toString()).runs);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
        expect(store.list()).toMatchObject({
          readErrors: [],
          runs: expect.arrayContaining([ours]),
        });
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});
