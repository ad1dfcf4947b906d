import type { Point } from '../../../../../../core/geometry';
import { TICKS_PER_SECOND } from '../../../../../../core/time';
import { FIELD } from '../../../tuning';
import type { Wave } from '../../wave';
import { openHaul } from '../hauls';
import type { Haul, Works } from '../state';

/** Where a perk is seen to fire that acts on the whole field. */
export const TOP: Point = { x: FIELD.width / 2, y: 130 };

export function everySecond({ tick }: Wave): boolean {
  return tick % TICKS_PER_SECOND === 1;
}

/** Money that no grab brought in. */
export function pay(works: Works, at: Point, dollars: number): Haul {
  return Object.assign(openHaul(works, at), { dollars });
}
