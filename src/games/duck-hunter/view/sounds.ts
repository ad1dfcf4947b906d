import { phrase, tune } from '../../../audio/notation';
import type { Sound } from '../../../core/sound';
import type { Kind } from '../rules/tuning';

/** A rubber squeak, a tin rasp, a paper whistle, and the decoy's foghorn. */
export const QUACKS: Readonly<Record<Kind, Sound>> = {
  large: {
    notes: [
      { wave: 'triangle', hertz: 700, to: 1250, length: 0.09 },
      { wave: 'saw', hertz: 620, to: 380, at: 0.08, length: 0.17 },
    ],
  },
  medium: {
    notes: [0, 0.04, 0.08, 0.12].map((at) => ({
      wave: 'square',
      hertz: 520 - at * 1200,
      to: 900,
      at,
      length: 0.06,
    })),
  },
  small: {
    notes: [
      { wave: 'noise', hertz: 9000, length: 0.08, gain: 0.5 },
      { wave: 'sine', hertz: 1500, to: 2300, at: 0.03, length: 0.18 },
    ],
  },
  decoy: {
    notes: [
      { wave: 'saw', hertz: 98, to: 78, length: 0.55 },
      { wave: 'saw', hertz: 139, to: 104, length: 0.55 },
    ],
  },
};

export const SOUNDS = {
  cork: {
    notes: [
      { wave: 'sine', hertz: 520, to: 110, length: 0.09 },
      { wave: 'noise', hertz: 4000, to: 800, length: 0.06, gain: 0.6 },
    ],
    level: 0.8,
  },
  /** It climbs with each hit in a row. */
  chime: { notes: phrase('sine', 0.05, '. F5 -'), level: 0.6 },
  perfect: {
    notes: [
      ...phrase('square', 0.09, 'C5 C5 C5 F5 - - A5 - F5 A5 C6 - - D6 E6 F6 - - - - - -'),
      ...phrase('triangle', 0.27, 'F3 A3 C4 A3 C4 F4 -'),
      ...phrase('noise', 0.3, 'boom tap boom tap boom tap', 0.6),
    ],
  },
  warning: { notes: phrase('triangle', 0.06, 'B5 . B5'), level: 0.7 },
  escaped: { notes: phrase('saw', 0.11, 'G4 Eb4 - -') },
} as const satisfies Record<string, Sound>;

export const TUNE = tune(0.16, [
  [
    'square',
    0.3,
    `C5 - F5 - A5 - | C6 - - B5 C6 A5 | Bb5 - G5 - E5 - | G5 - - F#5 G5 E5
     C5 - F5 - A5 - | D6 - - C6 A5 F5 | G5 A5 Bb5 - E5 - | F5 - - - . .`,
  ],
  ['triangle', 0.8, 'F2 . A3 . A3 . | C3 . A3 . A3 . | C3 . Bb3 . Bb3 . | G2 . Bb3 . C3 .'],
  ['noise', 0.5, 'boom . tss . tss .'],
]);
