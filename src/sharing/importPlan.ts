import { awardsOwed } from '../career/awards';
import { featsOf, joinProgress, type Progress } from '../career/progress';
import { ticketBalance } from '../career/tickets';
import type { Cabinet } from '../core/cabinet';
import { dayOf, daysClaimedBy, daysOwedTo } from '../scores/daily';
import { countDays, joinDays, type Days } from '../scores/days';
import { sharesSlot, type SuspendedRun } from '../scores/run';
import type { SavedRun } from '../scores/savedRun';
import { worthKeeping } from '../storage/pruning';
import type { Backup } from './backup';

export interface ImportPlan {
  /** New runs, and fuller copies of runs that are here already. */
  toSave: SavedRun[];
  added: number;
  updated: number;
  alreadyHere: number;
  /** In no table and not recent, so they would be pruned at once. */
  tooOld: number;
  /** All of the backup's days played, and how many of them are new here. */
  days: Days;
  newDays: number;
  progress: Progress;
  /** What that adds here. The tickets include the pay for its medals and days. */
  gains: Record<'tickets' | 'prizes' | 'missions' | 'rounds', number>;
  /** The runs to continue that come, and how many stay behind because their mode has one here. */
  toContinue: SuspendedRun[];
  crowdedOut: number;
  /** The runs here that the backup shows to have been played on, so that they must not be continued. */
  overtaken: string[];
}

/** A backup made in mid-run, or after a replay was dropped, holds less than a later copy. */
function isFuller(run: SavedRun, than: SavedRun): boolean {
  const isFinished = ({ result }: SavedRun): number => Number(result.outcome !== 'unfinished');
  // A later copy may have outgrown its replay, and then only its score can speak for it.
  const isLater =
    run.replay && than.replay
      ? run.replay.ticks - than.replay.ticks
      : run.result.score - than.result.score || Number(Boolean(run.replay));
  const lead =
    isFinished(run) - isFinished(than) ||
    run.result.levels.length - than.result.levels.length ||
    isLater;
  return lead > 0;
}

type Here = Required<Omit<Backup, 'settings'>> & { givenUp: readonly string[] };

/** Whether a saved copy of the run has got further, so that carrying this one on would be a second try. */
function isOvertaken({ id, replay }: SuspendedRun, runs: readonly SavedRun[]): boolean {
  const saved = runs.find((run) => run.id === id);
  return Boolean(
    saved && (saved.result.outcome !== 'unfinished' || (saved.replay?.ticks ?? 0) > replay.ticks),
  );
}

function planSuspended(
  here: Here,
  backup: Backup,
): Pick<ImportPlan, 'toContinue' | 'crowdedOut' | 'overtaken'> {
  const isFurther = (run: SuspendedRun): boolean => {
    const ours = here.suspended.find(({ id }) => id === run.id);
    if (ours) return run.replay.ticks > ours.replay.ticks;
    // A run that is saved here and cannot be continued was given up here.
    return !here.givenUp.includes(run.id) && here.runs.every(({ id }) => id !== run.id);
  };
  const overtaken = here.suspended.filter((run) => isOvertaken(run, backup.runs));
  const staying = here.suspended.filter((run) => !overtaken.includes(run));
  const wanted = (backup.suspended ?? []).filter(isFurther);
  const toContinue = wanted.filter((run) =>
    staying.every((ours) => ours.id === run.id || !sharesSlot(ours, run)),
  );
  return {
    toContinue,
    crowdedOut: wanted.length - toContinue.length,
    overtaken: overtaken.map(({ id }) => id),
  };
}

function gainsFrom(before: Progress, after: Progress): ImportPlan['gains'] {
  const gain = (count: (progress: Progress) => number): number => count(after) - count(before);
  return {
    tickets: Math.max(0, gain(ticketBalance)),
    prizes: gain((one) => Object.keys(one.bought).length + featsOf(one, 'rival').length),
    missions: gain((one) => featsOf(one, 'mission').length),
    rounds: gain(({ roundsMet }) => roundsMet.length),
  };
}

export function planImport(
  here: Here,
  backup: Backup,
  cabinets: readonly Cabinet[],
  now: number,
): ImportPlan {
  const merged = new Map(here.runs.map((run) => [run.id, run]));
  for (const run of backup.runs) {
    const known = merged.get(run.id);
    if (!known || isFuller(run, known)) merged.set(run.id, run);
  }
  const ours = new Set(here.runs);
  const incoming = [...merged.values()].filter((run) => !ours.has(run));
  const { kept } = worthKeeping([...merged.values()], cabinets, dayOf(now));
  const toSave = incoming.filter((run) => kept.has(run));
  const days = joinDays([backup.days ?? daysOwedTo(backup.runs, now), daysClaimedBy(backup.runs)]);
  const allDays = joinDays([here.days, days]);
  const joined = joinProgress(here.progress, backup.progress);
  const continuing = planSuspended(here, backup);
  const suspended = [...here.suspended, ...continuing.toContinue].filter(
    ({ id }) => !continuing.overtaken.includes(id),
  );
  const feats = awardsOwed(
    { runs: [...kept], suspended, days: allDays, progress: joined },
    cabinets,
  );
  const progress = joinProgress(backup.progress, { feats });
  const ourIds = new Set(here.runs.map(({ id }) => id));
  const updated = toSave.filter(({ id }) => ourIds.has(id)).length;
  return {
    ...continuing,
    toSave,
    added: toSave.length - updated,
    updated,
    alreadyHere: backup.runs.length - incoming.length,
    tooOld: incoming.length - toSave.length,
    days,
    newDays: countDays(allDays) - countDays(here.days),
    progress,
    gains: gainsFrom(here.progress, joinProgress(joined, { feats })),
  };
}
