import type { Point } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/math';
import { Random } from '../../../../../core/random';
import { TICKS_PER_SECOND } from '../../../../../core/time';
import { isFever } from '../../../../shared/rules/combo';
import { FIELD } from '../../tuning';
import { blow } from '../twists/wind';
import { hasTwist } from '../wave';
import { isInArea } from './hauls';
import type { Area, Change, Machine, Works } from './state';

export const CHANGE_RADIUS = 19;
/** More would hide the coins, and slow the frame. */
export const MOST_CHANGE = 220;
export const GRAVITY = 0.3;
/** Slower than any coin, so that coins fall through it. */
const TOP_SPEED = 4;
const DRAG = 0.95;
/** The drizzle comes in clouds, so that it matters where a coin is grabbed. */
const CLOUD_PIECES = 5;
const FEVER_DRIZZLE = 3;
const FRESH_TICKS = 20;

/** Throws change out from a place, at up to `speed` and upwards by `lift`. */
export function scatter(machine: Machine, at: Point, count: number, speed = 11, lift = 5): void {
  const random = new Random(machine.stream);
  for (let left = Math.min(count, MOST_CHANGE - machine.change.length); left > 0; left--) {
    machine.change.push({
      id: machine.nextId++,
      age: 0,
      x: clamp(at.x, CHANGE_RADIUS, FIELD.width - CHANGE_RADIUS),
      y: at.y,
      vx: random.between(-speed, speed),
      vy: random.between(-speed, speed) / 2 - lift,
      radius: CHANGE_RADIUS,
      hasBounced: false,
    });
  }
}

/** Drops a cloud of change from anywhere along the top, and returns where. */
export function dropCloud(machine: Machine, pieces: number): Point {
  const at = { x: new Random(machine.stream).between(80, FIELD.width - 80), y: -CHANGE_RADIUS };
  scatter(machine, at, pieces, 3 * Math.sqrt(pieces), 0);
  return at;
}

/** What a sweep would gather. New change flies clear first, so that no grab takes what it has minted. */
export function changeWithin({ change }: Machine, area: Area): Change[] {
  return change.filter((piece) => piece.age >= FRESH_TICKS && isInArea(area, piece));
}

function fall(piece: Change): void {
  piece.age++;
  piece.x += piece.vx;
  piece.y += piece.vy;
  piece.vx *= DRAG;
  piece.vy = Math.min(TOP_SPEED + (piece.id % 7) / 6, piece.vy + GRAVITY);
  if (piece.x < piece.radius) piece.vx = Math.abs(piece.vx);
  if (piece.x > FIELD.width - piece.radius) piece.vx = -Math.abs(piece.vx);
}

export function stepChange({ machine, wave, combo }: Works): void {
  machine.brewing += (machine.drizzle * (isFever(combo) ? FEVER_DRIZZLE : 1)) / TICKS_PER_SECOND;
  for (; machine.brewing >= CLOUD_PIECES; machine.brewing -= CLOUD_PIECES)
    dropCloud(machine, CLOUD_PIECES);

  const isWindy = hasTwist(wave, 'wind');
  for (const piece of machine.change) {
    fall(piece);
    if (isWindy) blow(piece, wave.wind);
  }
  machine.change = machine.change.filter(({ y, radius }) => y - radius <= FIELD.height);
}
