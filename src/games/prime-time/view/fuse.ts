import type { Lettering, Painter, Sprite } from '../../../core/view';
import { still, turning } from '../../../graphics/sprites';
import explosive from '../../shared/cast/explosive.svg';
import spark from '../../shared/cast/spark.svg';
import { INK } from './paths';

const BOMB = still(explosive, 110);
const SPARK = turning(spark, 70, 8);
export const FUSE_SPRITES: readonly Sprite[] = [BOMB, SPARK];

const ROPE = { x: 105, y: 968, length: 860, thickness: 12, twist: 34 };
const COUNT: Lettering = { size: 96, colour: '#ff8591' };

/** It burns along the foot of the field, and counts its last three beats. */
export function drawFuse(beatsLeft: number, beats: number, painter: Painter): void {
  const { x, y, thickness, twist } = ROPE;
  const length = (ROPE.length * Math.max(0, beatsLeft)) / beats;
  painter.fill(INK, x - 20, y - thickness / 2 - 4, length + 20, thickness + 8);
  painter.fill('#f3d9a4', x - 20, y - thickness / 2, length + 20, thickness);
  for (let along = 0; along < length - 8; along += twist)
    painter.fill('#b9803c', x + along, y - thickness / 2, 8, thickness);
  const isShort = beatsLeft <= 3;
  const throb = isShort && !painter.reducesMotion ? 1 + 0.25 * (beatsLeft % 1) : 1;
  painter.pose(BOMB, 60, y - 24, 0, throb);
  painter.draw(SPARK, painter.reducesMotion ? 0 : Math.floor(beatsLeft * 12 + 12), x + length, y);
  if (isShort && beatsLeft > 0) painter.write(Math.ceil(beatsLeft), COUNT, 62, y - 130);
}
