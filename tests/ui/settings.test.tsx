import { fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { writeBackup } from '../../src/storage/backup';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { PREFIX } from '../../src/storage/shelf';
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
      'Adds 1 run.Keeps the 1 run in this browser.Skips 1 run that you already have.',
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
