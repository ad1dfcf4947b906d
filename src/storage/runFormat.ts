import * as v from 'valibot';
import { findMode, type Cabinet, type RulesVersion } from '../core/cabinet';
import type { Setup, Standing } from '../core/game';
import { clamp } from '../core/math';
import { message, type Message } from '../core/message';
import { DEVICES, type PlayStyle } from '../core/playStyle';
import { MOST_TICKS } from '../core/recording';
import { LAST_DAY } from '../scores/days';
import { MOST_RACES, type Rival, type Rivalry, type Tally } from '../scores/rivalry';
import { ORIGINS, RUN_VERSION, type SavedRun } from '../scores/savedRun';
import { clipName, NameSchema } from './names';
import { OutfitSchema } from './outfitFormat';
import { readVersioned, shortText, wholeNumber, type ReadResult } from './readRecord';
import { withoutExcess } from './unknownFields';

export const LARGEST_SEED = 0xff_ff_ff_ff;
export const MOST_MOVE_BYTES = 192 * 1024;
const LATEST_TIME = 8.64e15;
const LONGEST_ID = 40;
const MOST_LEVELS = 100;
const MOST_TIE_BREAKS = 8;
const MOST_RUNGS = 100;

const standing = {
  score: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  tieBreak: v.pipe(v.array(v.pipe(v.number(), v.finite())), v.maxLength(MOST_TIE_BREAKS)),
};

export const StandingSchema: v.GenericSchema<Standing> = v.object(standing);

export const SetupSchema: v.GenericSchema<Setup> = v.object({
  seed: wholeNumber(0, LARGEST_SEED),
  mode: shortText(40),
  rules: wholeNumber(1, 9999),
  parameters: v.optional(v.record(shortText(40), v.union([shortText(40), v.number()]))),
});

export const PlayStyleSchema: v.GenericSchema<PlayStyle> = v.object({
  device: v.picklist(DEVICES),
  speed: wholeNumber(10, 100),
  untimed: v.boolean(),
});

export const ReplaySchema = v.object({
  ticks: wholeNumber(1, MOST_TICKS),
  moves: v.pipe(shortText((MOST_MOVE_BYTES * 4) / 3), v.regex(/^[\w-]*$/)),
});

export const RivalSchema: v.GenericSchema<Rival> = v.object({
  ...standing,
  playStyle: PlayStyleSchema,
  replay: v.optional(ReplaySchema),
  outfit: v.optional(OutfitSchema),
});

const races = wholeNumber(0, MOST_RACES);
export const TallySchema: v.GenericSchema<Tally> = v.object({
  won: races,
  lost: races,
  tied: races,
});

export const RivalrySchema: v.GenericSchema<Rivalry> = v.object({
  challenge: wholeNumber(0, LARGEST_SEED),
  name: NameSchema,
  tally: TallySchema,
  isClosed: v.optional(v.boolean()),
});

export const RUN_FIELDS = {
  version: v.picklist([1, RUN_VERSION]),
  id: v.pipe(shortText(LONGEST_ID), v.regex(/^[\w-]+$/)),
  game: shortText(40),
  setup: SetupSchema,
  playedAt: wholeNumber(0, LATEST_TIME),
  name: NameSchema,
  playStyle: PlayStyleSchema,
  levelStyles: v.optional(v.pipe(v.array(PlayStyleSchema), v.maxLength(MOST_LEVELS))),
  origin: v.picklist(ORIGINS),
  daily: v.optional(
    v.object({
      day: wholeNumber(0, LAST_DAY),
      streak: v.optional(wholeNumber(0, LAST_DAY + 1)),
      isLate: v.optional(v.boolean()),
    }),
  ),
  result: v.object({
    ...standing,
    levels: v.pipe(v.array(StandingSchema), v.maxLength(MOST_LEVELS)),
    outcome: v.picklist(['won', 'lost', 'unfinished']),
  }),
  replay: v.optional(ReplaySchema),
  rival: v.optional(RivalSchema),
  rivalry: v.optional(RivalrySchema),
  rung: v.optional(wholeNumber(1, MOST_RUNGS)),
};

// Loose, so that fields added by a later version survive being saved again by this one.
const RunSchema = v.looseObject(RUN_FIELDS);

function findVersion(
  game: string,
  { mode, rules }: Setup,
  cabinets: readonly Cabinet[],
): RulesVersion | undefined {
  const cabinet = cabinets.find(({ id }) => id === game);
  return cabinet && findMode(cabinet, mode)?.versions[rules - 1];
}

/** Run 1, link 1 and link 2 kept a mode's choice in the last byte of the seed. */
export function upgradeSetup(game: string, setup: Setup, cabinets: readonly Cabinet[]): Setup {
  const parameters = findVersion(game, setup, cabinets)?.parameters?.fromByte?.(setup.seed % 256);
  return parameters ? { ...setup, parameters } : setup;
}

/** What this version lacks for playing such a run, if it lacks anything. */
export function whatIsUnknown(
  game: string,
  setup: Setup,
  cabinets: readonly Cabinet[],
): Message | null {
  const cabinet = cabinets.find(({ id }) => id === game);
  if (!cabinet) return message('unreadable.game', { game });
  if (!findMode(cabinet, setup.mode)) return message('unreadable.mode', { mode: setup.mode });
  const version = findVersion(game, setup, cabinets);
  if (!version) return message('unreadable.rules', { version: setup.rules });
  const laterStart = v.strictObject({ start: v.picklist(version.laterStarts ?? []) });
  const dayRule = v.strictObject({ rule: v.picklist(Object.keys(version.dayRules?.goals ?? {})) });
  const schema = version.parameters?.schema ?? v.optional(v.union([laterStart, dayRule]));
  const isOffered = v.is(schema, setup.parameters);
  return isOffered ? null : message('unreadable.parameters');
}

/** Run 1 called its play style `manner`. */
export function withLatestNames(data: unknown): unknown {
  if (!v.is(v.looseObject({ version: v.literal(1), manner: v.unknown() }), data)) return data;
  const { manner: playStyle, ...rest } = data;
  return { ...rest, playStyle };
}

export function readRun(data: unknown, cabinets: readonly Cabinet[]): ReadResult<SavedRun> {
  const reading = readVersioned(
    withoutExcess(withLatestNames(data), RUN_FIELDS),
    RUN_VERSION,
    RunSchema,
  );
  if (reading.readError) return reading;
  const { version, game, setup: stored } = reading.value;
  const setup = version === 1 ? upgradeSetup(game, stored, cabinets) : stored;
  const detail = whatIsUnknown(game, setup, cabinets);
  if (detail) return { readError: 'newer', detail };
  return { value: { ...reading.value, version: RUN_VERSION, setup } };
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
  const { id, playedAt, name, playStyle, daily, result, replay } = run;
  return {
    ...run,
    id: id.replaceAll(/[^\w-]/g, '_').slice(-LONGEST_ID),
    playedAt: fitNumber(playedAt, 0, LATEST_TIME),
    name: clipName(name),
    playStyle: { ...playStyle, speed: fitNumber(playStyle.speed, 10, 100) },
    levelStyles: run.levelStyles?.slice(0, MOST_LEVELS),
    daily: daily && { ...daily, day: fitNumber(daily.day, 0, LAST_DAY) },
    result: {
      ...fitStanding(result),
      levels: result.levels.slice(0, MOST_LEVELS).map(fitStanding),
      outcome: result.outcome,
    },
    replay: v.is(ReplaySchema, replay) ? replay : undefined,
  };
}
