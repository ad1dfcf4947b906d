import type { Thing } from '../../../../core/scene';
import type { NightMap } from './state';
import { createLoot, isOnTrail, type TrailCoin } from './things';

/** In their order. */
export function coinsOn(things: readonly Thing[], trail: number): TrailCoin[] {
  return things.filter(isOnTrail).filter((coin) => coin.trail === trail);
}

export function isOutOfTurn(thing: Thing): thing is TrailCoin {
  return isOnTrail(thing) && !thing.isDue;
}

/** Passes the turn to the next coin of a trail. Returns whether there is one. */
export function passTurn({ things }: NightMap, trail: number): boolean {
  const [next] = coinsOn(things, trail);
  if (next) next.isDue = true;
  return next !== undefined;
}

/** What is left of the trail becomes plain coins. */
export function breakTrail(map: NightMap, trail: number): void {
  map.things = map.things.map((thing) =>
    isOnTrail(thing) && thing.trail === trail ? createLoot('coin', thing.id, thing) : thing,
  );
}
