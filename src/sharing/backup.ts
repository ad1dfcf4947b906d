import * as v from 'valibot';
import type { Cabinet } from '../core/cabinet';
import { message, type Message } from '../core/message';
import { MOST_TICKS } from '../core/recording';
import type { Days } from '../scores/days';
import { joinProgress, NO_PROGRESS, type Progress } from '../career/progress';
import { guestOf, type SuspendedRun } from '../scores/run';
import { withoutReplays, type SavedRun } from '../scores/savedRun';
import { DaysSchema } from '../storage/daysFormat';
import { ProgressSchema } from '../storage/progressFormat';
import { parseJson, readVersioned, type ReadResult } from '../storage/readRecord';
import { MOST_MOVE_BYTES, readRun, RUN_FIELDS, withLatestNames } from '../storage/runFormat';
import {
  DEFAULT_SETTINGS,
  progressInSettings,
  readSettings,
  type Settings,
} from '../storage/settings';
import { readSuspended, recordOf } from '../storage/suspendedFormat';
import {
  excessFields,
  MOST_UNKNOWN_CHARACTERS,
  MOST_UNKNOWN_DEPTH,
} from '../storage/unknownFields';
import { InputError } from './inputError';

const FORMAT = 'coin-drop-arcade-backup';
const BACKUP_VERSION = 3;
const MOST_BACKUP_BYTES = 16 * 1024 * 1024;
const MOST_BACKUP_RUNS = 20_000;
const MOST_SUSPENDED_RUNS = 100;
/** What reading as UTF-8 makes of other encodings. */
const MISREAD = /[\0\uFFFD]/;
/** A space that JSON does not allow, where a backup has its own spaces. */
const ODD_SPACE = /(?:^|":) *[\u00A0\u2000-\u200B\u202F\u205F\u3000\uFEFF]/m;

export interface Backup {
  runs: readonly SavedRun[];
  /** Absent before version 3. */
  suspended?: readonly SuspendedRun[];
  settings: Settings;
  progress: Progress;
  /** Absent from version 1, whose runs are dated in UTC. */
  days?: Days;
}

const Labelled = v.object({ format: v.literal(FORMAT) });
const BackupSchema = v.object({
  version: v.picklist([1, 2, BACKUP_VERSION]),
  settings: v.unknown(),
  days: v.optional(DaysSchema),
  progress: v.optional(ProgressSchema),
  runs: v.array(v.unknown()),
  suspended: v.optional(v.pipe(v.array(v.unknown()), v.maxLength(MOST_SUSPENDED_RUNS))),
});

const WithReplay = v.object({ replay: v.object({ ticks: v.number(), moves: v.string() }) });

/** In plain ASCII, which is the same in whatever encoding an editor saves it. */
function textOf(backup: Backup, indent = 0): string {
  const { runs, settings, progress, days = {} } = backup;
  const suspended = backup.suspended?.map(recordOf);
  const contents = {
    format: FORMAT,
    version: BACKUP_VERSION,
    settings,
    progress,
    days,
    runs,
    suspended,
  };
  return `${JSON.stringify(contents, null, indent)}\n`.replaceAll(
    /[\u007F-\uFFFF]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function bytesOver(text: string): number {
  return text.length - MOST_BACKUP_BYTES;
}

/** Indented, unless that would make it too large to import. */
export function writeBackup(backup: Backup): string {
  const indented = textOf(backup, 2);
  return bytesOver(indented) > 0 ? textOf(backup) : indented;
}

/** Leaves out the longest replays until the file can be imported. Runs in memory have no quota. */
export function fitBackup(backup: Backup): { fitted: Backup; replaysLeftOut: number } {
  const sizeOf = ({ replay, rival }: SavedRun): number =>
    (replay?.moves.length ?? 0) + (rival?.replay?.moves.length ?? 0);
  const leftOut = new Set<SavedRun>();
  let excess = bytesOver(textOf(backup));
  for (const run of backup.runs.toSorted((one, other) => sizeOf(other) - sizeOf(one))) {
    if (excess <= 0 || sizeOf(run) === 0) break;
    leftOut.add(run);
    excess -= sizeOf(run);
  }
  const runs = backup.runs.map((run) => (leftOut.has(run) ? withoutReplays(run) : run));
  return { fitted: { ...backup, runs }, replaysLeftOut: leftOut.size };
}

function accept<Value>(reading: ReadResult<Value>, part: Message): Value {
  if (!reading.readError) return reading.value;
  throw new InputError(`backup.${reading.readError}`, { part, detail: reading.detail });
}

export function checkBackupSize(bytes: number): void {
  if (bytes > MOST_BACKUP_BYTES) {
    throw new InputError('backup.tooBig', { limit: MOST_BACKUP_BYTES / 1024 / 1024 });
  }
}

/** What has happened to a backup that is no longer JSON. */
function harmTo(text: string): string {
  if (text.startsWith('{\\rtf')) return 'richText';
  if (/[“”„«]\s?format/.test(text)) return 'curlyQuotes';
  if (ODD_SPACE.test(text)) return 'oddSpaces';
  const inner = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  return parseJson(inner) === undefined ? 'notJson' : 'textAround';
}

function parse(text: string): unknown {
  if (text.trim() === '') throw new InputError('backup.empty');
  if (!text.replaceAll('\0', '').includes(FORMAT)) return undefined;
  if (MISREAD.test(text)) throw new InputError('file.encoding');
  try {
    return JSON.parse(text);
  } catch (error) {
    const detail = error instanceof Error ? error.message : String(error);
    throw new InputError(`backup.${harmTo(text)}`, { detail });
  }
}

function checkUnknownFields(data: unknown, known: object, part: Message): void {
  if (typeof data !== 'object' || data === null || excessFields(data, known).length === 0) return;
  throw new InputError('backup.unknownFields', {
    part,
    characters: MOST_UNKNOWN_CHARACTERS,
    depth: MOST_UNKNOWN_DEPTH,
  });
}

function checkReplay(run: unknown, part: Message): void {
  if (!v.is(WithReplay, run)) return;
  if (run.replay.ticks > MOST_TICKS) {
    throw new InputError('backup.replayTooLong', { part });
  }
  if ((run.replay.moves.length * 3) / 4 > MOST_MOVE_BYTES) {
    throw new InputError('backup.replayTooBig', { part, limit: MOST_MOVE_BYTES / 1024 });
  }
}

function acceptSettings(data: unknown): Settings {
  const part = message('backup.part.settings');
  const settings = accept(readSettings(data), part);
  checkUnknownFields(data, { ...DEFAULT_SETTINGS, ...NO_PROGRESS }, part);
  return settings;
}

function acceptRun(data: unknown, number: number, cabinets: readonly Cabinet[]): SavedRun {
  const part = message('backup.part.run', { number });
  const reading = readRun(data, cabinets);
  if (reading.readError === 'damaged') checkReplay(data, part);
  const run = accept(reading, part);
  checkUnknownFields(withLatestNames(data), RUN_FIELDS, part);
  return run;
}

/** Throws an `InputError` unless the whole file is good. */
export function readBackup(text: string, cabinets: readonly Cabinet[]): Backup {
  checkBackupSize(text.length);
  const data = parse(text);
  if (!v.is(Labelled, data)) throw new InputError('backup.notOurs');
  const { runs, suspended, settings, progress, days } = accept(
    readVersioned(data, BACKUP_VERSION, BackupSchema),
    message('backup.part.whole'),
  );
  if (runs.length > MOST_BACKUP_RUNS) {
    throw new InputError('backup.tooManyRuns', { limit: MOST_BACKUP_RUNS });
  }
  const unknown = Object.keys(days ?? {}).find((game) => !cabinets.some(({ id }) => id === game));
  if (unknown !== undefined) {
    throw new InputError('backup.unknownDays', { game: unknown });
  }
  return {
    days,
    settings: acceptSettings(settings),
    progress: joinProgress(progressInSettings(settings), progress ?? {}),
    runs: runs.map((run, index) => acceptRun(run, index + 1, cabinets)),
    suspended: suspended
      ?.map((run, index) =>
        accept(
          readSuspended(run, cabinets),
          message('backup.part.suspended', { number: index + 1 }),
        ),
      )
      // A party's turn belongs to its match, which stays on its device.
      .filter((run) => !guestOf(run)),
  };
}
