import { expect, test } from 'vitest';
import { cabinets } from '../../src/games/catalogue';
import { VERSION_1 } from '../../src/games/prime-time/rules/versions';
import { readBackup } from '../../src/sharing/backup';
import { planImport } from '../../src/sharing/importPlan';
import { PREFIX } from '../../src/storage/safeStorage';
import { createArcadeStore } from '../../src/store/arcadeStore';
import { MemoryStorage } from '../support/memoryStorage';

const ROUNDS = VERSION_1.microgames.map((id) => `prime-time/${id}`);
const tabOn = (storage) =>
  createArcadeStore({ openStorage: () => storage, now: () => 1e12 }).getState;

test.each([true, false])(
  'an import joins the microgames met, with its settings: %s',
  (withSettings) => {
    const tab = tabOn(new MemoryStorage());
    tab().addProgress({ roundsMet: ROUNDS.slice(0, 16) });
    const settings = { version: 1, roundsMet: ROUNDS.slice(12, 18) };
    const file = { format: 'coin-drop-arcade-backup', version: 2, settings, days: {}, runs: [] };
    const backup = readBackup(JSON.stringify(file), cabinets);
    const plan = planImport(tab(), backup, cabinets, 1e12);
    tab().importBackup(plan, withSettings ? backup.settings : undefined);
    expect([plan.gains.rounds, tab().progress.roundsMet]).toEqual([2, ROUNDS.slice(0, 18)]);
  },
);

test('two tabs keep each other’s progress', () => {
  const storage = new MemoryStorage();
  const [one, other] = [tabOn(storage), tabOn(storage)];
  one().addProgress({ roundsMet: [ROUNDS[0]] });
  other().addProgress({ roundsMet: [ROUNDS[1]], lessonsSkipped: ['coin-drop'] });
  expect(tabOn(storage)().progress).toMatchObject({
    roundsMet: ROUNDS.slice(0, 2),
    lessonsSkipped: ['coin-drop'],
  });
});

test('progress in version 1 of the settings outlives their upgrade, even with storage full', () => {
  const storage = new MemoryStorage();
  const old = { ...tabOn(storage)().settings, version: 1, roundsMet: ROUNDS, lessonsSkipped: [] };
  storage.setItem(`${PREFIX}settings`, JSON.stringify(old));
  storage.quota = storage.used + 50;
  tabOn(storage)().changeSettings({ muted: true });
  const { progress, settings } = tabOn(storage)();
  expect([progress.roundsMet, settings.muted, 'roundsMet' in settings]).toEqual([
    ROUNDS,
    true,
    false,
  ]);
});

test.each([
  ['damaged', '{"version":1,"roundsMet":7}'],
  ['newer', '{"version":99}'],
])('a %s record stays untouched, and progress lasts for the visit', (readError, text) => {
  const storage = new MemoryStorage();
  storage.setItem(`${PREFIX}progress`, text);
  const tab = tabOn(storage);
  tab().addProgress({ roundsMet: ROUNDS });
  expect(tab()).toMatchObject({ progress: { roundsMet: ROUNDS }, readErrors: [readError] });
  expect(storage.getItem(`${PREFIX}progress`)).toBe(text);
});
