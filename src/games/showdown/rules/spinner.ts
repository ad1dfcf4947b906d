// A player who is steered by one button: an arrow goes round them, and a press sends them its way.
import { distance, type Point } from '../../../core/geometry';
import { directionOf } from './ring';
import { DT } from './tuning';

export interface Spinner extends Point {
  vx: number;
  vy: number;
  radius: number;
  /** Where its arrow points, in turns. */
  aim: number;
  /** In turns a second. It is 0 while the arrow is stopped. */
  spin: number;
}

export interface Contact {
  player: number;
  rival: number;
  /** The way from the player to the rival. */
  normal: Point;
  depth: number;
  /** How quickly each is moving at the other. */
  ownSpeed: number;
  rivalSpeed: number;
}

/** The cosine of a little more than half of what an arrow turns in a tick. */
const DEAD_AHEAD = 0.998;

export function advance(spinner: Spinner): void {
  spinner.x += spinner.vx * DT;
  spinner.y += spinner.vy * DT;
  spinner.aim += spinner.spin * DT;
}

/** Each overlap, from both sides. All are found before any is acted on, so nobody goes first. */
export function contactsAmong(spinners: readonly Spinner[]): Contact[] {
  const contacts: Contact[] = [];
  for (const [player, own] of spinners.entries()) {
    for (const [rival, other] of spinners.entries()) {
      const gap = distance(own, other);
      const depth = own.radius + other.radius - gap;
      if (depth <= 0 || gap === 0) continue;
      const normal = { x: (other.x - own.x) / gap, y: (other.y - own.y) / gap };
      const ownSpeed = own.vx * normal.x + own.vy * normal.y;
      const rivalSpeed = -other.vx * normal.x - other.vy * normal.y;
      contacts.push({ player, rival, normal, depth, ownSpeed, rivalSpeed });
    }
  }
  return contacts;
}

/** From 1 if a way from one point leads straight at the other, to -1 if straight away. */
export function alignment(from: Point, way: Point, target: Point): number {
  return (way.x * (target.x - from.x) + way.y * (target.y - from.y)) / distance(from, target);
}

export function leadsTo(from: Point, way: Point, target: Point): boolean {
  return alignment(from, way, target) > DEAD_AHEAD;
}

export function arrowIn({ aim, spin }: Spinner, seconds: number): Point {
  return directionOf(aim + spin * seconds);
}
