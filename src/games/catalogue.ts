import type { Cabinet } from '../core/cabinet';
import { itemAt } from '../core/lists';
import * as registry from './registry';

export const cabinets: readonly Cabinet[] = Object.values(registry).toSorted(
  (one, other) => one.place - other.place,
);

export const flagship: Cabinet = itemAt(cabinets, 0);

export function cabinetOf(id: string | undefined): Cabinet | undefined {
  return cabinets.find((cabinet) => cabinet.id === id);
}
