import { fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { dayOf } from '../../src/scores/daily';
import { PREFIX } from '../../src/storage/safeStorage';
import { MemoryStorage } from '../support/memoryStorage';
import { savedRun } from '../support/runs';
import { NOW } from './openArcade';
import { begin, dialog, eventually, pretend, row, visit } from './player';

const PLAY = 'coin-drop/play/classic';
const AGENTS = {
  Safari: 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Safari/604.1',
  Chromium: 'Mozilla/5.0 (X11) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0 Safari/537.36',
  Firefox: 'Mozilla/5.0 (X11; Linux; rv:140.0) Gecko/20100101 Firefox/140.0',
};

function storageWith(records) {
  const storage = new MemoryStorage();
  for (const [key, text] of Object.entries(records)) storage.setItem(PREFIX + key, text);
  return storage;
}

test.each([
  ['Safari', 'a small score', {}, 0],
  ['Safari', 'a streak of 2 days', { streak: 2 }, 0],
  ['Safari', 'a streak of 3 days', { streak: 3 }, 1],
  ['Safari', 'a medal', { score: 1280 }, 1],
  ['Safari', 'a medal in a Home Screen app', { score: 1280, isApp: true }, 0],
  ['Safari', 'a small score in a frame', { framedBy: ['https://portal.example'] }, 1],
  ['Chromium', 'a medal', { score: 1280 }, 0],
  ['Chromium', 'a medal in a frame', { score: 1280, framedBy: ['https://portal.example'] }, 0],
])('in %s, the offers to keep scores that %s brings (%#)', async (browser, _, given, count) => {
  const { streak = 1, score = 10, isApp = false, framedBy = [] } = given;
  pretend(navigator, 'userAgent', AGENTS[browser]);
  pretend(navigator, 'standalone', isApp);
  pretend(location, 'ancestorOrigins', framedBy);
  pretend(
    globalThis,
    'IntersectionObserver',
    class {
      observe() {}
      disconnect() {}
    },
  );
  const games = { 'coin-drop': [[dayOf(NOW) + 1 - streak, dayOf(NOW)]] };
  const storage = storageWith({ days: JSON.stringify({ version: 1, games }) });
  await visit('', { storage, runs: [savedRun({ score })] });
  await vi.dynamicImportSettled();
  await eventually(() => expect(document.querySelectorAll('.keeping')).toHaveLength(count));
});

test.each([
  ['Chromium', 1],
  // It would put up a prompt.
  ['Firefox', 0],
])('in %s a first score makes %i requests for persistent storage', async (browser, requests) => {
  const persist = vi.fn<() => unknown>(async () => true);
  pretend(navigator, 'userAgent', AGENTS[browser]);
  pretend(navigator, 'storage', { persist });
  const player = await begin(PLAY);
  expect(persist).not.toHaveBeenCalled();
  await player.loseWith(3);
  await player.more();
  await player.user.type(screen.getByLabelText('Name'), 'A');
  expect(persist).toHaveBeenCalledTimes(requests);
});

test('a result mentions damaged and newer records, and leaves them as they were', async () => {
  const raw = { 'run:torn': '{"ver', 'run:next': '{"version":99}', settings: '[' };
  const storage = storageWith(raw);
  const player = await begin(PLAY, { storage });
  await player.loseWith(3);
  await player.more();
  await player.user.type(screen.getByLabelText('Name'), 'A');
  expect(dialog()).toHaveTextContent(/2 damaged records.*1 record from a newer version/);
  expect([...storage.items.keys()].filter((key) => !key.endsWith('progress'))).toHaveLength(4);
  expect(Object.keys(raw).map((key) => storage.getItem(PREFIX + key))).toEqual(Object.values(raw));
});

test('another tab’s run joins the table, and its name stays out of this tab’s result', async () => {
  const player = await begin(PLAY);
  await player.loseWith(2);
  await player.more();
  const name = screen.getByLabelText('Name');
  await player.user.type(name, 'Ana');
  const other = savedRun({ score: 40, setup: player.tab.state.run.setup, name: 'Ben' });
  for (const [key, record] of [
    [`${PREFIX}run:${other.id}`, other],
    [`${PREFIX}settings`, { ...player.tab.state.settings, name: 'Ben' }],
  ]) {
    player.storage.setItem(key, JSON.stringify(record));
    fireEvent(window, new StorageEvent('storage', { key }));
  }
  expect([player.tab.state.settings.name, name.value]).toEqual(['Ben', 'Ana']);
  await player.press('High Scores');
  expect(await row('Total', 1)).toHaveTextContent(/Ben.*\$40/);
  expect(await row('Total', 2)).toHaveTextContent(/Ana.*\$20/);
});

test('a new name withdraws "link copied"', async () => {
  const player = await begin(PLAY);
  await player.loseWith(1);
  await player.more();
  await player.press('Share');
  await eventually(() => expect(dialog()).toHaveTextContent('link copied'));
  await player.user.type(screen.getByLabelText('Name'), 'B');
  expect(dialog().firstChild).not.toHaveTextContent('link copied');
});

test('today’s daily shows its best, and starts a streak', async () => {
  const player = await begin('coin-drop/daily');
  await player.loseWith(1);
  await player.press('Exit');
  await player.press('More games');
  await player.press(/^Daily ?1-day streak/);
  await eventually(() => expect(screen.getByText(/Today’s best/)).toHaveTextContent('$10'));
});
