import * as v from 'valibot';
import { DEVICES, type Manner } from '../core/devices';
import type { Result, Setup, Standing } from '../core/game';
import { modeOf, type GameInfo } from '../core/info';
import { clamp } from '../core/math';
import {
  hasTooManyPresses,
  MOST_TICKS,
  packMoves,
  unpackMoves,
  type Recording,
} from '../core/recording';
import { fromBase64, toBase64 } from './base64';
import { LAST_DAY } from './days';
import { clipName, NameSchema } from './names';
import { readVersioned, shortText, wholeNumber, type Reading } from './reading';
import { withoutExcess } from './unknownFields';

export { clipName, LONGEST_NAME } from './names';

export const RUN_VERSION = 1;
export const LARGEST_SEED = 0xff_ff_ff_ff;
export const MOST_MOVE_BYTES = 192 * 1024;
const LATEST_TIME = 8.64e15;
const LONGEST_ID = 40;
const MOST_LEVELS = 100;
const MOST_TIE_BREAKS = 8;

/** Only a `fresh` run is on a layout that the player could not have known. */
const ORIGINS = ['fresh', 'repeat', 'challenge', 'daily'] as const;
export type Origin = (typeof ORIGINS)[number];

export interface SavedRun {
  version: typeof RUN_VERSION;
  id: string;
  game: string;
  setup: Setup;
  /** Milliseconds since 1970, at the start of the run. */
  playedAt: number;
  name: string;
  manner: Manner;
  origin: Origin;
  /** The first try of a day carries the streak that it extends; later tries carry 0. */
  daily?: { day: number; streak: number };
  result: Result;
  replay?: { ticks: number; moves: string };
}

const standing = {
  score: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  tieBreak: v.pipe(v.array(v.pipe(v.number(), v.finite())), v.maxLength(MOST_TIE_BREAKS)),
};

export const SetupSchema: v.GenericSchema<Setup> = v.object({
  seed: wholeNumber(0, LARGEST_SEED),
  mode: shortText(40),
  rules: wholeNumber(1, 9999),
});

export const MannerSchema: v.GenericSchema<Manner> = v.object({
  device: v.picklist(DEVICES),
  speed: wholeNumber(10, 100),
  untimed: v.boolean(),
});

const ReplaySchema = v.object({
  ticks: wholeNumber(1, MOST_TICKS),
  moves: v.pipe(shortText((MOST_MOVE_BYTES * 4) / 3), v.regex(/^[\w-]*$/)),
});

export const RUN_FIELDS = {
  version: v.literal(RUN_VERSION),
  id: v.pipe(shortText(LONGEST_ID), v.regex(/^[\w-]+$/)),
  game: shortText(40),
  setup: SetupSchema,
  playedAt: wholeNumber(0, LATEST_TIME),
  name: NameSchema,
  manner: MannerSchema,
  origin: v.picklist(ORIGINS),
  daily: v.optional(
    v.object({ day: wholeNumber(0, LAST_DAY), streak: wholeNumber(0, LAST_DAY + 1) }),
  ),
  result: v.object({
    ...standing,
    levels: v.pipe(v.array(v.object(standing)), v.maxLength(MOST_LEVELS)),
    outcome: v.picklist(['won', 'lost', 'unfinished']),
  }),
  replay: v.optional(ReplaySchema),
};

// Loose, so that fields added by a later version survive being saved again by this one.
const RunSchema: v.GenericSchema<SavedRun> = v.looseObject(RUN_FIELDS);

/** What this version lacks for playing such a run, if it lacks anything. */
export function whatIsUnknown(
  game: string,
  setup: Setup,
  games: readonly GameInfo[],
): string | null {
  const info = games.find(({ id }) => id === game);
  if (!info) return `it is for a game called “${game}”`;
  if (!modeOf(info, setup.mode)) return `it is for a mode called “${setup.mode}”`;
  return setup.rules > info.rulesVersion ? `it uses version ${setup.rules} of the rules` : null;
}

export function readRun(data: unknown, games: readonly GameInfo[]): Reading<SavedRun> {
  const reading = readVersioned(withoutExcess(data, RUN_FIELDS), RUN_VERSION, RunSchema);
  const detail = !reading.flaw && whatIsUnknown(reading.value.game, reading.value.setup, games);
  return detail ? { flaw: 'newer', detail } : reading;
}

function fitNumber(figure: number, lowest: number, highest: number): number {
  return clamp(Math.round(figure) || 0, lowest, highest);
}

function fitStanding({ score, tieBreak }: Standing): Standing {
  return {
    score: fitNumber(score, 0, Number.MAX_SAFE_INTEGER),
    tieBreak: tieBreak
      .slice(0, MOST_TIE_BREAKS)
      .map((figure) => (Number.isFinite(figure) ? figure : 0)),
  };
}

/** Brings all that play or the clock decides within the format, so that the run reads back. */
export function fitRun(run: SavedRun): SavedRun {
  const { id, playedAt, name, manner, daily, result, replay } = run;
  return {
    ...run,
    id: id.replaceAll(/[^\w-]/g, '_').slice(-LONGEST_ID),
    playedAt: fitNumber(playedAt, 0, LATEST_TIME),
    name: clipName(name),
    manner: { ...manner, speed: fitNumber(manner.speed, 10, 100) },
    daily: daily && {
      day: fitNumber(daily.day, 0, LAST_DAY),
      streak: fitNumber(daily.streak, 0, LAST_DAY + 1),
    },
    result: {
      ...fitStanding(result),
      levels: result.levels.slice(0, MOST_LEVELS).map(fitStanding),
      outcome: result.outcome,
    },
    replay: v.is(ReplaySchema, replay) ? replay : undefined,
  };
}

export function packReplay({ ticks, moves }: Recording): SavedRun['replay'] {
  const bytes = packMoves(moves);
  const isWithinLimits =
    ticks <= MOST_TICKS && bytes.length <= MOST_MOVE_BYTES && !hasTooManyPresses(moves);
  return isWithinLimits ? { ticks, moves: toBase64(bytes) } : undefined;
}

export function recordingOf({ replay }: SavedRun): Recording | null {
  const moves = replay && unpackMoves(fromBase64(replay.moves), replay.ticks);
  return replay && moves && !hasTooManyPresses(moves) ? { ticks: replay.ticks, moves } : null;
}

export function byAge(one: SavedRun, other: SavedRun): number {
  return one.playedAt - other.playedAt || (one.id < other.id ? -1 : 1);
}
