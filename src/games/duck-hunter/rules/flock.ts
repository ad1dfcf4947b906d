import { repeated } from '../../../core/lists';
import type { Random } from '../../../core/random';
import type { Thing } from '../../../core/scene';
import { ticksIn } from '../../../core/time';
import { ENTRY_TICKS, FIELD, KINDS, ROUND_TICKS, SKY, SPEED_UP, VALUE_AT_FAR_SIDE } from './tuning';
import type { Kind } from './tuning';

export interface Target extends Thing {
  kind: Kind;
  entersAt: number;
  age: number;
  /** The age at which its tail passes the far edge. */
  escapesAt: number;
}

function createTarget(id: number, kind: Kind, entersAt: number, random: Random): Target {
  const { radius, points, crossingSeconds } = KINDS[kind];
  const escapesAt = ticksIn(crossingSeconds / (1 + (SPEED_UP * entersAt) / ROUND_TICKS));
  const speed = (FIELD.width + 2 * radius) / escapesAt;
  const isFromLeft = random.below(2) === 0;
  return {
    id,
    kind,
    role: points < 0 ? 'hazard' : 'reward',
    value: points,
    radius,
    x: isFromLeft ? -radius : FIELD.width + radius,
    y: random.between(SKY.top + radius, SKY.bottom - radius),
    vx: isFromLeft ? speed : -speed,
    vy: 0,
    entersAt,
    age: 0,
    escapesAt,
  };
}

/** Each target enters at a random tick of its own slice of the minute. */
export function drawUpFlock(random: Random): Target[] {
  const kinds = random.shuffled(
    (['large', 'medium', 'small', 'decoy'] as const).flatMap((kind) =>
      repeated(kind, KINDS[kind].count),
    ),
  );
  const slice = Math.floor((ENTRY_TICKS.last - ENTRY_TICKS.first) / kinds.length);
  return kinds.map((kind, index) =>
    createTarget(index, kind, ENTRY_TICKS.first + index * slice + random.below(slice), random),
  );
}

export function fly(target: Target): void {
  target.x += target.vx;
  target.age++;
  if (target.role === 'hazard') return;

  const drained = ((1 - VALUE_AT_FAR_SIDE) * target.age) / target.escapesAt;
  target.value = Math.round(KINDS[target.kind].points * (1 - drained));
}

export function ticksToEscape(target: Target): number {
  return target.escapesAt - target.age;
}
