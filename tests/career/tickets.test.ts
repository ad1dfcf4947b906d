import { expect, test } from 'vitest';
import { ticketsForRun } from '../../src/career/tickets';
import { ticksIn } from '../../src/core/time';

const MEDALS = [100, 200, 300];

/** With a move every second. */
function paid({ seconds = 60, total = 100, counts = { 'taken.coin': 20 }, phase = 'over' }) {
  const moves = Array.from({ length: seconds }, (_, index) => ({ tick: ticksIn(index + 1) }));
  return ticketsForRun({ phase, total, counts }, { ticks: ticksIn(seconds), moves }, MEDALS);
}

test.each([
  ['a minute that was wiped out', { total: 0 }, 12],
  ['a bronze minute', {}, 20],
  ['a gold minute', { total: 300 }, 26],
  ['any better one', { total: 1e6 }, 26],
  ['a minute of moves that took nothing', { total: 0, counts: { presses: 60 } }, 0],
  ['one coin and a minute of moves', { total: 10, counts: { 'taken.coin': 1 } }, 1],
  ['five rounds in a minute', { counts: { roundsWon: 5 } }, 20],
  ['nine seconds and a restart', { seconds: 9, phase: 'between' }, 0],
  ['nine seconds and a loss', { seconds: 9 }, 3],
])('%s is paid for as played', (_, run, tickets) => {
  expect(paid(run)).toBe(tickets);
});
