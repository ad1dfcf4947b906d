import type { Box, Point, Size } from '../../../core/geometry';
import { itemAt } from '../../../core/lists';
import type { Lettering, Painter, Sprite } from '../../../core/view';
import { overshoot } from '../../../graphics/easing';
import { still } from '../../../graphics/sprites';
import robot from '../art/robot.svg';
import starBlank from '../art/star-blank.svg';
import starWon from '../art/star-won.svg';
import { FIELD } from '../rules/tuning';
import { SEAT_LOOKS } from '../seats';
import { CREAM, drawPlate, INK } from './pen';
import { CLOVER, drawCharacter, drawSeatBadge, type Mood } from './players';

/** Who has a seat. The rules need not know. */
export interface Holder {
  isBot?: boolean;
  /** They sit at their corner of the screen, so it is turned to face them. */
  isAtCorner?: boolean;
  /** Of their key or gamepad. */
  label?: string;
}

export type HolderOf = (seat: number) => Holder;

export interface Corner extends Holder {
  seat: number;
  wins: number;
  winsNeeded: number;
  /** Seconds since its last star landed. It is below 0 while one is on its way. */
  sinceWin: number;
  /** From 1 as its button goes down, to 0. */
  light: number;
  mood: Mood;
  hasHelp: boolean;
  tally?: { icon: Sprite; amount: number };
  /** It stands where the tally does, while there is none. */
  prompt?: string;
}

/** Where a corner's parts stand, about its centre. */
interface Layout extends Size {
  character: Point & { size: number };
  tally: Point;
  stars: Point;
}

const CARD: Layout = {
  width: 320,
  height: 400,
  character: { x: 0, y: -80, size: 190 },
  tally: { x: 0, y: 70 },
  stars: { x: 0, y: 152 },
};
const STRIP: Layout = {
  width: 500,
  height: 190,
  character: { x: -150, y: 5, size: 140 },
  tally: { x: 90, y: -38 },
  stars: { x: 90, y: 45 },
};
const LARGEST_SCALE = 1.2;
const EDGE = 14;
/** Between two corners, for the Pause button. In CSS pixels it is about a finger. */
const GAP = 150;
const DEEPEST = 520;
const STAR_STEP = 58;

export const STAR = still(starWon, 200);
export const ROBOT = still(robot, 100);
const BLANK = still(starBlank, 70);
const FIGURE: Lettering = { size: 96, colour: CREAM };
const LABEL: Lettering = { size: 56, colour: CREAM };

export const CORNER_SPRITES: readonly Sprite[] = [STAR, BLANK, ROBOT];

/** In the room that the field leaves: above and below it in a tall window, or else beside it. */
export function boxOf(seat: number, { left, top, scale }: Painter): Box {
  const { isLeft, isTop } = itemAt(SEAT_LOOKS, seat).corner;
  const isTall = top > left;
  const depth = Math.max(EDGE, Math.min(DEEPEST, Math.max(top, left) / scale) - 2 * EDGE);
  const length = (FIELD.width - GAP) / 2 - EDGE;
  const along = (isFirst: boolean): number => (isFirst ? EDGE : FIELD.width - EDGE - length);
  const beyond = (isFirst: boolean): number => (isFirst ? -EDGE - depth : FIELD.width + EDGE);
  return isTall
    ? { x: along(isLeft), y: beyond(isTop), width: length, height: depth }
    : { x: beyond(isLeft), y: along(isTop), width: depth, height: length };
}

function fitOf(box: Box, layout: Layout): number {
  return Math.min(LARGEST_SCALE, box.width / layout.width, box.height / layout.height);
}

export function drawCorner(corner: Corner, painter: Painter): void {
  const { seat, wins, winsNeeded, sinceWin, light, mood, tally, prompt, label } = corner;
  const { colour, corner: place } = itemAt(SEAT_LOOKS, seat);
  const box = boxOf(seat, painter);
  const layout = fitOf(box, CARD) >= 0.8 * fitOf(box, STRIP) ? CARD : STRIP;
  const scale = fitOf(box, layout);
  const way = corner.isAtCorner && place.isTop ? -1 : 1;
  const turn = way < 0 ? Math.PI : 0;
  const at = ({ x, y }: Point, across = 0, down = 0): Point => ({
    x: box.x + box.width / 2 + way * scale * (x + across),
    y: box.y + box.height / 2 + way * scale * (y + down),
  });
  const put = (sprite: Sprite, { x, y }: Point, size: number): void =>
    painter.pose(sprite, x, y, turn, (scale * size) / Number(sprite.width));
  const write = (text: string | number, lettering: Lettering, { x, y }: Point): void =>
    painter.write(text, lettering, x, y, scale, turn);

  const glow = Math.round(0x40 + 0x70 * light).toString(16);
  drawPlate(painter, box, `${colour}${glow}`, colour);
  const { character } = layout;
  const reach = character.size * 0.56;
  const hop = painter.reducesMotion ? 0 : 22 * light;
  const facing = way * (place.isLeft ? 1 : -1);
  const size = scale * character.size;
  drawCharacter(painter, seat, { ...at(character, 0, -hop), size, mood, turn, facing });
  drawSeatBadge(painter, seat, at(character, -reach, -0.7 * reach), 0.4 * size, turn);
  if (corner.isBot) put(ROBOT, at(character, reach, -0.7 * reach), 0.42 * character.size);
  else if (label) write(label, LABEL, at(character, reach, -0.7 * reach));
  if (corner.hasHelp) put(CLOVER, at(character, -reach, 0.5 * reach), 0.36 * character.size);

  if (tally) {
    put(tally.icon, at(layout.tally, -62), 70);
    write(tally.amount, FIGURE, at(layout.tally, 38, 4));
  } else if (prompt) write(prompt, LABEL, at(layout.tally));
  const stars = Math.max(winsNeeded, wins);
  for (let star = 0; star < stars; star++) {
    const spot = at(layout.stars, ((star - (stars - 1) / 2) * STAR_STEP * winsNeeded) / stars);
    const isNew = star === wins - 1 && sinceWin >= 0 && !painter.reducesMotion;
    put(BLANK, spot, 56);
    if (star < wins) put(STAR, spot, 66 * (isNew ? overshoot(sinceWin / 0.5) : 1));
  }
}

/** A seat that is free shows only its shape. */
export function drawEmptyCorner(seat: number, painter: Painter): void {
  const box = boxOf(seat, painter);
  drawPlate(painter, box, `${INK}66`, '#ffffff22');
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  painter.write('+', FIGURE, centre.x, centre.y, fitOf(box, STRIP));
}
