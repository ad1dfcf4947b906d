import type { Point } from '../../../core/geometry';
import { FIELD } from './tuning';

/** So far from the middle of the field, towards a seat's corner. */
export function cornerOf(seat: number, across: number, down = across): Point {
  return {
    x: FIELD.width / 2 + (seat === 0 || seat === 3 ? -across : across),
    y: FIELD.height / 2 + (seat < 2 ? down : -down),
  };
}
