import type { Policy } from '../../../../core/bots/bot';
import { distance, pointBetween, type Point } from '../../../../core/geometry';
import { minBy } from '../../../../core/math';
import type { Scene, Thing } from '../../../../core/scene';
import { SQUARE } from '../square';
import { FIELD } from '../tuning';
import { cellsAround } from './draft';
import { wallsIn } from './state';
import { isCat, isOnTrail } from './things';
import { isOutOfTurn } from './trails';
import { EXPLOSIVE, PATROLLER } from './tuning';
import { bars, type Walls } from './walls';

/** Where a player means to go next. Costs are in field units of walking. */
export interface Itinerary {
  target: Thing;
  costFrom(place: Point): number;
}

/** With the gate open, it goes at most this far for more. */
const DETOURS = { careful: 0, usual: 0, bold: Infinity } as const satisfies Record<Policy, number>;
/** How far round a player would go to keep out of a cell with each of these. */
export const TOLLS = { outOfTurn: 700, gate: 700, standing: 900, follower: 500, beat: 50 };
/** How much nearer the next coin of a trail seems, and more so once the trail is begun. */
const LURE = { head: 350, begun: 900 };

/** From each cell to those round it. A diagonal brushes the two cells that it passes between. */
const LINKS = SQUARE.cells.map((cell) =>
  cellsAround(cell).map((next) => {
    const across = (next % SQUARE.side) - (cell % SQUARE.side);
    const length = distance(SQUARE.centreOf(cell), SQUARE.centreOf(next));
    return { next, length, brushed: length > SQUARE.stride ? [cell + across, next - across] : [] };
  }),
);

function tollsOf(things: readonly Thing[], walls: Walls): number[] {
  const tolls = SQUARE.cells.map((cell) => (bars(walls, cell, 'mouse') ? Infinity : 0));
  const charge = (place: Point, toll: number): void => {
    const cell = SQUARE.cellAt(place);
    tolls[cell] = (tolls[cell] ?? 0) + toll;
  };
  for (const thing of things) {
    if (thing.kind === 'gate') charge(thing, TOLLS.gate);
    else if (thing.kind === 'follower') charge(thing, TOLLS.follower);
    else if (thing.kind === 'slick' || thing.kind === 'explosive') charge(thing, TOLLS.standing);
    else if (isCat(thing) && thing.kind === 'ambusher') charge(thing.home, TOLLS.standing);
    else if (isCat(thing) && thing.kind === 'patroller') {
      for (let step = 0; step < PATROLLER.beatCells; step++)
        charge(pointBetween(thing.home, thing.goal, step / (PATROLLER.beatCells - 1)), TOLLS.beat);
    } else if (isOutOfTurn(thing)) charge(thing, TOLLS.outOfTurn);
  }
  return tolls;
}

function brushing(cells: readonly number[], tolls: readonly number[]): number {
  let toll = 0;
  for (const cell of cells) toll += (tolls[cell] ?? 0) / 2;
  return toll;
}

/** The cheapest walk between `start` and each cell, with the tolls of the cells between. */
export function costsFrom(start: number, tolls: readonly number[]): number[] {
  const costs = SQUARE.cells.map((cell) => (cell === start ? 0 : Infinity));
  const queue = [start];
  for (const cell of queue) {
    const leaving = cell === start ? 0 : (costs[cell] ?? 0) + (tolls[cell] ?? 0);
    for (const { next, length, brushed } of LINKS[cell] ?? []) {
      const cost = leaving + length + brushing(brushed, tolls);
      if (cost >= (costs[next] ?? 0) - 1) continue;
      costs[next] = cost;
      queue.push(next);
    }
  }
  return costs;
}

/** A near reward, by choice the next coin of a trail, and the gate when the policy has had enough. */
function targetOf(
  things: readonly Thing[],
  costs: readonly number[],
  policy: Policy,
  shunned?: number,
): Thing | undefined {
  const gate = things.find(({ kind }) => kind === 'gate');
  const lit = things.filter(
    ({ kind, radius }) => kind === 'explosive' && radius > EXPLOSIVE.radius,
  );
  const best = minBy(things, (thing) => {
    if (thing.role === 'hazard' || thing === gate) return Infinity;
    const walk = costs[SQUARE.cellAt(thing)] ?? Infinity;
    const begun = isOnTrail(thing) && thing.turn > 1 ? LURE.begun : LURE.head;
    const lure = isOnTrail(thing) ? (thing.isDue ? begun : -TOLLS.outOfTurn) : 0;
    if (gate && (walk - lure > DETOURS[policy] || (policy === 'careful' && lure < LURE.begun)))
      return Infinity;
    if (thing.id === shunned || lit.some((one) => distance(thing, one) < one.radius))
      return gate ? Infinity : walk + 2 * FIELD.width;
    if (thing.kind === 'fleeing') return walk * (policy === 'bold' ? 0.8 : 1.5);
    return thing.kind === 'gem' && policy === 'careful' ? Infinity : walk - lure;
  });
  return best ?? gate;
}

/** It sees only the scene. `shunned` is the id of a reward that has proved too hard to get at. */
export function planFor(scene: Scene, policy: Policy, shunned?: number): Itinerary | undefined {
  const { player, things } = scene;
  if (!player) return undefined;
  const tolls = tollsOf(things, wallsIn(scene));
  const target = targetOf(things, costsFrom(SQUARE.cellAt(player), tolls), policy, shunned);
  if (!target) return undefined;
  const goal = SQUARE.cellAt(target);
  const costs = costsFrom(goal, tolls);
  return {
    target,
    costFrom(place) {
      const cell = SQUARE.cellAt(place);
      if (cell === goal) return distance(place, target);
      let least = Infinity;
      for (const { next, brushed } of LINKS[cell] ?? []) {
        const onward =
          next === goal
            ? distance(place, target)
            : distance(place, SQUARE.centreOf(next)) + (tolls[next] ?? 0) + (costs[next] ?? 0);
        least = Math.min(least, onward + brushing(brushed, tolls));
      }
      return least;
    },
  };
}
