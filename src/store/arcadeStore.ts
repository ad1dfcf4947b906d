import { createStore, type StoreApi } from 'zustand';
import { runSlice, type RunSlice } from './runSlice';
import { savesSlice, type SavesSlice } from './savesSlice';
import type { Services } from './services';
import { shellSlice, type ShellSlice } from './shellSlice';

export type Arcade = SavesSlice & ShellSlice & RunSlice;
export type ArcadeStore = StoreApi<Arcade>;

export function createArcadeStore(services: Services): ArcadeStore {
  return createStore<Arcade>()((...api) => ({
    ...savesSlice(services)(...api),
    ...shellSlice(...api),
    ...runSlice(services)(...api),
  }));
}
