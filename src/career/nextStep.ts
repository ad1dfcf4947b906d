import { listedModes, startOf, type Cabinet } from '../core/cabinet';
import type { Ending } from '../core/game';
import { openStarts } from '../scores/laterStarts';
import type { SavedRun } from '../scores/savedRun';
import { suggestionFor, type Career, type Suggestion } from './nextThing';
import { nextPrize, prizeWonBy } from './prizes';
import type { Progress } from './progress';
import { ticketBalance, ticketsFrom } from './tickets';

export type NextStep =
  | Suggestion
  | { to: 'prize' | 'prizeWon' }
  | { to: 'mode'; mode: string }
  | { to: 'start'; mode: string; start: number }
  | { to: 'practice'; round: string };

/** Whoever is saving up for a dearer prize is not sent to the counter after every run. */
function hasBroughtAPrize(progress: Progress, { id }: SavedRun): boolean {
  const price = nextPrize(progress)?.price ?? Infinity;
  const balance = ticketBalance(progress);
  return balance >= price && balance - ticketsFrom(progress, id) < price;
}

/** What an ordinary run has just opened in its own game, or has shown a need for. */
function stepFrom(
  run: SavedRun,
  { culprit }: Pick<Ending, 'culprit'>,
  runs: readonly SavedRun[],
  cabinet: Cabinet,
): NextStep | undefined {
  const { mode } = run.setup;
  // The modes are listed from the easiest to the endless.
  const modes = listedModes(cabinet).map(({ id }) => id);
  if (run.daily || !modes.includes(mode)) return undefined;
  const harder = modes[modes.indexOf(mode) + 1];
  const isTried = runs.some(({ game, setup }) => game === run.game && setup.mode === harder);
  if (run.result.outcome === 'won' && harder && !isTried) return { to: 'mode', mode: harder };
  if (cabinet.rounds && culprit) return { to: 'practice', round: culprit };

  const furthest = (past: readonly SavedRun[]): number =>
    openStarts(past, cabinet, mode).at(-1) ?? 1;
  const start = furthest(runs);
  const isNew = start > furthest(runs.filter(({ id }) => id !== run.id));
  return isNew && start !== startOf(run.setup.parameters)
    ? { to: 'start', mode, start }
    : undefined;
}

/** The one thing worth doing after a run, besides playing it again. */
export function nextStepAfter(
  run: SavedRun,
  ending: Pick<Ending, 'culprit'>,
  career: Career,
  cabinet: Cabinet,
  cabinets: readonly Cabinet[],
): NextStep | undefined {
  if (prizeWonBy(career.progress, run.id)) return { to: 'prizeWon' };
  if (hasBroughtAPrize(career.progress, run)) return { to: 'prize' };
  return stepFrom(run, ending, career.runs, cabinet) ?? suggestionFor(career, cabinets, cabinet);
}
