import type { Cabinet, KindInfo, Mode } from '../core/cabinet';
import { itemAt } from '../core/lists';
import * as registry from './registry';

/** Every game. What is stored, backed up or pruned goes by this list, whatever is shown. */
export const cabinets: readonly Cabinet[] = Object.values(registry).toSorted(
  (one, other) => one.place - other.place,
);

export function cabinetOf(id: string | null | undefined): Cabinet | undefined {
  return cabinets.find((cabinet) => cabinet.id === id);
}

/** The game that `?only=` names. Node and bare engines have no location. */
export const onlyCabinet: Cabinet | undefined =
  'location' in globalThis
    ? cabinetOf(new URLSearchParams(location.search).get('only'))
    : undefined;

export const shownCabinets: readonly Cabinet[] = onlyCabinet ? [onlyCabinet] : cabinets;

export const flagship: Cabinet = itemAt(shownCabinets, 0);

/** Those that a new run can meet. A retired kind is still shown and sounded under earlier rules. */
export function currentKinds({ kinds }: Mode): KindInfo[] {
  return kinds.filter(({ isRetired }) => !isRetired);
}
