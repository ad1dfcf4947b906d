import { listedModes, startOf, type Cabinet } from '../core/cabinet';
import type { Ending } from '../core/game';
import { triesOn } from './daily';
import { wasPlayed } from './days';
import { openStarts } from './laterStarts';
import type { SavedRun } from './savedRun';
import type { Past } from './summary';

export type NextStep =
  | { to: 'mode'; mode: string }
  | { to: 'start'; mode: string; start: number }
  | { to: 'daily'; cabinet?: Cabinet }
  | { to: 'practice'; round: string };

/** The one thing worth trying after a run, if playing it again is not that. */
export function nextStepAfter(
  run: SavedRun,
  { culprit }: Pick<Ending, 'culprit'>,
  { runs, days, today }: Past,
  cabinet: Cabinet,
  cabinets: readonly Cabinet[],
): NextStep | undefined {
  if (run.daily) {
    const unplayed = cabinets.find(({ id }) => triesOn(runs, id, today).length === 0);
    return unplayed && { to: 'daily', cabinet: unplayed };
  }

  const { mode } = run.setup;
  const hasWon = run.result.outcome === 'won';
  // The modes are listed from the easiest to the endless.
  const modes = listedModes(cabinet).map(({ id }) => id);
  const harder = modes.includes(mode) ? modes[modes.indexOf(mode) + 1] : undefined;
  if (hasWon && harder) return { to: 'mode', mode: harder };
  if (cabinet.rounds && culprit && modes.includes(mode)) return { to: 'practice', round: culprit };

  // Play again keeps the start, so this is the furthest other one.
  const others = (past: readonly SavedRun[]): number[] =>
    [1, ...openStarts(past, cabinet, mode)].filter(
      (level) => level !== startOf(run.setup.parameters),
    );
  const start = others(runs).at(-1);
  const elsewhere = start ? ({ to: 'start', mode, start } as const) : undefined;
  const hasOpenedIt = start !== others(runs.filter(({ id }) => id !== run.id)).at(-1);
  if (hasOpenedIt) return elsewhere;

  // Someone who is still finding their feet in this game is left to play again.
  const scored = runs.filter(({ game, result }) => game === run.game && result.score > 0);
  const isSettledIn = hasWon || (run.result.score > 0 && scored.length >= 3);
  return isSettledIn && !wasPlayed(days, today) ? { to: 'daily' } : elsewhere;
}
