import type { Thing } from '../../../../core/scene';
import { TICKS_PER_SECOND, ticksIn } from '../../../../core/time';
import { FIELD } from '../tuning';
import { placeOnFlight, type Flight } from './flight';
import { KINDS, WATERLINE, type Kind } from './tuning';

/** One member of a formation. Its times are in seconds at the first wave's pace. */
export interface Part {
  kind: Kind;
  flight: Flight;
  /** How long after the formation's key moment its own comes. */
  delay?: number;
  /** It shows for this long around its key moment. Otherwise it shows while it is in the sky. */
  lasts?: number;
  /** How many times its kind's points it pays, from `from` seconds after its key moment. */
  prize?: { times: number; from?: number };
  /** It costs nothing to let go. */
  isFree?: boolean;
  /** It hangs from the formation's first part. */
  isHanging?: boolean;
  /** It lines up with those of its formation that have the same key moment. */
  meets?: boolean;
}

export interface Target extends Thing {
  kind: Kind;
  part: Part;
  /** The id of its formation's first part. */
  formation: number;
  pace: number;
  /** These three are in ticks from its key moment. */
  clock: number;
  entersAt: number;
  escapesAt: number;
  isFree: boolean;
  hangsFrom?: number;
  /** How many a shot at it would take now. */
  inLine: number;
  /** Untimed play has stopped for it. */
  wasOffered: boolean;
}

/** The first tick, going forwards or backwards from the key moment, on which it is out of the sky. */
function edgeOfSky({ kind, flight, lasts }: Part, pace: number, direction: 1 | -1): number {
  if (lasts) return direction * ticksIn(lasts / 2 / pace);
  const { radius } = KINDS[kind];
  for (let tick = direction; ; tick += direction) {
    const { x, y } = placeOnFlight(flight, (tick * pace) / TICKS_PER_SECOND);
    if (x < -radius || x > FIELD.width + radius || y < -radius || y > WATERLINE) return tick;
  }
}

/** The first of them enters after `lead` ticks. */
export function createTargets(
  parts: readonly Part[],
  firstId: number,
  pace: number,
  lead: number,
): Target[] {
  const targets = parts.map((part, index): Target => {
    const { points, radius } = KINDS[part.kind];
    return {
      id: firstId + index,
      kind: part.kind,
      role: points < 0 ? 'hazard' : 'reward',
      value: points,
      radius,
      x: 0,
      y: 0,
      vx: 0,
      vy: 0,
      part,
      formation: firstId,
      pace,
      clock: -ticksIn((part.delay ?? 0) / pace),
      entersAt: edgeOfSky(part, pace, -1) + 1,
      escapesAt: edgeOfSky(part, pace, 1),
      isFree: points < 0 || (part.isFree ?? false),
      hangsFrom: part.isHanging ? firstId : undefined,
      inLine: 1,
      wasOffered: false,
    };
  });
  const soonest = Math.min(...targets.map(({ clock, entersAt }) => entersAt - clock));
  for (const target of targets) target.clock += soonest - lead;
  return targets;
}

export function fly(target: Target): void {
  const { flight, prize } = target.part;
  const secondsPerTick = target.pace / TICKS_PER_SECOND;
  const seconds = ++target.clock * secondsPerTick;
  const { x, y } = placeOnFlight(flight, seconds);
  const next = placeOnFlight(flight, seconds + secondsPerTick);
  target.x = x;
  target.y = y;
  target.vx = next.x - x;
  target.vy = next.y - y;
  if (prize && seconds >= (prize.from ?? -Infinity))
    target.value = KINDS[target.kind].points * prize.times;
}

export function ticksToEscape(target: Target): number {
  return target.escapesAt - target.clock;
}
