import { distance, lengthOf } from '../../../../core/geometry';
import { clamp } from '../../../../core/math';
import { createPlayer, isStill, movePlayer } from '../player';
import { FAR_EDGE, NEAR_EDGE, SQUARE } from '../square';
import { PLAYER } from '../tuning';
import { warn, type Mouse, type NightEvent } from './state';
import type { Slick } from './things';
import { SLICK } from './tuning';
import { slipPastWalls, stopAtWalls, type Walls } from './walls';

/** The middle of the bottom row, on every map, so that nobody has to look for the mouse. */
export const ENTRY_CELL = SQUARE.cells.length - (SQUARE.side + 1) / 2;

export function createMouse(): Mouse {
  return { ...createPlayer(), ...SQUARE.centreOf(ENTRY_CELL), slideTicks: 0, graceTicks: 0 };
}

function endSlideAtWall(mouse: Mouse, walls: Walls): void {
  if (stopAtWalls(walls, mouse, 'mouse')) mouse.slideTicks = 1;
}

/** A mouse that runs onto a slick goes straight on, fast, and can neither turn nor stop. */
export function slipOn(slick: Slick, mouse: Mouse, walls: Walls, events: NightEvent[]): void {
  if (mouse.slideTicks > 0 || isStill(mouse) || distance(mouse, slick) > slick.radius) return;
  const boost = SLICK.speed / lengthOf(mouse.vx, mouse.vy);
  mouse.vx *= boost;
  mouse.vy *= boost;
  mouse.slideTicks = SLICK.slideTicks;
  endSlideAtWall(mouse, walls);
  warn('slick', slick, events);
}

/** Returns whether it slid over the edge. It climbs back where it fell. */
export function moveMouse(mouse: Mouse, heading: number, walls: Walls): boolean {
  if (mouse.graceTicks > 0) mouse.graceTicks--;
  if (mouse.slideTicks === 0 || --mouse.slideTicks === 0) {
    movePlayer(mouse, heading);
    slipPastWalls(walls, mouse, PLAYER.speed);
    return false;
  }
  const x = mouse.x + mouse.vx;
  const y = mouse.y + mouse.vy;
  mouse.x = clamp(x, NEAR_EDGE, FAR_EDGE);
  mouse.y = clamp(y, NEAR_EDGE, FAR_EDGE);
  if (mouse.x === x && mouse.y === y) {
    endSlideAtWall(mouse, walls);
    return false;
  }
  mouse.slideTicks = 0;
  mouse.vx = 0;
  mouse.vy = 0;
  return true;
}
