// The moves that jokes share. Each begins `at` so many seconds after the outcome.
import type { Sprite } from '../../../core/view';
import { overshoot } from '../../../graphics/easing';
import { still } from '../../../graphics/sprites';
import saucer from '../art/saucer.svg';
import { ease, sway, type RoundFrame } from './microgameView';

/** A view that calls `beamUp` lists this among its sprites. */
export const SAUCER = still(saucer, 340);

const DROP_SECONDS = 0.2;

/** Springs out of nothing. */
export function popUp(sprite: Sprite, x: number, y: number, at: number, frame: RoundFrame): void {
  const { painter, since } = frame;
  if (since > at) painter.pose(sprite, x, y, 0.1 * sway(frame, 2), overshoot((since - at) / 0.25));
}

/** Falls from the sky, and lands with a squash. */
export function dropOn(sprite: Sprite, x: number, y: number, at: number, frame: RoundFrame): void {
  const { painter, since } = frame;
  if (since <= at) return;
  const fall = Math.min(1, (since - at) / DROP_SECONDS);
  const squash = fall < 1 ? 0 : 0.25 * (1 - ease(since - at - DROP_SECONDS, 0.3));
  painter.pose(sprite, x, y - (y + 200) * (1 - fall * fall), 0, 1 + squash, 1 - squash);
}

/** Seven of them fly up and out. */
export function scatter(sprite: Sprite, x: number, y: number, at: number, frame: RoundFrame): void {
  const age = frame.since - at;
  if (age <= 0) return;
  for (let index = -3; index <= 3; index++) {
    const rise = 1000 - 160 * Math.abs(index % 2) - 40 * Math.abs(index);
    const turn = frame.painter.reducesMotion ? 0 : 1.5 * index * age;
    const size = ease(age, 0.15);
    frame.painter.pose(sprite, x + 130 * index * age, y - (rise - 900 * age) * age, turn, size);
  }
}

/** They fall all over the field. */
export function rain(sprite: Sprite, at: number, { painter, since }: RoundFrame): void {
  if (since <= at) return;
  for (let index = 0; index < 7; index++) {
    const y = 1000 * (since - at) - 90 - 75 * ((index * 3) % 7);
    painter.pose(sprite, 95 + 135 * index, y, index + (painter.reducesMotion ? 0 : 3 * since));
  }
}

/** A saucer swoops to hover at a place, and shines its beam `reach` units down. */
export function beamUp(x: number, y: number, reach: number, frame: RoundFrame): void {
  const { painter, since } = frame;
  const beam = 200 * ease(since - 0.25, 0.15);
  if (beam > 0) painter.fill('#c8ff8a66', x - beam / 2, y, beam, reach);
  painter.pose(SAUCER, x - 900 * (1 - ease(since, 0.3)), y, 0.06 * sway(frame, 2));
}
