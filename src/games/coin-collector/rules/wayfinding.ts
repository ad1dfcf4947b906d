import { distance, distanceToBox, pointBetween, type Point } from '../../../core/geometry';
import type { Grid } from './grid';
import type { Body, Scene, Thing } from '../../../core/scene';

/** Room to spare, beyond touching, before a straight line counts as safe. */
const ELBOW_ROOM = 14;
const PROBE_SPACING = 12;

/** How far a point is from anywhere that the thing's centre can be. */
function distanceToThing(point: Point, thing: Thing): number {
  return thing.range ? distanceToBox(point, thing.range) : distance(point, thing);
}

export function cellsOf(thing: Thing, grid: Grid): number[] {
  if (!thing.range) return [grid.cellAt(thing)];
  return grid.cells.filter((cell) => distanceToThing(grid.centreOf(cell), thing) < grid.stride / 2);
}

/** The cells from the player to the nearest reward, clear of every hazard's range. */
export function safeWalk({ player, things }: Scene, grid: Grid): number[] | null {
  if (!player) return null;
  const cellsWith = (role: Thing['role']): Set<number> =>
    new Set(things.filter((thing) => thing.role === role).flatMap((thing) => cellsOf(thing, grid)));
  return grid.walk(grid.cellAt(player), cellsWith('reward'), cellsWith('hazard'));
}

function isClearRun(player: Body, to: Point, hazards: readonly Thing[]): boolean {
  const probes = Math.ceil(distance(player, to) / PROBE_SPACING);
  return hazards.every((hazard) => {
    // A player who already stands close may still move away.
    const allowed = Math.min(
      player.radius + hazard.radius + ELBOW_ROOM,
      distanceToThing(player, hazard),
    );
    for (let probe = 1; probe <= probes; probe++) {
      if (distanceToThing(pointBetween(player, to, probe / probes), hazard) < allowed) return false;
    }
    return true;
  });
}

/** The furthest point of the safe walk that the player can run to in a straight line. */
export function nextWaypoint(scene: Scene, grid: Grid): Point | undefined {
  const walk = safeWalk(scene, grid);
  const { player, things } = scene;
  if (!walk || !player) return undefined;
  const points = [grid.cellAt(player), ...walk].map((cell) => grid.centreOf(cell));
  const hazards = things.filter((thing) => thing.role === 'hazard');
  return points.findLast((point) => isClearRun(player, point, hazards)) ?? points[0];
}
