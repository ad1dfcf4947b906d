// Medals and days pay once each, whenever they were won. So a player's earlier ones are back pay.
import { listedModes, newSetup, versionOf, type Cabinet } from '../core/cabinet';
import { daysPlayed, type Days } from '../scores/days';
import { MEDALS, type Medal } from '../scores/leagues';
import { medalsHeld } from '../scores/medals';
import type { SavedRun } from '../scores/savedRun';
import { newFeats, type Progress } from './progress';

/** A single level's medal pays half. */
const MEDAL_TICKETS: Readonly<Record<Medal, number>> = { bronze: 10, silver: 20, gold: 40 };
const DAY_TICKETS = 10;
/** Of the latest. A day that has been paid stays paid. */
const MOST_DAYS_IN_ARREARS = 1000;

interface Award {
  id: string | number;
  tickets: number;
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

function dayAwards(days: Days): Award[] {
  const awards: Award[] = [];
  for (const [first, last] of daysPlayed(days).toReversed())
    for (let day = last; day >= first && awards.length < MOST_DAYS_IN_ARREARS; day--)
      awards.push({ id: day, tickets: DAY_TICKETS });
  return awards;
}

/** The medals and days that have not been paid yet, put down to the run that was just saved, if any. */
export function awardsOwed(
  { runs, days, progress }: { runs: readonly SavedRun[]; days: Days; progress: Progress },
  cabinets: readonly Cabinet[],
  runId = '',
): Progress['feats'] {
  const medals = cabinets.flatMap((cabinet) => medalAwards(runs, cabinet));
  return {
    ...newFeats(progress, 'medal', medals, runId),
    ...newFeats(progress, 'day', dayAwards(days), runId),
  };
}
