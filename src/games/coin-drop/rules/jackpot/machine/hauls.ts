import { distance, type Point } from '../../../../../core/geometry';
import { multiplierOf } from '../../../../shared/rules/combo';
import type { Area, Haul, Machine, Sweep, Works } from './state';

/** An empty haul, at the combo's multiplier as it stands. */
export function openHaul({ machine, combo }: Works, { x, y }: Point, ticksOpen = 0): Haul {
  const factor = multiplierOf(combo) * machine.factor;
  const haul = { id: machine.nextId++, at: { x, y }, count: 0, dollars: 0, factor, ticksOpen };
  machine.hauls.push(haul);
  return haul;
}

export function orderSweep(machine: Machine, { id }: Haul, order: Area & Partial<Sweep>): void {
  machine.sweeps.push({ times: 1, ticksToWait: 0, hops: 0, ...order, haulId: id });
}

export function isInArea({ at, reach, isLane }: Area, place: Point): boolean {
  const across = Math.abs(place.x - at.x);
  return across <= reach && (isLane === true || distance(at, place) <= reach);
}
