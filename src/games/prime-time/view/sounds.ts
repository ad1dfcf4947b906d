import { phrase, tune } from '../../../audio/notation';
import type { Sound } from '../../../core/sound';
import { BEAT_SECONDS } from '../rules/tuning';

export const SOUNDS = {
  won: {
    notes: [
      ...phrase('square', 0.08, 'E5 G5 C6 . E6 - -'),
      ...phrase('triangle', 0.16, 'C4 G4 C5 -'),
    ],
  },
  bossWon: {
    notes: [
      ...phrase('square', 0.09, 'G5 G5 G5 C6 - - Ab5 - Bb5 - C6 . Bb5 C6 - - - -'),
      ...phrase('triangle', 0.27, 'C3 C4 Ab3 Bb3 C4 -'),
      ...phrase('noise', 0.09, 'tap tap tap boom . . boom . boom . boom'),
    ],
    level: 1.2,
  },
  lost: {
    notes: [...phrase('saw', 0.14, 'F#4 F4 E4 C4 - -'), ...phrase('triangle', 0.42, 'C3 F#2')],
  },
  order: { notes: phrase('square', 0.06, 'G5 . G5 D6 -'), level: 0.8 },
  fuseShort: { notes: phrase('triangle', 0.04, 'A6'), level: 0.6 },
  faster: { notes: phrase('square', 0.06, 'C5 E5 G5 C#5 F5 Ab5 D5 F#5 A5 D6 - -') },
  boss: {
    notes: [
      ...phrase('saw', 0.12, 'C3 . C3 Eb3 . C3 F#3 - -'),
      ...phrase('noise', 0.12, 'boom . boom boom . boom tap'),
    ],
  },
  lifeLost: {
    notes: [
      { wave: 'noise', hertz: 9000, to: 1500, length: 0.25 },
      { wave: 'sine', hertz: 700, to: 160, length: 0.4 },
    ],
  },
  lifeWon: { notes: phrase('triangle', 0.06, 'G5 C6 E6 G6 C7 - -') },
} as const satisfies Record<string, Sound>;

/** Four steps to a beat. Layers join as the pace rises. */
export const THEME = tune(
  BEAT_SECONDS / 4,
  [
    [
      'triangle',
      1,
      `C3 . . C3 . . Eb3 . F3 . . F3 . G3 Bb2 . | C3 . . C3 . . Eb3 . F3 . F#3 . G3 . G2 .
      Ab2 . . Ab2 . . C3 . Eb3 . . Eb3 . C3 Ab2 . | Bb2 . . Bb2 . . D3 . F3 . G3 . G2 . B2 .`,
    ],
    [
      'square',
      0.28,
      `. . G4 . . Bb4 . . C5 - . . . . . . | . . G4 . . Bb4 . . Eb5 . C5 . . . . .
      . . Ab4 . . C5 . . Eb5 - . . . . . . | . . Bb4 . . D5 . . F5 . D5 . B4 . . .`,
    ],
    ['noise', 0.7, 'boom . tss . tap . tss boom . boom tss . tap . tss tss'],
  ],
  [
    [
      'square',
      0.9,
      `C6 . . . G5 . . . . . . . Eb5 F5 G5 . | C6 . . . G5 . . . . . . . Bb5 . G5 .
      Eb6 . . . C6 . . . . . . . Ab5 Bb5 C6 . | D6 . . . Bb5 . . . . . . . G5 . B5 .`,
    ],
    ['noise', 0.9, 'tss tss . tss tss tss . tss'],
    [
      'triangle',
      1,
      `${'C5 Eb5 G5 Eb5 '.repeat(8)}${'C5 Eb5 Ab5 Eb5 '.repeat(4)}${'D5 F5 Bb5 F5 '.repeat(3)}D5 G5 B5 G5`,
    ],
  ],
);

export const BOSS_THEME = tune(BEAT_SECONDS / 4, [
  [
    'saw',
    0.6,
    'C3 C3 . C3 C3 . C#3 . C3 C3 . C3 Eb3 . C#3 . | C3 C3 . C3 C3 . C#3 . F#3 . F3 . Eb3 . C#3 .',
  ],
  [
    'square',
    0.3,
    `G5 - - - . . F#5 G5 Ab5 - - - G5 - . . | C6 - - - . . B5 C6 C#6 - C6 - Ab5 - G5 -
    . . . . Eb5 . F5 . F#5 - - - F5 - Eb5 - | C5 - - - - - . . . . G4 . Bb4 . B4 .`,
  ],
  ['noise', 0.8, 'boom . tss boom tap . tss . boom boom tss . tap . tap tap'],
]);
