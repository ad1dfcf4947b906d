// Medals and days pay once each, whenever they were won. So a player's earlier ones are back pay.
import { listedModes, newSetup, versionOf, type Cabinet } from '../core/cabinet';
import { daysPlayed, type Days } from '../scores/days';
import { MEDALS, type Medal } from '../scores/leagues';
import { medalsHeld } from '../scores/medals';
import type { SavedRun } from '../scores/savedRun';
import { featOf, newFeats, type Progress } from './progress';

/** A single level's medal pays half. */
const MEDAL_TICKETS: Readonly<Record<Medal, number>> = { bronze: 10, silver: 20, gold: 40 };
const DAY_TICKETS = 10;
/** Of the latest. A day that has been paid stays paid. */
const MOST_DAYS_IN_ARREARS = 1000;

interface Award {
  id: string | number;
  tickets: number;
}

interface Holdings {
  runs: readonly SavedRun[];
  suspended: readonly { id: string }[];
  days: Days;
  progress: Progress;
}

/** The id of one medal's feat. */
export function medalId(
  game: string,
  mode: string,
  level: number | undefined,
  medal: Medal,
): string {
  return [game, mode, level ?? 0, medal].join('/');
}

function medalAwards(runs: readonly SavedRun[], cabinet: Cabinet): Award[] {
  const ours = runs.filter(({ game }) => game === cabinet.id);
  return listedModes(cabinet).flatMap(({ id: mode }) =>
    versionOf(cabinet, newSetup(cabinet, mode, 0)).tables.flatMap(({ level }) => {
      const held = [false, true].map((assisted) =>
        medalsHeld(ours, cabinet, mode, assisted, level),
      );
      return MEDALS.slice(0, Math.max(...held)).map((medal) => ({
        id: medalId(cabinet.id, mode, level, medal),
        tickets: MEDAL_TICKETS[medal] / (level ? 2 : 1),
      }));
    }),
  );
}

/** Of the days with a try that is still stored, whether any scored. */
function scoredOn(runs: readonly SavedRun[]): Map<number, boolean> {
  const scored = new Map<number, boolean>();
  for (const { daily, result } of runs)
    if (daily && !daily.isLate)
      scored.set(daily.day, scored.get(daily.day) === true || result.score > 0);
  return scored;
}

/** A day that was idled through is put down as paid with nothing, until a try of it scores. */
function dayAwards({ runs, days, progress }: Holdings): Award[] {
  const scored = scoredOn(runs);
  const latest: number[] = [];
  for (const [first, last] of daysPlayed(days).toReversed())
    for (let day = last; day >= first && latest.length < MOST_DAYS_IN_ARREARS; day--)
      latest.push(day);
  return latest
    .filter((day) => scored.get(day) === true || !featOf(progress, 'day', day))
    .map((day) => ({ id: day, tickets: scored.get(day) === false ? 0 : DAY_TICKETS }));
}

/** The medals and days that have not been paid yet, put down to the run that was just saved, if any. */
export function awardsOwed(
  holdings: Holdings,
  cabinets: readonly Cabinet[],
  runId = '',
): Progress['feats'] {
  const { runs, suspended, progress } = holdings;
  // A run that can be continued may yet lose half of its score.
  const ended = runs.filter((run) => suspended.every(({ id }) => id !== run.id));
  const medals = cabinets.flatMap((cabinet) => medalAwards(ended, cabinet));
  return {
    ...newFeats(progress, 'medal', medals, runId),
    ...newFeats(progress, 'day', dayAwards(holdings), runId),
  };
}
