// The hand of a lesson: where it fits, and how it acts out a drag.
import { distance, type Point, type Size } from '../../core/geometry';
import { clamp } from '../../core/math';
import type { Body, Scene } from '../../core/scene';
import type { Moment, Painter, Sprite } from '../../core/view';
import chevron from '../../graphics/art/chevron.svg';
import { drawControl, drawHand } from '../../graphics/controlPictures';
import { still } from '../../graphics/sprites';
import { ballOf, drawStick, restingStick, type Stick } from '../../graphics/stick';
import { shifted, type Room } from './coachRoom';

export const CHEVRON = still(chevron, 60);
export const PLAYER_WIDTH = 96;
/** Where the picture of a hand has its fingertip, and how far from a thing keys are drawn. */
export const FINGERTIP = { x: -14, y: -60 };
export const KEYS_BELOW = 200;
/** What the hand takes around its fingertip. */
export const HAND_ROOM = { side: 105, top: 30, bottom: 150 };
/** What the pictures cover: a hand, the keys or a gamepad, and a hand among arrows. */
export const HAND_SIZE: Size = { width: 140, height: 170 };
const KEYS_SIZE: Size = { width: 250, height: 170 };
const ARROWS_SIZE: Size = { width: 300, height: 300 };
const DRAG = { length: 280, seconds: 1.5, chevronsApart: 56, shares: [0, 0.2, 0.4, 0.6, 0.8, 1] };
const BESIDE = { gap: 140, length: 150 };
const HAND_ASIDE = { x: 84, y: 52 };

/** The fingertip's place at each share of a drag, and which hand it is. */
interface Stroke {
  fingertipAt(share: number): Point;
  side: 1 | -1;
}

/** A finger drags the character's likeness the way to go, again and again: by the stick, if there is one. */
export function drawDrag(
  scene: Scene,
  likeness: Sprite | undefined,
  goal: Point | undefined,
  room: Room,
  moment: Moment,
  painter: Painter,
): void {
  const { player, things } = scene;
  if (!player) return;
  const { field, steeringPlace } = painter;
  const share = painter.reducesMotion
    ? 1
    : clamp((1.7 * (moment.seconds % DRAG.seconds)) / DRAG.seconds - 0.25, 0, 1);
  if (steeringPlace && isPointer(moment)) {
    // With nowhere to head for, it goes right and left in turn.
    const turn = goal
      ? Math.atan2(goal.y - player.y, goal.x - player.x)
      : Math.PI * Math.floor(moment.seconds / DRAG.seconds);
    if (goal) dragAlong(player, likeness, goal, share, painter);
    pushStick(restingStick(steeringPlace), turn, share, moment, painter);
    return;
  }
  if (!goal || !isPointer(moment)) {
    const side = player.y > field.height - 2 * KEYS_BELOW ? -1 : 1;
    const place = { x: player.x, y: player.y + side * KEYS_BELOW * 0.8 };
    const size = isPointer(moment) ? ARROWS_SIZE : KEYS_SIZE;
    const shift = room.shiftFor([place], size, scene, field);
    if (shift) drawControl('steer', moment, place.x + shift.x, place.y + shift.y, painter);
    return;
  }
  const stroke =
    likeness && player.y > field.height - HAND_ROOM.bottom
      ? dragBeside(player, things, goal, painter)
      : dragAlong(player, likeness, goal, share, painter);
  const handAt = (along: number): Point => handOn(stroke.fingertipAt(along), stroke.side, field);
  // A drag steers from anywhere, so the hand can step aside for a hazard.
  // Where traffic leaves no room for all of the drag, it acts out the start.
  for (const part of [1, 0.25]) {
    const path = DRAG.shares.map((along) => handAt(part * along));
    const shift = room.shiftFor(path, HAND_SIZE, scene, field);
    if (!shift) continue;
    const { x, y } = shifted(handAt(part * share), shift);
    drawHand(moment.device, x, y, painter, stroke.side);
    return;
  }
}

function pushStick(
  stick: Stick,
  turn: number,
  share: number,
  { device }: Moment,
  painter: Painter,
): void {
  const ball = ballOf(stick, ahead({ x: 0, y: 0 }, turn, share));
  drawStick(stick, ball, painter);
  drawHand(device, ball.x - FINGERTIP.x, ball.y - FINGERTIP.y, painter);
}

function dragAlong(
  player: Body,
  likeness: Sprite | undefined,
  goal: Point,
  share: number,
  painter: Painter,
): Stroke {
  const turn = Math.atan2(goal.y - player.y, goal.x - player.x);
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
  const start = {
    x: player.x + HAND_ASIDE.x * Math.cos(aside),
    y: player.y + HAND_ASIDE.y * Math.sin(aside),
  };
  return {
    fingertipAt: (along) => ahead(start, turn, along * length),
    side: Math.cos(aside) < -0.3 ? -1 : 1,
  };
}

/** On the bottom row there is no room under the character, so the hand goes on its clearer side. */
function dragBeside(player: Body, things: readonly Body[], goal: Point, painter: Painter): Stroke {
  const { width, height } = painter.field;
  const turn = Math.atan2(goal.y - player.y, goal.x - player.x);
  const startOn = (side: 1 | -1): Point => ({
    x: player.x + side * (BESIDE.gap + Math.max(0, -side * BESIDE.length * Math.cos(turn))),
    y: height - HAND_ROOM.bottom,
  });
  const crowdAt = (start: Point): number =>
    start.x < HAND_ROOM.side || start.x > width - HAND_ROOM.side
      ? Infinity
      : things.filter((thing) => distance(thing, start) < BESIDE.gap).length;
  const side = crowdAt(startOn(-1)) < crowdAt(startOn(1)) ? -1 : 1;
  drawChevrons(player, turn, PLAYER_WIDTH / 2, PLAYER_WIDTH / 2 + BESIDE.length, painter);
  return { fingertipAt: (along) => ahead(startOn(side), turn, along * BESIDE.length), side };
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

/** The middle of a hand whose fingertip is as near to the point as keeps it all on the field. */
export function handOn(fingertip: Point, side: 1 | -1, { width, height }: Size): Point {
  return {
    x: clamp(fingertip.x, HAND_ROOM.side, width - HAND_ROOM.side) - side * FINGERTIP.x,
    y: clamp(fingertip.y, HAND_ROOM.top, height - HAND_ROOM.bottom) - FINGERTIP.y,
  };
}

export function isPointer({ device }: Moment): boolean {
  return device === 'mouse' || device === 'touch';
}
