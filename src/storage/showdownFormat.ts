import * as v from 'valibot';
import { idOf, type Hand } from '../core/hand';
import { SEATS } from '../core/input';
import { message } from '../core/message';
import { FEWEST_PLAYERS } from '../party/match';
import {
  BOT_SKILLS,
  countOf,
  MOST_HANDICAP,
  SPEEDS,
  TABLE_VERSION,
  type Table,
} from '../party/showdown';
import { readVersioned, shortText, wholeNumber, type ReadResult } from './readRecord';
import { recordingOf } from './replays';
import { LARGEST_SEED, ReplaySchema } from './runFormat';

const HandSchema: v.GenericSchema<Hand> = v.variant('kind', [
  v.object({ kind: v.literal('key'), code: shortText(20), label: shortText(20) }),
  v.object({ kind: v.literal('pad'), index: wholeNumber(0, 255) }),
  v.object({ kind: v.literal('corner'), seat: wholeNumber(0, SEATS - 1) }),
]);

const SeatSchema = v.object({
  hand: v.optional(HandSchema),
  handicap: wholeNumber(0, MOST_HANDICAP),
});

const MatchSchema = v.object({
  seed: wholeNumber(0, LARGEST_SEED),
  rules: wholeNumber(1, 255),
  parameters: v.object({
    seats: v.pipe(v.string(), v.regex(new RegExp(`^[-0-${MOST_HANDICAP}]{${SEATS}}$`))),
    byEar: wholeNumber(0, 1),
  }),
  replay: v.optional(ReplaySchema),
});

/** Whether its parts agree with each other, as they do at any table that was played at. */
function isCoherent({ seats, match }: Table): boolean {
  const hands = seats.flatMap((seat) => (seat?.hand ? [idOf(seat.hand)] : []));
  if (new Set(hands).size < hands.length) return false;
  return (
    !match ||
    (Math.min(countOf(seats), match.parameters.seats.replaceAll('-', '').length) >=
      FEWEST_PLAYERS &&
      (!match.replay || recordingOf(match, true) !== null))
  );
}

const FieldsSchema: v.GenericSchema<Table> = v.object({
  version: v.literal(TABLE_VERSION),
  seats: v.pipe(v.array(v.nullable(SeatSchema)), v.length(SEATS)),
  speed: wholeNumber(SPEEDS[0], SPEEDS[1]),
  isByEar: v.boolean(),
  botSkill: v.picklist(BOT_SKILLS),
  match: v.optional(MatchSchema),
});

const TableSchema = v.pipe(FieldsSchema, v.check(isCoherent));

export function readTable(data: unknown, latestRules: number): ReadResult<Table> {
  const reading = readVersioned(data, TABLE_VERSION, TableSchema);
  return reading.readError || (reading.value.match?.rules ?? 1) <= latestRules
    ? reading
    : { readError: 'newer', detail: message('unreadable.parameters') };
}
