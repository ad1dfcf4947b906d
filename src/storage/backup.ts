import * as v from 'valibot';
import type { GameInfo } from '../core/info';
import { grouped } from '../core/words';
import { dayOf, daysClaimedBy, daysOwedTo } from './daily';
import { countDays, DaysSchema, joinDays, type Days } from './days';
import { worthKeeping } from './pruning';
import { readVersioned, type Reading } from './reading';
import { Refusal } from './refusal';
import { readRun, type SavedRun } from './savedRun';
import { readSettings, type Settings } from './settings';
import { decodeText } from './textFile';

const FORMAT = 'coin-drop-arcade-backup';
const BACKUP_VERSION = 2;
const MOST_BACKUP_BYTES = 16 * 1024 * 1024;
const MOST_BACKUP_RUNS = 20_000;

export interface Backup {
  runs: readonly SavedRun[];
  settings: Settings;
  /** Absent from version 1, whose runs are dated in UTC. */
  days?: Days;
}

export interface ImportPlan {
  /** New runs, and fuller copies of runs that are here already. */
  toSave: SavedRun[];
  alreadyHere: number;
  /** In no table and not recent, so they would be pruned at once. */
  tooOld: number;
  /** All of the backup's days played, and how many of them are new here. */
  days: Days;
  newDays: number;
}

const Labelled = v.object({ format: v.literal(FORMAT) });
const BackupSchema = v.object({
  version: v.picklist([1, BACKUP_VERSION]),
  settings: v.unknown(),
  days: v.optional(DaysSchema),
  runs: v.array(v.unknown()),
});

export function writeBackup({ runs, settings, days = {} }: Backup): string {
  return `${JSON.stringify({ format: FORMAT, version: BACKUP_VERSION, settings, days, runs }, null, 2)}\n`;
}

function accept<Value>(reading: Reading<Value>, part: string): Value {
  if (!reading.flaw) return reading.value;
  const cause =
    reading.flaw === 'newer' ? 'comes from a newer version of the arcade' : 'is damaged';
  throw new Refusal(`${part} ${cause}: ${reading.detail}.`);
}

export function checkBackupSize(bytes: number): void {
  if (bytes > MOST_BACKUP_BYTES) {
    throw new Refusal(
      `This file is larger than the limit of ${MOST_BACKUP_BYTES / 1024 / 1024} MB.`,
    );
  }
}

function parse(text: string): unknown {
  if (text.trim() === '') throw new Refusal('This file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.includes(FORMAT)) return undefined;
    const detail = error instanceof Error ? ` (${error.message})` : '';
    throw new Refusal(`This backup was cut short or is no longer valid JSON${detail}.`);
  }
}

/** Throws a `Refusal` unless the whole file is good. */
export function readBackup(bytes: Uint8Array, games: readonly GameInfo[]): Backup {
  checkBackupSize(bytes.length);
  const data = parse(decodeText(bytes));
  if (!v.is(Labelled, data)) throw new Refusal('This file is not a Coin Drop Arcade backup.');
  const { runs, settings, days } = accept(
    readVersioned(data, BACKUP_VERSION, BackupSchema),
    'This backup',
  );
  if (runs.length > MOST_BACKUP_RUNS) {
    throw new Refusal(
      `This backup holds more than the limit of ${grouped(MOST_BACKUP_RUNS)} runs.`,
    );
  }
  const unknown = Object.keys(days ?? {}).find((game) => !games.some(({ id }) => id === game));
  if (unknown !== undefined) {
    throw new Refusal(
      `This backup comes from a newer version of the arcade: it has days of a game called “${unknown}”.`,
    );
  }
  return {
    days,
    settings: accept(readSettings(settings), 'The settings part of this backup'),
    runs: runs.map((run, index) => accept(readRun(run, games), `Run ${index + 1} of this backup`)),
  };
}

/** A backup made in mid-run, or after a replay was dropped, holds less than a later copy. */
function isFuller(run: SavedRun, than: SavedRun): boolean {
  const isFinished = ({ result }: SavedRun): number => Number(result.outcome !== 'unfinished');
  const lead =
    isFinished(run) - isFinished(than) ||
    run.result.levels.length - than.result.levels.length ||
    (run.replay?.ticks ?? 0) - (than.replay?.ticks ?? 0);
  return lead > 0;
}

export function planImport(
  here: { runs: readonly SavedRun[]; days: Days },
  backup: Backup,
  games: readonly GameInfo[],
  now: number,
): ImportPlan {
  const merged = new Map(here.runs.map((run) => [run.id, run]));
  for (const run of backup.runs) {
    const known = merged.get(run.id);
    if (!known || isFuller(run, known)) merged.set(run.id, run);
  }
  const ours = new Set(here.runs);
  const incoming = [...merged.values()].filter((run) => !ours.has(run));
  const { kept } = worthKeeping([...merged.values()], games, dayOf(now));
  const toSave = incoming.filter((run) => kept.has(run));
  const days = joinDays([backup.days ?? daysOwedTo(backup.runs, now), daysClaimedBy(backup.runs)]);
  return {
    toSave,
    alreadyHere: backup.runs.length - incoming.length,
    tooOld: incoming.length - toSave.length,
    days,
    newDays: countDays(joinDays([here.days, days])) - countDays(here.days),
  };
}
