import { distance, pointBetween, type Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/math';
import type { Body } from '../../../../core/scene';
import { FAR_EDGE, NEAR_EDGE, SQUARE } from '../square';

/** A sign for each cell, row by row: `#` is a wall, and `o` a pipe through one. Open ground is empty. */
export type Walls = string;

export const WALL = '#';
export const PIPE = 'o';

/** Only the mouse fits through a pipe. */
type Walker = 'mouse' | 'cat';
type Axis = 'x' | 'y';

/** Half the side of the square that a walker keeps clear of walls. */
const GIRTH = 20;
/** How far from the middle of an alley it can stray. */
const PLAY = 22;
/** A mouse that meets a wall this far off its middle is helped round the end of it. */
const LEAN = 14;
const SIGHT_STEP = 30;

export function bars(walls: Walls, cell: number | undefined, walker: Walker): boolean {
  if (cell === undefined) return true;
  return walls[cell] === WALL || (walker === 'cat' && walls[cell] === PIPE);
}

export function cellsBarring(walls: Walls, walker: Walker): number[] {
  return SQUARE.cells.filter((cell) => bars(walls, cell, walker));
}

export function isInPipe(walls: Walls, place: Point): boolean {
  return walls[SQUARE.cellAt(place)] === PIPE;
}

export function mirrored(walls: Walls): Walls {
  return SQUARE.cells
    .map((cell) => walls[cell + SQUARE.side - 1 - 2 * (cell % SQUARE.side)])
    .join('');
}

export function blownOpen(walls: Walls, at: Point, radius: number): Walls {
  return walls.replaceAll(/./g, (sign, cell: number) =>
    distance(at, SQUARE.centreOf(cell)) < radius ? '.' : sign,
  );
}

function bumps(walls: Walls, x: number, y: number, walker: Walker): boolean {
  if (walls === '') return false;
  const left = SQUARE.lineAt(x - GIRTH);
  const right = SQUARE.lineAt(x + GIRTH);
  const top = SQUARE.lineAt(y - GIRTH) * SQUARE.side;
  const bottom = SQUARE.lineAt(y + GIRTH) * SQUARE.side;
  return (
    bars(walls, top + left, walker) ||
    bars(walls, top + right, walker) ||
    bars(walls, bottom + left, walker) ||
    bars(walls, bottom + right, walker)
  );
}

/** Whether a cat could go straight from one place to the other. */
export function isClearLine(walls: Walls, from: Point, to: Point): boolean {
  const steps = Math.ceil(distance(from, to) / SIGHT_STEP);
  for (let step = 1; step <= steps; step++) {
    const { x, y } = pointBetween(from, to, step / steps);
    if (bumps(walls, x, y, 'cat')) return false;
  }
  return true;
}

function stepUpToWall(body: Body, axis: Axis, step: number): number {
  const way = Math.sign(step);
  const room = (SQUARE.centreOf(SQUARE.cellAt(body))[axis] - body[axis]) * way + PLAY;
  return room < 0.01 ? 0 : way * Math.min(room, Math.abs(step));
}

/** Shortens the next step so that it ends at any wall in its way. Returns whether there was one. */
export function stopAtWalls(walls: Walls, body: Body, walker: Walker): boolean {
  const { x, y, vx, vy } = body;
  if (bumps(walls, x + vx, y, walker)) body.vx = stepUpToWall(body, 'x', vx);
  if (bumps(walls, x + body.vx, y + vy, walker)) body.vy = stepUpToWall(body, 'y', vy);
  return body.vx !== vx || body.vy !== vy;
}

/** The way along `axis`, if any, that leads round the wall which the mouse has met head on. */
function wayRound(walls: Walls, mouse: Body, axis: Axis, forward: number): number {
  const cell = SQUARE.cellAt(mouse);
  const offset = mouse[axis] - SQUARE.centreOf(cell)[axis];
  const side = Math.sign(offset);
  const isOpen = (ahead: number, aside: number): boolean =>
    !bars(
      walls,
      axis === 'y' ? SQUARE.beside(cell, ahead, aside) : SQUARE.beside(cell, aside, ahead),
      'mouse',
    );
  if (isOpen(forward, 0)) return -side;
  return Math.abs(offset) > LEAN && isOpen(0, side) && isOpen(forward, side) ? side : 0;
}

/** The mouse never catches on a wall: it runs along one at full speed, and slips round a corner. */
export function slipPastWalls(walls: Walls, mouse: Body, speed: number): void {
  const { x, y, vx, vy } = mouse;
  if (!stopAtWalls(walls, mouse, 'mouse')) return;
  const along = (axis: Axis, step: number, forward: number): number => {
    const isAslant = Math.abs(step) >= speed / 2;
    const way = isAslant ? Math.sign(step) : wayRound(walls, mouse, axis, Math.sign(forward));
    return way === 0 ? step : way * speed;
  };
  if (mouse.vx === 0 && vx !== 0 && mouse.vy === vy)
    mouse.vy = clamp(along('y', vy, vx), NEAR_EDGE - y, FAR_EDGE - y);
  else if (mouse.vy === 0 && vy !== 0 && mouse.vx === vx)
    mouse.vx = clamp(along('x', vx, vy), NEAR_EDGE - x, FAR_EDGE - x);
  stopAtWalls(walls, mouse, 'mouse');
}

/** Where a cat goes next on its way round the walls. It waits at the mouth of a pipe. */
export function nextTurning(walls: Walls, cat: Point, goal: Point): Point {
  const [from, to] = [SQUARE.cellAt(cat), SQUARE.cellAt(goal)];
  if (from === to) return { x: goal.x, y: goal.y };
  const barred = new Set(cellsBarring(walls, 'cat').filter((cell) => cell !== to));
  const [next = from] = SQUARE.walk(from, new Set([to]), barred) ?? [];
  return SQUARE.centreOf(bars(walls, next, 'cat') ? from : next);
}
