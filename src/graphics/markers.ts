import type { Sprite } from '../core/view';
import { fading, posed, still } from './sprites';
import crosshair from './art/crosshair.svg';
import mark from './art/mark.svg';
import ring from './art/ring.svg';
import stickBall from './art/stick-ball.svg';
import stickWell from './art/stick-well.svg';

/** Of the steering place's stick, where there is room for all of it. */
export const STICK_RADIUS = 190;

/** What the runtime draws over any game. */
export const MARKERS = {
  /** Frame 0 is at rest; the others are its recoil. */
  crosshair: {
    ...posed(crosshair, 84, 8, 1.5, (context, share, picture) => {
      const kick = share === 0 ? 0 : 1 - share;
      context.translate(0, -picture.height * 0.1 * kick);
      context.scale(1 + 0.28 * kick, 1 + 0.28 * kick);
    }),
    slot: 'crosshair',
  },
  mark: still(mark, 116),
  wideMark: still(mark, 172),
  ripple: fading(ring, 44, 0, 2.2),
  stickBase: still(ring, 190),
  stickKnob: still(ring, 70),
  stickWell: still(stickWell, 2 * STICK_RADIUS),
  stickBall: still(stickBall, 0.9 * STICK_RADIUS),
} as const satisfies Record<string, Sprite>;
