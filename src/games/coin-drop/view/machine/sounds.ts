import { phrase } from '../../../../audio/notation';
import type { Sound } from '../../../../core/sound';

export const SOUNDS = {
  drawn: { notes: phrase('sine', 0.025, 'G6 C7 E7 -'), level: 0.5 },
  tipped: { notes: phrase('triangle', 0.04, 'C5 -'), level: 0.55 },
  lightning: {
    notes: [
      { wave: 'saw', hertz: 1900, to: 180, length: 0.16, gain: 0.6 },
      { wave: 'noise', hertz: 9000, to: 900, length: 0.28 },
    ],
    level: 0.8,
  },
  burst: {
    notes: [
      { wave: 'sine', hertz: 220, to: 70, length: 0.25 },
      { wave: 'noise', hertz: 2600, to: 350, length: 0.3, gain: 0.7 },
    ],
    level: 0.9,
  },
  spared: { notes: [{ wave: 'triangle', hertz: 260, to: 780, length: 0.18 }], level: 0.8 },
  shopOpened: {
    notes: [...phrase('sine', 0.09, 'E6 C6 - -'), ...phrase('triangle', 0.09, 'G5 E5 - -')],
    level: 0.7,
  },
  picked: { notes: phrase('triangle', 0.04, 'E5 A5'), level: 0.6 },
  bought: {
    notes: [...phrase('noise', 0.05, 'tap tap'), ...phrase('sine', 0.05, '. . E6 A6 - - - -')],
  },
} as const satisfies Record<string, Sound>;
