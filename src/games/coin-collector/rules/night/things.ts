import { distance, type Point } from '../../../../core/geometry';
import type { Body, Thing } from '../../../../core/scene';
import { OBSTACLE } from '../tuning';
import { LOOT, type Breed } from './tuning';

export interface Loot extends Thing {
  kind: keyof typeof LOOT;
}

/** A coin of a trail that is still whole. It is worth as many coins as its turn. */
export interface TrailCoin extends Loot {
  trail: number;
  /** From 1. */
  turn: number;
  /** It is the next of its trail. */
  isDue: boolean;
}

export interface NightCat extends Thing {
  /** Its breed, except while it flees. */
  kind: Breed | 'fleeing';
  breed: Breed;
  mood: 'dozing' | 'waiting' | 'walking' | 'crouching' | 'leaping' | 'fleeing' | 'recovering';
  ticksLeft: number;
  speed: number;
  /** An ambusher's box, or the end of its beat that a patroller last left. */
  home: Point;
  goal: Point;
  /** The next turning on its way round the walls. */
  via: Point | null;
  facesLeft: boolean;
}

export interface Explosive extends Thing {
  kind: 'explosive';
  /** 0 until it is lit. */
  fuseTicks: number;
}

export interface Cart extends Thing {
  kind: 'cart';
  /** Until it rolls. Its bell rings for the last of them. */
  ticksLeft: number;
  speed: number;
  goal: Point;
}

export interface Slick extends Thing {
  kind: 'slick';
}

export interface Searchlight extends Thing {
  kind: 'searchlight';
  hub: Point;
  /** The tangent of half the angle that it turns in a tick, which needs no trigonometry. */
  turn: number;
  /** How long the mouse has been in its beam. */
  glareTicks: number;
}

export type Hazard = NightCat | Explosive | Cart | Slick | Searchlight;
export type NightThing = Loot | Hazard;

export function isCat(thing: Thing): thing is NightCat {
  return 'breed' in thing;
}

export function isCart(thing: Thing): thing is Cart {
  return thing.kind === 'cart';
}

export function isOnTrail(thing: Thing): thing is TrailCoin {
  return 'trail' in thing;
}

export function createLoot(kind: Loot['kind'], id: number, { x, y }: Point): Loot {
  return { id, kind, role: 'reward', x, y, vx: 0, vy: 0, ...LOOT[kind] };
}

export function hazardAt(id: number, { x, y }: Point, radius: number): Omit<Thing, 'kind'> {
  return { id, role: 'hazard', x, y, vx: 0, vy: 0, radius, value: 0 };
}

/** Sets up the next step towards `goal`, without passing it. Returns whether it is there already. */
export function headFor(body: Body, goal: Point, speed: number): boolean {
  const away = distance(body, goal);
  const isThere = away < 0.01;
  const share = isThere ? 0 : Math.min(1, speed / away);
  body.vx = (goal.x - body.x) * share;
  body.vy = (goal.y - body.y) * share;
  return isThere;
}

export function hurtsWithin(mouse: Body, thing: Thing): number {
  return mouse.radius + thing.radius * OBSTACLE.deadlyShare;
}
