import { SHOTS } from './tuning';
import type { Version } from './versions';

export interface Gun {
  shots: number;
  /** Ticks left of a reload, in which it holds no shots. */
  reloadTicks: number;
  /** How long that reload takes in all. */
  reloadLength: number;
}

export type GunEvent = { type: 'reloading'; ticks: number } | { type: 'reloaded' | 'dryShot' };

type Events = Pick<GunEvent[], 'push'>;

export function loadedGun(): Gun {
  return { shots: SHOTS, reloadTicks: 0, reloadLength: 0 };
}

export function canReload({ shots, reloadTicks }: Gun): boolean {
  return shots < SHOTS && reloadTicks === 0;
}

/** What the cork that is next would multiply a line by. */
export function corkTimes({ shots }: Pick<Gun, 'shots'>, { goldCorkTimes }: Version): number {
  return shots === SHOTS ? goldCorkTimes : 1;
}

export function reload(gun: Gun, { reloadTicks }: Version, events: Events): void {
  gun.reloadLength = gun.shots > 0 ? reloadTicks.early : reloadTicks.empty;
  gun.reloadTicks = gun.reloadLength;
  gun.shots = 0;
  events.push({ type: 'reloading', ticks: gun.reloadLength });
}

export function tickGun(gun: Gun, events: Events): void {
  if (gun.reloadTicks === 0 || --gun.reloadTicks > 0) return;
  gun.shots = SHOTS;
  events.push({ type: 'reloaded' });
}
