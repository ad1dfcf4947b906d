import { phrase, tune } from '../../../audio/notation';
import type { Sound } from '../../../core/sound';

export const SOUNDS = {
  coin: { notes: phrase('triangle', 0.045, 'E5 A5 - - -') },
  explosive: {
    notes: [
      { wave: 'noise', hertz: 2600, to: 120, length: 0.9 },
      { wave: 'sine', hertz: 110, to: 35, length: 0.6 },
    ],
    level: 1.2,
  },
  cat: {
    notes: [
      { wave: 'saw', hertz: 520, to: 920, length: 0.2 },
      { wave: 'saw', hertz: 900, to: 430, at: 0.12, length: 0.5 },
      { wave: 'noise', hertz: 9000, at: 0.3, length: 0.35, gain: 0.4 },
    ],
  },
  pothole: {
    notes: [
      { wave: 'sine', hertz: 1400, to: 260, length: 0.7 },
      { wave: 'noise', hertz: 500, to: 150, at: 0.62, length: 0.2 },
    ],
  },
  timeUp: { notes: phrase('square', 0.05, 'A5 F5 A5 F5 A5 F5 A5 F5 D4 - - - - - - -') },
} as const satisfies Record<string, Sound>;

export const TUNE = tune(0.17, [
  [
    'triangle',
    0.6,
    `A4 . C5 . E5 Eb5 E5 . | A5 . E5 . C5 B4 A4 . | D5 . F5 . A5 Ab5 A5 . | Ab5 . E5 . B4 . . .
     A4 . C5 . E5 Eb5 E5 . | C6 B5 A5 . E5 . C5 . | F5 E5 D5 . F5 . A5 . | Ab5 . B5 . A5 . . .`,
  ],
  [
    'square',
    0.35,
    'A2 . E3 . A2 . E3 . | A2 . E3 . A2 . C3 . | D3 . A3 . D3 . F3 . | E3 . B2 . E3 . Ab2 .',
  ],
  ['noise', 0.5, 'boom . tss tss tap . tss .'],
]);
