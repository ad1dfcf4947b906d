import { act, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { MemoryStorage } from '../support/memoryStorage';
import { savedRun } from '../support/runs';
import { heading, link, openArcade } from './openArcade';

const trophiesOf = (name) =>
  within(screen.getByRole('list', { name }))
    .getAllByRole('listitem')
    .map(({ textContent }) => textContent.replaceAll(/\s+/g, ' ').trim());

test('the shelf shows the best medal of each table, and what wins the next', async () => {
  await openArcade('prizes/trophies', {
    runs: [
      savedRun({ score: 900, levels: [140, 0] }),
      savedRun({ game: 'duck-hunter', score: 1100, playStyle: { untimed: true } }),
    ],
  });
  expect(await heading('Medals: 6 of 36')).toBeVisible();
  expect(trophiesOf('Coin Drop').slice(0, 3)).toEqual([
    'Classic silver medal $1,150 wins gold.',
    'Level 1 bronze medal $200 wins silver.',
    'Level 2 $150 wins bronze.',
  ]);
  expect(trophiesOf('Duck-Like Object Hunter')[0]).toBe('Classic gold medal');
});

test('Clear scores says that progress stays, and it does', async () => {
  const { user, store } = await openArcade('backup', { runs: [savedRun({ score: 900 })] });
  const { progress } = store.getState();
  await user.click(await screen.findByRole('button', { name: 'Clear scores' }));
  expect(screen.getByRole('dialog')).toHaveTextContent('tickets, prizes, missions, rivals and');
  await user.click(screen.getByRole('button', { name: 'Clear them' }));
  expect(store.getState()).toMatchObject({ runs: [], progress });
  expect(Object.keys(progress.feats)).toHaveLength(2);
});

test('the counter says where the tickets came from', async () => {
  const daily = savedRun({ origin: 'daily', daily: { day: 20_000, streak: 3 } });
  await openArcade('prizes/trophies', { runs: [savedRun({ score: 900 }), daily] });
  expect(await screen.findByText('60 tickets')).toBeInTheDocument();
  expect(screen.getByText(/so far/)).toHaveTextContent('30 for medals, 30 for days played.');
});

test('tickets that two devices both spent are explained, and never shown below zero', async () => {
  const { store } = await openArcade('prizes/trophies');
  await heading('Prize counter');
  act(() => void store.getState().addProgress({ runsPaid: { a: 50 }, bought: { x: 40, y: 40 } }));
  expect(screen.getByText('0 tickets')).toBeInTheDocument();
  expect(screen.getByText(/Two devices/)).toHaveTextContent('30 tickets from your next runs');
});

test('High Scores leads to the trophies', async () => {
  await openArcade('coin-drop/scores');
  await heading('High Scores');
  expect(link('Trophies')).toHaveAttribute('href', '#/prizes/trophies');
});

test('damaged progress is named, also by the question that would remove it', async () => {
  const storage = new MemoryStorage();
  storage.setItem('coin-drop-arcade:progress', '{"version":1,"bought":7}');
  const { user } = await openArcade('backup', { storage });
  await heading('Backups');
  expect(screen.getByRole('main')).toHaveTextContent('tickets and prizes are in a damaged record');
  expect(screen.queryByText(/Skipped/)).toBeNull();
  await user.click(screen.getByRole('button', { name: 'Remove damaged records' }));
  expect(screen.getByRole('dialog')).toHaveTextContent('prizes and missions are among them');
});
