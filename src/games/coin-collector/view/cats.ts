import { distance, pointBetween, type Point } from '../../../core/geometry';
import type { Painter, Sprite } from '../../../core/view';
import { facing, turning } from '../../../graphics/sprites';
import crouch from '../../shared/cast/cat-crouch.svg';
import pounce from '../../shared/cast/cat-pounce.svg';
import sit from '../../shared/cast/cat-sit.svg';
import walk1 from '../../shared/cast/cat-walk-1.svg';
import walk2 from '../../shared/cast/cat-walk-2.svg';
import paw from '../art/paw.svg';
import type { Cat } from '../rules/obstacles';
import { drawBeatShade } from './shapes';

const WIDTH = 92;
const BEAT_SHADE = '#2a0f3d55';
const PAW_SPACING = 34;
const POUNCE_SECONDS = 0.25;
const SIT = facing(sit, WIDTH);
const CROUCH = facing(crouch, WIDTH);
const POUNCE = facing(pounce, WIDTH * 1.15);
const LEFT_FOOT = facing(walk1, WIDTH);
const RIGHT_FOOT = facing(walk2, WIDTH);
const PAW = turning(paw, 24, 4);

export const CAT_SPRITES: readonly Sprite[] = [SIT, CROUCH, POUNCE, LEFT_FOOT, RIGHT_FOOT, PAW];

/** Shades the path that the cat keeps to, and lays paw prints to where it is about to go. */
export function drawBeat(cat: Cat, painter: Painter): void {
  const { range, radius, goal } = cat;
  if (!range) return;
  drawBeatShade(
    range,
    { x: range.x + range.width, y: range.y + range.height },
    radius,
    BEAT_SHADE,
    painter,
  );
  if (cat.mood === 'resting') return;

  const across = Math.sign(goal.x - cat.x);
  const down = Math.sign(goal.y - cat.y);
  const quarterTurns = across === 0 ? 1 + down : 2 - across;
  const trail = distance(cat, goal) - radius;
  for (let print = 0; print * PAW_SPACING < trail; print++) {
    const back = print * PAW_SPACING;
    const side = print % 2 === 0 ? 9 : -9;
    painter.draw(
      PAW,
      quarterTurns,
      goal.x - across * back + down * side,
      goal.y - down * back + across * side,
    );
  }
}

export function drawCat(cat: Cat, fraction: number, painter: Painter): void {
  const step = Math.floor(cat.ticksLeft / 8) % 2 === 0 ? LEFT_FOOT : RIGHT_FOOT;
  const pose = cat.mood === 'resting' ? SIT : CROUCH;
  const isWiggling = cat.mood === 'crouching' && !painter.reducesMotion;
  const x = cat.x + cat.vx * fraction + (isWiggling ? (Math.floor(cat.ticksLeft / 4) % 2) * 3 : 0);
  const sprite = cat.mood === 'prowling' ? step : pose;
  painter.draw(sprite, cat.facesLeft ? 1 : 0, x, cat.y + cat.vy * fraction - 6);
}

/** It leaps on its prey, `seconds` after catching it, and bounces there in triumph. */
export function drawPounce(cat: Cat, prey: Point, seconds: number, painter: Painter): void {
  const leap = painter.reducesMotion ? 0 : Math.min(1, seconds / POUNCE_SECONDS);
  const height = painter.reducesMotion
    ? 0
    : Math.abs(Math.sin((seconds / POUNCE_SECONDS) * Math.PI));
  const { x, y } = pointBetween(cat, prey, leap * 0.7);
  painter.draw(POUNCE, prey.x < cat.x ? 1 : 0, x, y - 24 - (height * 50) / (1 + seconds * 3));
}
