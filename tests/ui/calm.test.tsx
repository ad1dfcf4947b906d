// The menu and the result are kept to few controls, however much a player has done.
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { stops } from '../../src/ui/navigation/focus';
import { savedRun } from '../support/runs';
import { begin, control, dialog, visit } from './player';

const PLAY = 'coin-drop/play/classic';
const labels = () => stops().map(({ textContent }) => textContent.trim().replace(/\s+/g, ' '));
const veteran = () => [
  savedRun({ score: 1200 }),
  savedRun({ game: 'duck-hunter', mode: 'carnival', score: 90_000 }),
  savedRun({ origin: 'daily', daily: { day: 20_604, streak: 6 } }),
];

test('a newcomer’s menu has twelve controls, and its host offers a mission', async () => {
  await visit('');
  expect(labels()).toHaveLength(12);
  expect(control(/^Mission/)).toHaveAttribute('href', `#/${PLAY}`);
  expect(control('New Game')).toHaveFocus();
});

test('a veteran’s has as many, and its host offers the daily, one key away', async () => {
  const player = await visit('duck-hunter', { runs: veteran() });
  expect(labels()).toHaveLength(12);
  expect(control(/^Today’s daily/)).toHaveTextContent('6-day streak');
  await player.user.keyboard('{ArrowUp}{Enter}');
  await player.started();
  expect(player.tab.state.run.kind).toBe('daily');
});

test('with a run to continue, the host offers that, and it has the focus', async () => {
  const player = await begin(PLAY, { runs: veteran() });
  player.untilPhase('playing');
  player.take(['us'], 1);
  await player.go('coin-drop');
  expect(labels()).toHaveLength(12);
  expect(control(/^Continue/)).toHaveFocus();
});

test('a result has four controls, with the rest behind More', async () => {
  const player = await begin('coin-collector/play/easy');
  await player.finish();
  expect(labels()).toEqual(['Restart', expect.stringMatching(/^Mission/), 'Exit', 'More']);
  await player.user.keyboard('{ArrowUp}{Enter}');
  await screen.findByRole('link', { name: 'Watch' });
  expect(control('More')).toHaveAttribute('aria-expanded', 'true');
  expect(labels()).toEqual(['Restart', 'Exit', 'More', 'Same map', 'High Scores', 'Watch']);
});

test('a lost run counts out its tickets, towards the next prize', async () => {
  const player = await begin(PLAY);
  await player.loseWith(3);
  const [paid] = Object.values(player.tab.state.progress.runsPaid);
  expect(paid).toBeGreaterThan(0);
  expect(dialog()).toHaveTextContent(
    new RegExp(`You earned ${paid} tickets?\\..*${15 - paid} more for: Party Hat`),
  );
});
