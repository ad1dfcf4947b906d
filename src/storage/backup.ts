import * as v from 'valibot';
import type { GameInfo } from '../core/info';
import { MOST_TICKS } from '../core/recording';
import { grouped } from '../core/words';
import { dayOf, daysClaimedBy, daysOwedTo } from './daily';
import { countDays, DaysSchema, joinDays, type Days } from './days';
import { parsePastedJson } from './pastedJson';
import { worthKeeping } from './pruning';
import { readVersioned, type Reading } from './reading';
import { Refusal } from './refusal';
import { MOST_MOVE_BYTES, readRun, RUN_FIELDS, type SavedRun } from './savedRun';
import { DEFAULT_SETTINGS, readSettings, type Settings } from './settings';
import { decodeText } from './textFile';
import { excessFields, MOST_UNKNOWN_CHARACTERS, MOST_UNKNOWN_DEPTH } from './unknownFields';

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
  added: number;
  updated: number;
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

const WithReplay = v.object({ replay: v.object({ ticks: v.number(), moves: v.string() }) });

function textOf({ runs, settings, days = {} }: Backup, indent = 0): string {
  const contents = { format: FORMAT, version: BACKUP_VERSION, settings, days, runs };
  return `${JSON.stringify(contents, null, indent)}\n`;
}

function bytesOver(text: string): number {
  return new TextEncoder().encode(text).length - MOST_BACKUP_BYTES;
}

/** Indented, unless that would make it too large to import. */
export function writeBackup(backup: Backup): string {
  const indented = textOf(backup, 2);
  return bytesOver(indented) > 0 ? textOf(backup) : indented;
}

/** Leaves out the longest replays until the file can be imported. Runs in memory have no quota. */
export function fitBackup(backup: Backup): { fitted: Backup; replaysLeftOut: number } {
  const sizeOf = ({ replay }: SavedRun): number => replay?.moves.length ?? 0;
  const leftOut = new Set<SavedRun>();
  let excess = bytesOver(textOf(backup));
  for (const run of backup.runs.toSorted((one, other) => sizeOf(other) - sizeOf(one))) {
    if (excess <= 0 || !run.replay) break;
    leftOut.add(run);
    excess -= sizeOf(run);
  }
  const runs = backup.runs.map((run) => (leftOut.has(run) ? { ...run, replay: undefined } : run));
  return { fitted: { ...backup, runs }, replaysLeftOut: leftOut.size };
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
    return parsePastedJson(text);
  } catch (error) {
    if (!text.includes(FORMAT)) return undefined;
    if (text.startsWith('{\\rtf')) {
      throw new Refusal('This backup was saved as rich text. Save it as plain text.');
    }
    if (text.includes(`“${FORMAT}`)) {
      throw new Refusal(
        'This backup’s straight quotation marks were changed to curly ones. Use the original file.',
      );
    }
    const detail = error instanceof Error ? ` (${error.message})` : '';
    throw new Refusal(`This backup was cut short or is no longer valid JSON${detail}.`);
  }
}

function checkUnknownFields(data: unknown, known: object, part: string): void {
  if (typeof data !== 'object' || data === null || excessFields(data, known).length === 0) return;
  throw new Refusal(
    `${part} has unknown fields beyond the limit of ${grouped(MOST_UNKNOWN_CHARACTERS)} characters, nested ${MOST_UNKNOWN_DEPTH} deep.`,
  );
}

function checkReplay(run: unknown, part: string): void {
  if (!v.is(WithReplay, run)) return;
  if (run.replay.ticks > MOST_TICKS) {
    throw new Refusal(`${part} has a replay longer than the limit of two hours.`);
  }
  if ((run.replay.moves.length * 3) / 4 > MOST_MOVE_BYTES) {
    throw new Refusal(
      `${part} has a replay larger than the limit of ${MOST_MOVE_BYTES / 1024} kB.`,
    );
  }
}

function acceptSettings(data: unknown): Settings {
  const part = 'The settings part of this backup';
  const settings = accept(readSettings(data), part);
  checkUnknownFields(data, DEFAULT_SETTINGS, part);
  return settings;
}

function acceptRun(data: unknown, number: number, games: readonly GameInfo[]): SavedRun {
  const part = `Run ${number} of this backup`;
  const reading = readRun(data, games);
  if (reading.flaw === 'damaged') checkReplay(data, part);
  const run = accept(reading, part);
  checkUnknownFields(data, RUN_FIELDS, part);
  return run;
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
    settings: acceptSettings(settings),
    runs: runs.map((run, index) => acceptRun(run, index + 1, games)),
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
  const ourIds = new Set(here.runs.map(({ id }) => id));
  const updated = toSave.filter(({ id }) => ourIds.has(id)).length;
  return {
    toSave,
    added: toSave.length - updated,
    updated,
    alreadyHere: backup.runs.length - incoming.length,
    tooOld: incoming.length - toSave.length,
    days,
    newDays: countDays(joinDays([here.days, days])) - countDays(here.days),
  };
}
