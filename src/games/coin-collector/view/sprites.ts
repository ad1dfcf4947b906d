import type { Box, Point } from '../../../core/geometry';
import type { Painter, Sprite } from '../../../core/view';
import type { Burst } from '../../../graphics/particles';
import { asShower, fading, posed, SPIN_FRAMES, spinning } from '../../../graphics/sprites';
import blast from '../../shared/cast/blast.svg';
import smoke from '../../shared/cast/smoke.svg';
import spark from '../../shared/cast/spark.svg';
import coin from '../art/coin.svg';
import { COIN } from '../rules/tuning';

// What the classic game and Night Run both draw.

export const SPINNING_COIN = spinning(coin, 2 * COIN.radius + 6, '#e09a1a');
export const FUSE = posed(spark, 34, 6, 1.2, (context, share) => {
  const size = 0.8 + 0.35 * Math.sin(share * 4 * Math.PI);
  context.rotate(share * Math.PI);
  context.scale(size, size);
});
export const FUSE_TIP = { x: 25, y: -34 };
export const SPARK = asShower(fading(spark, 30, 2, 0.3));
export const SMOKE = fading(smoke, 64, 1, 1.7);
export const TOSSED_COIN = fading(coin, 44, 3, 0.8);
export const SCENERY_BOX: Box = { x: -1100, y: -750, width: 3200, height: 2600 };

export const TWINKLE: Burst = { count: 6, speed: 190, seconds: 0.4 };
export const FIREWORK: Burst = { count: 36, speed: 520, lift: 160, gravity: 500, seconds: 1.3 };
export const CLOUD: Burst = { count: 9, speed: 150, lift: 40, seconds: 0.9 };
export const BANG: Burst = { count: 1, speed: 0, seconds: 0.55 };

export function blastOf(width: number): Sprite {
  return fading(blast, width, 0.3, 1.6);
}

/** A coin must be easy to find, so it rests face-on between twirls. */
export function drawCoin({ x, y }: Point, beat: number, painter: Painter): void {
  const twirl = painter.reducesMotion ? SPIN_FRAMES : Math.min(SPIN_FRAMES, (beat % 60) * 2);
  painter.draw(SPINNING_COIN, SPIN_FRAMES / 2 + twirl, x, y);
}
