import * as v from 'valibot';
import type { Outfit } from '../core/outfit';
import { shortText } from './readRecord';

const MOST_SLOTS = 32;

/** It takes any slot and any prize, since a later version may have more. */
export const OutfitSchema: v.GenericSchema<Outfit> = v.pipe(
  v.record(shortText(40), shortText(40)),
  v.maxEntries(MOST_SLOTS),
);
