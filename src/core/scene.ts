import { isInside, type Box, type Point, type Size } from './geometry';

/** A centre and a radius in field units, and a velocity in field units a tick. */
export interface Body extends Point {
  vx: number;
  vy: number;
  radius: number;
}

export interface Thing extends Body {
  /** It stays the same from tick to tick; the object need not. */
  id: number;
  kind: string;
  role: 'reward' | 'hazard';
  value: number;
  /** For a thing that wanders: where its centre may go. */
  range?: Box;
  /**
   * Where the field shows that it will line up with others: in how many ticks, or how many ago.
   * Where a button is held, that is the moment to let go, or to take hold.
   */
  meetsIn?: number;
}

/** The one description of the field. It shows the live state, so read it and let it go. */
export interface Scene {
  /** In a game of rounds that differ: which this is, and where several play it, from which seats. */
  round?: { id: string; number: number; seats?: readonly number[] };
  player?: Readonly<Body>;
  /** The player draws a line, so a pointer may lead it along one. */
  isTraced?: boolean;
  /** Where shots are counted: how many could be fired now. */
  shots?: number;
  /** Within a role, later things lie on top. */
  things: readonly Readonly<Thing>[];
  /** Where it is given, a number key reaches into another lane only between these heights. */
  catchLine?: { top: number; bottom: number };
}

export function placeAfter(body: Body, ticks: number): Point {
  return { x: body.x + body.vx * ticks, y: body.y + body.vy * ticks };
}

/** Ticks until its centre passes the edge that it is heading for. */
export function ticksToLeave(body: Body, field: Size): number {
  const across = body.vx === 0 ? Infinity : ((body.vx > 0 ? field.width : 0) - body.x) / body.vx;
  const down = body.vy === 0 ? Infinity : ((body.vy > 0 ? field.height : 0) - body.y) / body.vy;
  return Math.min(across, down);
}

export function isRewardInView(thing: Thing, field: Size): boolean {
  return thing.role === 'reward' && isInside(thing, field);
}

export function thingWithId<Item extends Thing>(
  things: readonly Item[],
  id: number | undefined,
): Item | undefined {
  return things.find((thing) => thing.id === id);
}
