import type { Painter } from '../../../core/view';
import { bouncing, frameAt } from '../../../graphics/sprites';
import { TICKS_PER_SECOND } from '../../../core/time';
import stopwatch from '../art/stopwatch.svg';
import { isUrgent, type Timer } from '../rules/timer';

export const STOPWATCH = bouncing(stopwatch, 'mascot');

/** The dial's place in the picture, as shares of its width. */
const DIAL = { below: 0.06, radius: 0.29 };

/** The time left is a wedge on the dial. In the last seconds it turns red and the watch jumps. */
export function drawStopwatch(timer: Timer, painter: Painter): void {
  const { mascot, context, scale, left, top } = painter;
  if (!mascot) return;
  const throughSecond = (-timer.ticksLeft / TICKS_PER_SECOND + timer.ticksAllowed) % 1;
  const jumps = isUrgent(timer) && !painter.reducesMotion;
  painter.draw(STOPWATCH, jumps ? frameAt(STOPWATCH, throughSecond) : 0, mascot.x, mascot.y);

  const x = Math.round(left + mascot.x * scale);
  const y = Math.round(top + (mascot.y + mascot.size * DIAL.below) * scale);
  const noon = -Math.PI / 2;
  const hand = noon - (timer.ticksLeft / timer.ticksAllowed) * 2 * Math.PI;
  context.beginPath();
  context.moveTo(x, y);
  context.arc(x, y, Math.round(mascot.size * DIAL.radius * scale), hand, noon);
  context.closePath();
  context.fillStyle = isUrgent(timer) ? '#e63946' : '#20c5b5';
  context.fill();
  context.lineJoin = 'round';
  context.lineWidth = Math.ceil(mascot.size * scale * 0.02);
  context.strokeStyle = '#2a0f3d';
  context.stroke();
}
