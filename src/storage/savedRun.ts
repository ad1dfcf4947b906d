import * as v from 'valibot';
import { DEVICES, type Manner } from '../core/devices';
import type { Result, Setup } from '../core/game';
import { modeOf, type GameInfo } from '../core/info';
import {
  hasTooManyPresses,
  MOST_TICKS,
  packMoves,
  unpackMoves,
  type Recording,
} from '../core/recording';
import { fromBase64, toBase64 } from './base64';
import { LAST_DAY } from './days';
import { NameSchema } from './names';
import { readVersioned, shortText, wholeNumber, type Reading } from './reading';

export { clipName, LONGEST_NAME } from './names';

export const RUN_VERSION = 1;
export const LARGEST_SEED = 0xff_ff_ff_ff;
const MOST_MOVE_BYTES = 192 * 1024;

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
  tieBreak: v.pipe(v.array(v.pipe(v.number(), v.finite())), v.maxLength(8)),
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

// Loose, so that fields added by a later version survive being saved again by this one.
const RunSchema: v.GenericSchema<SavedRun> = v.looseObject({
  version: v.literal(RUN_VERSION),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  game: shortText(40),
  setup: SetupSchema,
  playedAt: wholeNumber(0, 8.64e15),
  name: NameSchema,
  manner: MannerSchema,
  origin: v.picklist(ORIGINS),
  daily: v.optional(
    v.object({ day: wholeNumber(0, LAST_DAY), streak: wholeNumber(0, LAST_DAY + 1) }),
  ),
  result: v.object({
    ...standing,
    levels: v.pipe(v.array(v.object(standing)), v.maxLength(100)),
    outcome: v.picklist(['won', 'lost', 'unfinished']),
  }),
  replay: v.optional(
    v.object({
      ticks: wholeNumber(1, MOST_TICKS),
      moves: v.pipe(shortText((MOST_MOVE_BYTES * 4) / 3), v.regex(/^[\w-]*$/)),
    }),
  ),
});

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
  const reading = readVersioned(data, RUN_VERSION, RunSchema);
  const detail = !reading.flaw && whatIsUnknown(reading.value.game, reading.value.setup, games);
  return detail ? { flaw: 'newer', detail } : reading;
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
