import type { Point } from '../../../../core/geometry';

/**
 * A path through the sky, in field units and seconds. Time is counted from its key moment: when a
 * formation lines up, an arc peaks or a diver hovers.
 */
export interface Flight {
  /** Where it is at the key moment, before any sway. */
  x: number;
  y: number;
  vx?: number;
  vy?: number;
  /** It drops by `by` times the time to this power: 2 for an arc, 3 a dive, 4 a pop-up. */
  fall?: { by: number; power: number };
  sway?: Sway;
}

/** With both `across` and `down` it circles. */
interface Sway {
  across: number;
  down: number;
  period: number;
  /** In turns. */
  phase: number;
  /** The share of its width that it has at the key moment, and gains in a second. */
  size?: number;
  growth?: number;
}

/** Nearly the sine of so many turns, from arithmetic that every engine agrees on. */
function swing(turns: number): number {
  const part = turns - Math.floor(turns);
  return part < 0.5 ? 16 * part * (0.5 - part) : 16 * (part - 0.5) * (part - 1);
}

export function placeOnFlight(flight: Flight, seconds: number): Point {
  const { x, y, vx = 0, vy = 0, fall, sway } = flight;
  const place = { x: x + vx * seconds, y: y + vy * seconds };
  if (fall) {
    let drop = fall.by;
    for (let power = 0; power < fall.power; power++) drop *= seconds;
    place.y += drop;
  }
  if (sway) {
    const turns = sway.phase + seconds / sway.period;
    const size = (sway.size ?? 1) + (sway.growth ?? 0) * seconds;
    place.x += size * sway.across * swing(turns);
    place.y += size * sway.down * swing(turns + 0.25);
  }
  return place;
}

export function mirrored(flight: Flight, width: number): Flight {
  const { x, vx = 0, sway } = flight;
  return { ...flight, x: width - x, vx: -vx, sway: sway && { ...sway, across: -sway.across } };
}
