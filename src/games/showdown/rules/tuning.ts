import type { Size } from '../../../core/geometry';
import { TICKS_PER_SECOND } from '../../../core/time';

export const FIELD: Size = { width: 1000, height: 1000 };
/** The seconds in a tick. */
export const DT = 1 / TICKS_PER_SECOND;
export const FEWEST_SEATS = 2;

/** Seats go anticlockwise from the bottom left corner. Players side by side stand in this order. */
export const LEFT_TO_RIGHT: readonly number[] = [3, 0, 1, 2];

/** By seat. The cat is left out, since in several games it is the enemy. */
export const SEAT_CHARACTERS = ['pig', 'mouse', 'rubber', 'tin'] as const;
