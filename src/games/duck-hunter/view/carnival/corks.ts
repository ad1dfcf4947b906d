import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import type { Painter } from '../../../../core/view';
import type { Gun } from '../../rules/carnival/gun';
import { RELOAD_TICKS, SHOTS } from '../../rules/carnival/tuning';
import { FAIR_PROPS } from './sprites';

const RACK = { x: 500, y: 954, gap: 54 };
/** An arch over the crosshair, where a finger does not hide it. */
const ARCH: readonly Point[] = Array.from({ length: SHOTS }, (_, place) => {
  const angle = (place - (SHOTS - 1) / 2) * 0.36;
  return { x: 72 * Math.sin(angle), y: -72 * Math.cos(angle) };
});

/** They go back in one by one during a reload, and the last as it ends. */
function corksShown({ shots, reloadTicks }: Gun): number {
  return reloadTicks > 0 ? Math.floor(SHOTS * (1 - reloadTicks / RELOAD_TICKS)) : shots;
}

export function drawRack(gun: Gun, depth: number, painter: Painter): void {
  const shown = corksShown(gun);
  const y = RACK.y + depth;
  painter.draw(FAIR_PROPS.rack, 0, RACK.x, y);
  for (let place = 0; place < SHOTS; place++) {
    const x = RACK.x + (place - (SHOTS - 1) / 2) * RACK.gap;
    painter.draw(place < shown ? FAIR_PROPS.cork : FAIR_PROPS.spentCork, 0, x, y);
  }
}

/** Here no cork shows until it can be fired. */
export function drawCorksAround({ x, y }: Point, gun: Gun, painter: Painter): void {
  const places = gun.reloadTicks > 0 ? corksShown(gun) + 1 : SHOTS;
  for (let place = 0; place < places; place++) {
    const offset = itemAt(ARCH, place);
    const sprite = place < gun.shots ? FAIR_PROPS.smallCork : FAIR_PROPS.smallSpentCork;
    painter.draw(sprite, 0, x + offset.x, y + offset.y);
  }
}
