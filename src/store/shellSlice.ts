import type { StateCreator } from 'zustand';
import type { Device } from '../core/playStyle';

const ANNOUNCEMENTS_KEPT = 3;

export interface ShellSlice {
  /** The device last touched, which the hints follow. */
  device: Device;
  announcements: readonly { id: number; text: string }[];
  announcedOnce: readonly string[];
  /** Reloads the page at once, into a new version that is already stored. */
  applyUpdate: (() => void) | null;
  noteDevice: (device: Device) => void;
  announce: (text: string) => void;
  /** For a notice that stands on many screens. */
  announceOnce: (text: string) => void;
  offerUpdate: (apply: () => void) => void;
}

export const shellSlice: StateCreator<ShellSlice> = (set, get) => ({
  device: 'mouse',
  announcements: [],
  announcedOnce: [],
  applyUpdate: null,
  noteDevice(device) {
    if (device !== get().device) set({ device });
  },
  announce: (text) =>
    set(({ announcements }) => {
      const id = (announcements.at(-1)?.id ?? 0) + 1;
      return { announcements: [...announcements, { id, text }].slice(-ANNOUNCEMENTS_KEPT) };
    }),
  announceOnce(text) {
    const { announcedOnce, announce } = get();
    if (announcedOnce.includes(text)) return;
    set({ announcedOnce: [...announcedOnce, text] });
    announce(text);
  },
  offerUpdate: (applyUpdate) => set({ applyUpdate }),
});
