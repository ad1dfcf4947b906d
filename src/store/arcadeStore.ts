import { createStore, type StoreApi } from 'zustand';
import type { Device } from '../core/playStyle';
import type { Environment } from './environment';
import { runSlice, type RunSlice } from './runSlice';
import { savesSlice, type SavesSlice } from './savesSlice';
import { shellSlice, type ShellSlice } from './shellSlice';

export type Arcade = SavesSlice & ShellSlice & RunSlice;
export type ArcadeStore = StoreApi<Arcade>;

export function createArcadeStore(services: Environment): ArcadeStore {
  return createStore<Arcade>()((...api) => ({
    ...savesSlice(services)(...api),
    ...shellSlice(...api),
    ...runSlice(services)(...api),
  }));
}

/** The device that hints follow, and that a choice is put down to. */
export function deviceInHand({ settings, device, spec }: Arcade): Device {
  return settings.oneSwitch && spec?.untimed ? 'switch' : device;
}
