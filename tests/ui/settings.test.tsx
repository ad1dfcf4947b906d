import { fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { writeBackup } from '../../src/sharing/backup';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { PREFIX } from '../../src/storage/safeStorage';
import { MemoryStorage } from '../support/memoryStorage';
import { savedRun } from '../support/runs';
import { button, openArcade } from './openArcade';

const storedSettings = (storage) => JSON.parse(storage.getItem(`${PREFIX}settings`));

test('a setting is saved and applied at once', async () => {
  const { user, storage } = await openArcade('settings');
  fireEvent.change(screen.getByRole('slider', { name: 'Speed' }), { target: { value: 10 } });
  await user.click(screen.getByRole('checkbox', { name: 'Wait for me' }));
  await user.keyboard('{ArrowDown}{ArrowDown}{Enter}');
  await user.click(screen.getByRole('radio', { name: 'Reduced' }));
  expect(storedSettings(storage)).toMatchObject({
    speed: 10,
    waitForMe: true,
    playsByEar: true,
    motion: 'reduced',
  });
  expect(document.documentElement).toHaveAttribute('data-motion', 'reduced');
});

test('a key can be remapped, a conflict is explained, and Escape only cancels', async () => {
  const { user, storage } = await openArcade('settings');
  await user.click(screen.getByText('Keys'));
  await user.click(button('Grab or fire Space'));
  await user.keyboard('p');
  expect(screen.getByRole('status')).toHaveTextContent('P is already the key for “Pause”.');
  await user.keyboard('j');
  expect(storedSettings(storage).keys.press).toEqual({ code: 'KeyJ', label: 'J' });
  await user.click(button('Pause P'));
  await user.keyboard('{Escape}');
  expect(button('Pause P')).toHaveFocus();
  expect(location.hash).toBe('#/settings');
});

describe('backups', () => {
  const [ours, theirs] = [savedRun(), savedRun({ score: 700 })];
  const backup = writeBackup({
    runs: [ours, theirs],
    settings: { ...DEFAULT_SETTINGS, speed: 30 },
  });
  const choose = (user, text) =>
    user.upload(screen.getByLabelText('Import a backup'), new File([text], 'backup.json'));

  test('an import shows what it will add and keep, and adds nothing the second time', async () => {
    const { user, store } = await openArcade('backup', { runs: [ours] });
    await choose(user, backup);
    expect(await screen.findByRole('dialog')).toHaveTextContent(
      'Adds 1 run.Adds 10 tickets.Keeps the 1 run in this browser.Skips 1 run that you already have.',
    );
    expect(store.getState().runs).toEqual([ours]);
    await user.click(button('Import'));
    expect(store.getState()).toMatchObject({ runs: [ours, theirs], settings: { speed: 100 } });

    await choose(user, backup);
    expect(await screen.findByRole('dialog')).toHaveTextContent('Adds 0 runs.');
    await user.click(screen.getByRole('checkbox', { name: 'Use its settings too' }));
    await user.click(button('Import'));
    expect(store.getState()).toMatchObject({ runs: [ours, theirs], settings: { speed: 30 } });
  });

  async function reportOn(text, options, withSettings = false) {
    const arcade = await openArcade('backup', options);
    // The picker hides a file that it does not accept, and so does `upload`.
    const file = new File([text], 'backup.json.txt', { type: 'text/plain' });
    await arcade.user.upload(screen.getByLabelText('Import a backup'), file);
    const tick = await screen.findByRole('checkbox', { name: 'Use its settings too' });
    if (tick.checked !== withSettings) await arcade.user.click(tick);
    await arcade.user.click(button('Import'));
    return { ...arcade, report: screen.getByRole('status').textContent };
  }

  test.each([
    ['There was nothing to add, so nothing was changed.', [ours, theirs], false],
    ['The backup’s settings are now in use.', [ours, theirs], true],
    [
      'Added 1 run. Updated 1 run from a fuller copy. Added 10 tickets.',
      [{ ...ours, result: { ...ours.result, outcome: 'unfinished' } }],
      false,
    ],
  ])('an import reports: %s', async (report, runs, withSettings) => {
    expect((await reportOn(backup, { runs }, withSettings)).report).toBe(report);
  });

  test.each([
    ['damaged', '['],
    ['from a newer version', '{"version":99}'],
  ])('an import over records that are %s says what will not last', async (cause, text) => {
    const storage = new MemoryStorage();
    for (const key of ['settings', 'days', 'progress']) storage.setItem(PREFIX + key, text);
    const settings = { ...DEFAULT_SETTINGS, speed: 30 };
    const days = { 'coin-drop': [[5, 7]] };
    const { report, store } = await reportOn(
      writeBackup({ runs: [], settings, days }),
      { storage },
      true,
    );
    expect(report).toContain(
      `Added 3 days to your daily record. The record of days here is ${cause}, so`,
    );
    expect(report).toContain(`are ${cause}, so the backup’s settings last only for this visit.`);
    expect(report).toContain('Added 30 tickets, but only for this visit');
    expect(store.getState()).toMatchObject({ settings, days });
    expect([...storage.items.values()]).toEqual([text, text, text]);
  });

  test.each([
    ['Storage is full, so nothing was changed.', [ours], 100],
    ['Storage is full, so the backup’s settings last only for this visit.', [], 30],
  ])('an import with no room reports: %s', async (words, runs, speed) => {
    const storage = Object.assign(new MemoryStorage(), { quota: 0 });
    const text = writeBackup({ runs, settings: { ...DEFAULT_SETTINGS, speed: 30 } });
    const { report, store } = await reportOn(text, { storage }, true);
    expect([report, store.getState().settings.speed]).toEqual([words, speed]);
  });

  test('a failed import names the cause and changes nothing', async () => {
    const { user, storage } = await openArcade('backup', { runs: [ours] });
    const before = new Map(storage.items);
    await choose(user, backup.slice(0, -40));
    expect(await screen.findByText(/cut short.*Nothing was changed/)).toBeInTheDocument();
    expect(storage.items).toEqual(before);
  });

  test('removing damaged records asks first too, and focus is not lost with their button', async () => {
    const storage = new MemoryStorage();
    storage.setItem(`${PREFIX}run:torn`, '{');
    const { user } = await openArcade('backup', { storage });
    await user.click(button('Remove damaged records'));
    expect(storage.length).toBe(1);
    await user.click(button('Remove them'));
    expect(storage.length).toBe(0);
    expect(button('Export a backup')).toHaveFocus();
  });

  test('their page explains how Safari loses scores', async () => {
    const { user } = await openArcade('backup');
    await user.click(screen.getByText('Why make one?'));
    expect(screen.getByText(/Safari.*seven days.*Home Screen.*its own scores/)).toBeVisible();
  });

  test('clearing asks first and offers a backup', async () => {
    const { user, store } = await openArcade('backup', { runs: [ours] });
    await user.click(button('Clear scores'));
    expect(
      within(screen.getByRole('dialog')).getByRole('button', { name: 'Export a backup first' }),
    ).toHaveFocus();
    await user.keyboard('{Escape}');
    expect(button('Clear scores')).toHaveFocus();
    expect(store.getState().runs).toEqual([ours]);
    await user.keyboard('{Enter}{ArrowDown}{Enter}');
    expect(store.getState().runs).toEqual([]);
  });
});
