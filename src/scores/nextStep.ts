import { listedModes, type Cabinet } from '../core/cabinet';
import type { Days } from './days';
import type { SavedRun } from './savedRun';

export type NextStep = { to: 'mode'; mode: string } | { to: 'daily' };

interface Past {
  runs: readonly SavedRun[];
  days: Days;
  today: number;
}

/** The one thing worth trying after a run, if playing it again is not that. */
export function nextStepAfter(
  run: SavedRun,
  { runs, days, today }: Past,
  cabinet: Cabinet,
): NextStep | undefined {
  const { mode } = run.setup;
  const hasWon = run.result.outcome === 'won';
  // The modes are listed from the easiest to the endless.
  const modes = listedModes(cabinet).map(({ id }) => id);
  const harder = modes.includes(mode) ? modes[modes.indexOf(mode) + 1] : undefined;
  if (hasWon && harder && !run.daily) return { to: 'mode', mode: harder };

  // Someone who is still finding their feet is left to play again.
  const isSettledIn = hasWon || runs.filter(({ result }) => result.score > 0).length >= 3;
  const hasPlayedToday = Object.values(days)
    .flat()
    .some(([first, last]) => first <= today && today <= last);
  return isSettledIn && !hasPlayedToday && !run.daily ? { to: 'daily' } : undefined;
}
