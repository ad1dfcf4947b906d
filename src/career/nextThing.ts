import type { Cabinet } from '../core/cabinet';
import { hasPlayedLeading, leadingDailyOn, type LeadingDaily } from '../scores/leadingDaily';
import { runsToContinue, type SuspendedRun } from '../scores/run';
import type { SavedRun } from '../scores/savedRun';
import { nearestMission, type Mission } from './missions';
import type { Progress } from './progress';

/** A newcomer has this many runs with a score before the daily is put to them. */
const RUNS_TO_SETTLE_IN = 3;

export interface Career {
  runs: readonly SavedRun[];
  progress: Progress;
  today: number;
}

export type Suggestion = { to: 'daily'; daily: LeadingDaily } | { to: 'mission'; mission: Mission };

export type NextThing = Suggestion | { to: 'continue'; run: SuspendedRun };

/** Today's daily until it has been played, and then the nearest mission, while there is one. */
export function suggestionFor(
  { runs, progress, today }: Career,
  cabinets: readonly Cabinet[],
  cabinet: Cabinet,
): Suggestion | undefined {
  const daily = leadingDailyOn(today, cabinets);
  const isSettledIn = runs.filter(({ result }) => result.score > 0).length >= RUNS_TO_SETTLE_IN;
  if (isSettledIn && !hasPlayedLeading(runs, daily)) return { to: 'daily', daily };
  const mission = nearestMission(progress, cabinets, cabinet);
  return mission && { to: 'mission', mission };
}

/** The one thing that the host of a game's menu offers. The daily can always be tried again. */
export function nextThing(
  career: Career & { suspended: readonly SuspendedRun[] },
  cabinets: readonly Cabinet[],
  cabinet: Cabinet,
): NextThing {
  const [run] = runsToContinue(career.suspended, cabinet.id);
  if (run) return { to: 'continue', run };
  const daily = leadingDailyOn(career.today, cabinets);
  return suggestionFor(career, cabinets, cabinet) ?? { to: 'daily', daily };
}
