import { createStore, type StoreApi } from 'zustand';
import type { Device, Guest } from '../core/playStyle';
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

/** Those of whoever holds the device: a guest, or else its owner. */
export function assistsInForce({ spec, guest, settings }: Arcade): Guest {
  return spec?.guest ?? guest ?? settings;
}

/** The device that hints follow, and that a choice is put down to. */
export function deviceInHand(arcade: Arcade): Device {
  const { spec, device } = arcade;
  if (assistsInForce(arcade).oneSwitch && spec?.untimed) return 'switch';
  return spec?.guest?.device ?? device;
}
