import { phrase, tune } from '../../../audio/notation';
import type { Sound } from '../../../core/sound';

export const SOUNDS = {
  us: { notes: phrase('square', 0.05, 'G5 C6 - - -') },
  roman: {
    notes: [...phrase('triangle', 0.045, 'C5 G5 C6 E6 - - - -'), ...phrase('sine', 0.3, 'C4', 0.6)],
  },
  clock: { notes: phrase('square', 0.035, 'E6 C6 E6 C6 E6 C6 E6 G6 - -') },
  canadian: {
    notes: [
      { wave: 'saw', hertz: 196, to: 62, length: 0.6 },
      { wave: 'square', hertz: 207, to: 58, length: 0.6, gain: 0.6 },
      { wave: 'noise', hertz: 3000, to: 300, length: 0.25 },
    ],
    level: 1.2,
  },
  clink: {
    notes: [
      { wave: 'sine', hertz: 2093, length: 0.1 },
      { wave: 'sine', hertz: 3322, length: 0.06, gain: 0.6 },
    ],
    level: 0.5,
  },
  /** One coin of many that are taken at once. */
  gathered: { notes: phrase('square', 0.03, 'G4 C5 -'), level: 0.65 },
  /** A till rings, over a thump. */
  haul: {
    notes: [
      ...phrase('noise', 0.05, 'boom tap'),
      ...phrase('triangle', 0.07, '. C6 E6 G6 - - - - - -'),
      ...phrase('sine', 0.07, '. C3 - C7 - - - - - -', 0.6),
    ],
    level: 1.15,
  },
  whiff: { notes: [{ wave: 'noise', hertz: 2500, to: 900, length: 0.07 }], level: 0.5 },
  passed: { notes: phrase('square', 0.09, 'C5 E5 G5 C6 . G5 C6 - - -') },
  perfect: {
    notes: [
      ...phrase('square', 0.1, 'G5 G5 G5 C6 - - E6 - D6 C6 D6 E6 G6 - - - - -'),
      ...phrase('triangle', 0.3, 'C3 E3 F3 G3 C4 -'),
    ],
  },
} as const satisfies Record<string, Sound>;

export const TUNE = tune(0.2, [
  [
    'square',
    0.3,
    `E5 . G5 A5 . G5 E5 C5 | C#5 . E5 A5 - . G5 E5 | F5 . A5 C6 . A5 F5 D5 | G5 - . F5 E5 D5 B4 .
     E5 . G5 A5 . G5 E5 G5 | A5 - . E5 G5 A5 C#6 . | D6 . A5 F5 G5 . B5 D6 | C6 - - . G5 . C5 .`,
  ],
  [
    'triangle',
    0.8,
    'C3 . G3 . E3 . G3 . | A2 . E3 . C#3 . E3 . | D3 . A3 . F3 . A3 . | G2 . D3 . G3 F3 E3 D3',
  ],
  ['noise', 0.6, 'boom tss tap tss boom boom tap tss'],
]);
