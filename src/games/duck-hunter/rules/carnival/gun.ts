import { RELOAD_TICKS, SHOTS } from './tuning';

export interface Gun {
  shots: number;
  /** Ticks left of a reload, in which it holds no shots. */
  reloadTicks: number;
}

export type GunEvent = { type: 'reloading' | 'reloaded' | 'dryShot' };

type Events = Pick<GunEvent[], 'push'>;

export function loadedGun(): Gun {
  return { shots: SHOTS, reloadTicks: 0 };
}

export function canReload({ shots, reloadTicks }: Gun): boolean {
  return shots < SHOTS && reloadTicks === 0;
}

export function reload(gun: Gun, events: Events): void {
  gun.shots = 0;
  gun.reloadTicks = RELOAD_TICKS;
  events.push({ type: 'reloading' });
}

export function tickGun(gun: Gun, events: Events): void {
  if (gun.reloadTicks === 0 || --gun.reloadTicks > 0) return;
  gun.shots = SHOTS;
  events.push({ type: 'reloaded' });
}
