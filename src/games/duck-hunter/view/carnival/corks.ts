import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import type { Painter, Sprite } from '../../../../core/view';
import { corkTimes, type Gun } from '../../rules/carnival/gun';
import type { Carnival } from '../../rules/carnival/state';
import { SHOTS } from '../../rules/carnival/tuning';
import { FIELD } from '../../rules/tuning';
import { CORK, standOf } from '../corkGun';
import { FAIR_PROPS } from './sprites';

const RACK = { width: 380, height: 88, gap: 54, fromGun: 128 };
/** An arch over the crosshair, where a finger does not hide it. */
const ARCH: readonly Point[] = Array.from({ length: SHOTS }, (_, place) => {
  const angle = (place - (SHOTS - 1) / 2) * 0.36;
  return { x: 72 * Math.sin(angle), y: -72 * Math.cos(angle) };
});

type Armed = Pick<Carnival, 'gun' | 'version'>;

export const isGoldLoaded = ({ gun, version }: Armed): boolean => corkTimes(gun, version) > 1;

/** From 0 to 1 over a reload. */
export function reloadShare({ reloadTicks, reloadLength }: Gun): number {
  return reloadTicks > 0 ? 1 - reloadTicks / reloadLength : 0;
}

/** They go back in one by one during a reload, and the last as it ends. */
function corksShown(gun: Gun): number {
  return gun.reloadTicks > 0 ? Math.floor(SHOTS * reloadShare(gun)) : gun.shots;
}

/** The one that is fired next. */
export function nextCork(armed: Armed): Sprite | undefined {
  if (isGoldLoaded(armed)) return FAIR_PROPS.goldCork;
  return armed.gun.shots > 0 ? CORK : undefined;
}

/** It lies beside the gun, and is fed to it from the nearer end. */
export function drawRack(armed: Armed, depth: number, painter: Painter): void {
  const stand = standOf(painter);
  const right = stand.x - RACK.fromGun * stand.size;
  const size = Math.min(1, (right - stand.room.x - 12) / RACK.width);
  const x = right - (RACK.width * size) / 2;
  const foot = painter.tray ? stand.y : FIELD.height + depth;
  const y = foot - (RACK.height * size) / 2 - 2;
  const shown = corksShown(armed.gun);
  painter.pose(FAIR_PROPS.rack, x, y, 0, size);
  for (let place = 0; place < SHOTS; place++) {
    const cork = (place === SHOTS - 1 && nextCork(armed)) || CORK;
    const along = (place - (SHOTS - 1) / 2) * RACK.gap * size;
    painter.pose(place < shown ? cork : FAIR_PROPS.spentCork, x + along, y, 0, size);
  }
}

/** Here no cork shows until it can be fired. */
export function drawCorksAround({ x, y }: Point, armed: Armed, painter: Painter): void {
  const { gun } = armed;
  const places = gun.reloadTicks > 0 ? corksShown(gun) + 1 : SHOTS;
  for (let place = 0; place < places; place++) {
    const offset = itemAt(ARCH, place);
    const isGold = place === SHOTS - 1 && isGoldLoaded(armed);
    const cork = isGold ? FAIR_PROPS.smallGoldCork : FAIR_PROPS.smallCork;
    painter.draw(
      place < gun.shots ? cork : FAIR_PROPS.smallSpentCork,
      0,
      x + offset.x,
      y + offset.y,
    );
  }
}
