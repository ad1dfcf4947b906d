import { expect, test } from 'vitest';
import { cabinetOf, cabinets } from '../../src/games/catalogue';
import { openStarts } from '../../src/scores/laterStarts';
import { readBackup, writeBackup } from '../../src/sharing/backup';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { worthKeeping } from '../../src/storage/pruning';
import { whatIsUnknown } from '../../src/storage/runFormat';
import { parseRoute } from '../../src/store/routes';
import { seeds } from '../support/games';
import { savedRun } from '../support/runs';

const hunter = cabinetOf('duck-hunter');
const run = (more) => savedRun({ game: 'duck-hunter', mode: 'carnival', ...more });

test.each([
  ['bronze', { score: 34_999 }, []],
  ['silver', { score: 35_000 }, [6]],
  ['gold', { score: 80_000 }, [6, 11]],
  ['the same score under the latest rules', { score: 35_000, rules: 2 }, []],
  ['an assisted silver', { score: 35_000, playStyle: { untimed: true } }, [6]],
  ['a race, which wins no medal', { score: 80_000, origin: 'challenge' }, []],
  ['gold in another mode', { score: 80_000, mode: 'classic' }, []],
])('the starts that are opened by %s', (_, more, starts) => {
  expect(openStarts([run(more)], hunter, 'carnival')).toEqual(starts);
});

test('a start stays open, however many worse runs follow', () => {
  const runs = [
    run({ score: 35_000 }),
    ...seeds(60).map((score) => run({ score, rules: 1 + (score % 2) })),
  ];
  const { kept } = worthKeeping(runs, cabinets, 0);
  expect(kept.size).toBeLessThan(runs.length);
  expect(openStarts([...kept], hunter, 'carnival')).toEqual([6]);
});

test.each([
  [2, undefined, true],
  [2, { start: 6 }, true],
  [2, { start: 1 }, false],
  [2, { start: 7 }, false],
  [2, { start: '6' }, false],
  [2, { start: 6, round: 'draw' }, false],
  [1, { start: 6 }, false],
])('under rules %i, a setup with %j is read: %s', (rules, parameters, isRead) => {
  const setup = { seed: 1, mode: 'carnival', rules, parameters };
  expect(whatIsUnknown('duck-hunter', setup, cabinets) === null).toBe(isRead);
});

test.each(['carnival/7', 'carnival/06', 'carnival/6/6', 'classic/6'])(
  'play/%s is no address',
  (path) => {
    expect(parseRoute(`#/duck-hunter/play/${path}`)).toEqual({ screen: 'unknown' });
  },
);

test('a backup carries the start', () => {
  const setup = { seed: 1, mode: 'carnival', rules: 2, parameters: { start: 11 } };
  const backup = writeBackup({ runs: [run({ setup })], settings: DEFAULT_SETTINGS });
  expect(readBackup(backup, cabinets).runs[0].setup).toEqual(setup);
});
