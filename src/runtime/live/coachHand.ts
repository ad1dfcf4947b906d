// The hand of a lesson: where it fits, and how it acts out a drag.
import { distance, type Point } from '../../core/geometry';
import { clamp } from '../../core/math';
import type { Body, Scene } from '../../core/scene';
import type { Moment, Painter, Sprite } from '../../core/view';
import chevron from '../../graphics/art/chevron.svg';
import { drawControl, drawHand } from '../../graphics/controlPictures';
import { still } from '../../graphics/sprites';

export const CHEVRON = still(chevron, 60);
export const PLAYER_WIDTH = 96;
/** Where the picture of a hand has its fingertip, and how far from a thing keys are drawn. */
export const FINGERTIP = { x: -14, y: -60 };
export const KEYS_BELOW = 200;
/** What the hand takes around its fingertip. */
export const HAND_ROOM = { side: 105, top: 30, bottom: 150 };
const DRAG = { length: 280, seconds: 1.5, chevronsApart: 56 };
const BESIDE = { gap: 140, length: 150 };
const HAND_ASIDE = { x: 84, y: 52 };

/** A finger takes hold of the character and drags its likeness the way to go, again and again. */
export function drawDrag(
  { player, things }: Scene,
  likeness: Sprite | undefined,
  goal: Point | undefined,
  moment: Moment,
  painter: Painter,
): void {
  if (!player) return;
  const { height } = painter.field;
  if (!goal || !isPointer(moment)) {
    const side = player.y > height - 2 * KEYS_BELOW ? -1 : 1;
    drawControl('steer', moment, player.x, player.y + side * KEYS_BELOW * 0.8, painter);
    return;
  }
  const share = painter.reducesMotion
    ? 1
    : clamp((1.7 * (moment.seconds % DRAG.seconds)) / DRAG.seconds - 0.25, 0, 1);
  const turn = Math.atan2(goal.y - player.y, goal.x - player.x);
  if (likeness && player.y > height - HAND_ROOM.bottom) {
    dragBeside(player, things, turn, share, moment, painter);
    return;
  }
  const far = Math.max(1, distance(player, goal));
  // The drag stops short of its goal, which a hand on it would hide and seem to hold.
  const reach = Math.max(far / 2, far - (likeness ? PLAYER_WIDTH * 0.75 : 1.5 * HAND_ROOM.side));
  const length = Math.min(reach, DRAG.length);
  drawChevrons(player, turn, Math.max(player.radius, PLAYER_WIDTH / 2), length, painter);
  const tip = ahead(player, turn, share * length);
  if (likeness && share * length > PLAYER_WIDTH * 0.8)
    painter.pose(likeness, tip.x, tip.y, 0, 1, 1, 0.65);
  // The hand hangs down from its fingertip, so it keeps to the lower side of the way and faces it.
  const aside = turn + (goal.x < player.x ? -Math.PI : Math.PI) / 2;
  const fingertip = {
    x: tip.x + HAND_ASIDE.x * Math.cos(aside),
    y: tip.y + HAND_ASIDE.y * Math.sin(aside),
  };
  drawHandAt(fingertip, Math.cos(aside) < -0.3 ? -1 : 1, moment, painter);
}

/** On the bottom row there is no room under the character, so the hand goes on its clearer side. */
function dragBeside(
  player: Body,
  things: readonly Body[],
  turn: number,
  share: number,
  moment: Moment,
  painter: Painter,
): void {
  const { width, height } = painter.field;
  const startOn = (side: 1 | -1): Point => ({
    x: player.x + side * (BESIDE.gap + Math.max(0, -side * BESIDE.length * Math.cos(turn))),
    y: height - HAND_ROOM.bottom,
  });
  const crowdAt = (start: Point): number =>
    start.x < HAND_ROOM.side || start.x > width - HAND_ROOM.side
      ? Infinity
      : things.filter((thing) => distance(thing, start) < BESIDE.gap).length;
  const side = crowdAt(startOn(-1)) < crowdAt(startOn(1)) ? -1 : 1;
  const start = startOn(side);
  drawChevrons(player, turn, PLAYER_WIDTH / 2, PLAYER_WIDTH / 2 + BESIDE.length, painter);
  drawHandAt(ahead(start, turn, share * BESIDE.length), side, moment, painter);
}

function ahead({ x, y }: Point, turn: number, length: number): Point {
  return { x: x + length * Math.cos(turn), y: y + length * Math.sin(turn) };
}

/** The whole way is marked from the start, so that a hand at rest does not read as a tap. */
function drawChevrons(
  start: Point,
  turn: number,
  from: number,
  to: number,
  painter: Painter,
): void {
  for (let along = from + DRAG.chevronsApart / 2; along < to; along += DRAG.chevronsApart) {
    const { x, y } = ahead(start, turn, along);
    painter.pose(CHEVRON, x, y, turn);
  }
}

/** As near to the point as keeps the whole hand on the field. */
export function drawHandAt(
  fingertip: Point,
  side: 1 | -1,
  { device }: Moment,
  painter: Painter,
): void {
  const { width, height } = painter.field;
  const x = clamp(fingertip.x, HAND_ROOM.side, width - HAND_ROOM.side);
  const y = clamp(fingertip.y, HAND_ROOM.top, height - HAND_ROOM.bottom);
  drawHand(device, x - side * FINGERTIP.x, y - FINGERTIP.y, painter, side);
}

export function isPointer({ device }: Moment): boolean {
  return device === 'mouse' || device === 'touch';
}
