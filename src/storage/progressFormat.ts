import * as v from 'valibot';
import {
  joinProgress,
  MOST_FEATS,
  MOST_IDS,
  MOST_RUNS_PAID,
  NO_PROGRESS,
  type Progress,
} from '../career/progress';
import type { GrowingFormat } from './growingRecord';
import { shortText, wholeNumber } from './readRecord';

const PROGRESS_VERSION = 1;
const MOST_TICKETS = 1_000_000;

const id = shortText(80);
const tickets = wholeNumber(0, MOST_TICKETS);
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const ids = v.optional(v.pipe(v.array(id), v.maxLength(MOST_IDS)), []);

function byId<Value>(
  most: number,
  value: v.GenericSchema<Value>,
): v.GenericSchema<unknown, Record<string, Value>> {
  return v.optional(v.pipe(v.record(id, value), v.maxEntries(most)), {});
}

const FIELDS = {
  roundsMet: ids,
  lessonsSkipped: ids,
  runsPaid: byId(MOST_RUNS_PAID, tickets),
  feats: byId(MOST_FEATS, v.object({ tickets, run: id })),
  bought: byId(MOST_IDS, tickets),
  missionBests: byId(MOST_IDS, count),
  missionSwaps: byId(MOST_IDS, count),
};

/** It also reads the progress that version 1 of the settings held. */
export const ProgressSchema: v.GenericSchema<unknown, Progress> = v.object(FIELDS);

export const PROGRESS_FORMAT: GrowingFormat<Progress> = {
  key: 'progress',
  version: PROGRESS_VERSION,
  schema: v.looseObject({ version: v.literal(PROGRESS_VERSION), ...FIELDS }),
  empty: NO_PROGRESS,
  join: joinProgress,
};
