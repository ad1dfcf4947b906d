import * as v from 'valibot';
import type { Cabinet } from '../core/cabinet';
import { MOST_TICKS } from '../core/recording';
import { LAST_DAY } from '../scores/days';
import type { SuspendedRun } from '../scores/run';
import { GuestSchema } from './matchFormat';
import { readVersioned, wholeNumber, type ReadResult } from './readRecord';
import { recordingOf } from './replays';
import { ReplaySchema, RivalrySchema, RivalSchema, RUN_FIELDS, whatIsUnknown } from './runFormat';

const SUSPENDED_VERSION = 1;

const { id, game, setup, playedAt, playStyle, levelStyles, rung } = RUN_FIELDS;
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const day = wholeNumber(0, LAST_DAY);
const rivalry = v.optional(RivalrySchema);

const COMMON = {
  id,
  game,
  setup,
  playedAt,
  playStyle,
  levelStyles,
  untimed: v.boolean(),
  replay: v.pipe(
    v.object({ ...ReplaySchema.entries, ticks: wholeNumber(0, MOST_TICKS) }),
    v.check((replay) => recordingOf({ replay }) !== null),
  ),
  whereabouts: v.object({ level: count, total: count, secondsLeft: v.optional(count) }),
};

const SuspendedSchema: v.GenericSchema<SuspendedRun> = v.variant('kind', [
  v.object({
    ...COMMON,
    kind: v.literal('solo'),
    isRepeat: v.optional(v.boolean()),
    rivalry,
    rung,
  }),
  v.object({ ...COMMON, kind: v.literal('daily'), day, isLate: v.optional(v.boolean()) }),
  v.object({
    ...COMMON,
    kind: v.literal('race'),
    rival: RivalSchema,
    rivalry,
    day: v.optional(day),
  }),
  v.object({ ...COMMON, kind: v.literal('practice') }),
  v.object({ ...COMMON, kind: v.literal('turn'), assists: GuestSchema }),
]);

export function recordOf(run: SuspendedRun): object {
  return { version: SUSPENDED_VERSION, ...run };
}

export function readSuspended(
  data: unknown,
  cabinets: readonly Cabinet[],
): ReadResult<SuspendedRun> {
  const reading = readVersioned(data, SUSPENDED_VERSION, SuspendedSchema);
  const detail =
    !reading.readError && whatIsUnknown(reading.value.game, reading.value.setup, cabinets);
  return detail ? { readError: 'newer', detail } : reading;
}
