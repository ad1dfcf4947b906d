import type { StateCreator } from 'zustand';
import type { Cabinet } from '../core/cabinet';
import type { Device } from '../core/playStyle';
import { flagship } from '../games/catalogue';
import { dayOf } from '../scores/daily';
import type { Environment } from './environment';
import type { Route } from './routes';

const ANNOUNCEMENTS_KEPT = 3;

/** Where the player is. Only the router changes it. */
export interface Visit {
  /** It counts the screens opened, so it stays the same while a run takes an address of its own. */
  number: number;
  route: Route;
  /** The address by which the screen was opened. */
  opened?: string;
  /** The address that has just been left, whichever way. Focus returns to the link that led there. */
  left?: string;
  /** The game last visited. */
  cabinet: Cabinet;
}

export interface ShellSlice {
  visit: Visit;
  now: () => number;
  newSeed: () => number;
  newId: () => string;
  /** The player's date, as days since 1970. */
  today: number;
  systemReducesMotion: boolean;
  /** The device last touched, which the hints follow. */
  device: Device;
  announcements: readonly { id: number; text: string }[];
  announcedOnce: readonly string[];
  /** The id of the mission that the player last set out on. */
  missionInMind?: string;
  /** Reloads the page at once, into a new version that is already stored. */
  applyUpdate: (() => void) | null;
  checkDate: () => void;
  noteDevice: (device: Device) => void;
  announce: (text: string) => void;
  /** For a notice that stands on many screens. */
  announceOnce: (text: string) => void;
  offerUpdate: (apply: () => void) => void;
}

export function shellSlice({ now, randomBits, fixedSeed }: Environment): StateCreator<ShellSlice> {
  return (set, get) => ({
    visit: { number: 0, route: { screen: 'menu', cabinet: flagship }, cabinet: flagship },
    now,
    newSeed: () => fixedSeed ?? randomBits(),
    newId: () => [now(), randomBits()].map((part) => Math.floor(part).toString(36)).join('-'),
    today: dayOf(now()),
    systemReducesMotion: false,
    device: 'mouse',
    announcements: [],
    announcedOnce: [],
    applyUpdate: null,
    checkDate() {
      if (dayOf(now()) !== get().today) set({ today: dayOf(now()) });
    },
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
}
