import { EFFECTS } from '../../../../audio/effects';
import { phrase, tune } from '../../../../audio/notation';
import type { Sound } from '../../../../core/sound';
import type { Mishap } from '../../rules/night/state';
import type { HazardKind } from '../../rules/night/tuning';
import { SOUNDS } from '../sounds';

export const NIGHT_SOUNDS = {
  gem: { notes: phrase('sine', 0.045, 'E6 B5 E6 Ab6 B6 - - -') },
  cheese: {
    notes: [
      ...phrase('noise', 0.07, 'tap . tap'),
      ...phrase('square', 0.07, '. . . D4 A4 D5 F#5 - -'),
    ],
  },
  cheeseEnded: { notes: phrase('square', 0.08, 'F#5 D5 A4 D4 -'), level: 0.8 },
  catRouted: { notes: [{ wave: 'saw', hertz: 600, to: 1800, length: 0.3 }] },
  gateOpened: {
    notes: [
      { wave: 'noise', hertz: 900, to: 2400, length: 0.25, gain: 0.5 },
      ...phrase('triangle', 0.1, '. D5 A5 D6 - -'),
    ],
  },
  trailEnded: {
    notes: [
      ...phrase('square', 0.05, '. A5 D6 F#6 A6 - - -', 0.7),
      ...phrase('triangle', 0.1, 'D4 A4 D5 -'),
    ],
  },
  trailBroken: {
    notes: [
      { wave: 'noise', hertz: 8000, length: 0.04 },
      { wave: 'triangle', hertz: 660, to: 150, at: 0.02, length: 0.3 },
    ],
    level: 0.8,
  },
  lifeWon: { notes: phrase('sine', 0.08, '. . . . F#5 A5 F#6 D6 E6 A6 - -') },
  swept: { notes: phrase('triangle', 0.055, 'D5 F#5 A5 D6 A5 D6 F#6 A6 - - - -') },
  cleared: {
    notes: [...phrase('square', 0.08, 'A4 D5 F5 A5 - -'), ...phrase('triangle', 0.16, 'D3 A3 D4')],
  },
} as const satisfies Record<string, Sound>;

export const WARNINGS: Readonly<Partial<Record<HazardKind, Sound>>> = {
  follower: {
    notes: [
      { wave: 'triangle', hertz: 480, to: 760, length: 0.16 },
      { wave: 'triangle', hertz: 760, to: 420, at: 0.14, length: 0.3 },
    ],
  },
  ambusher: { notes: [{ wave: 'noise', hertz: 6000, to: 12_000, length: 0.5 }], level: 0.8 },
  explosive: {
    notes: [0, 0.07, 0.16, 0.22, 0.33].map((at) => ({
      wave: 'noise',
      hertz: 9000,
      at,
      length: 0.08,
    })),
    level: 0.8,
  },
  cart: { notes: phrase('sine', 0.08, 'B6 . B6 . B6 -'), level: 0.7 },
  slick: { notes: [{ wave: 'sine', hertz: 380, to: 1500, length: 0.45 }], level: 0.8 },
  searchlight: { notes: [{ wave: 'square', hertz: 700, to: 1250, length: 0.3 }], level: 0.8 },
};

export const MISHAPS: Readonly<Record<Mishap, Sound>> = {
  cat: SOUNDS.cat,
  explosive: EFFECTS.lose,
  cart: {
    notes: [
      { wave: 'noise', hertz: 1800, to: 300, length: 0.3 },
      ...phrase('square', 0.07, 'C3 . G2 . C2 -'),
    ],
  },
  splash: {
    notes: [
      { wave: 'sine', hertz: 700, to: 160, length: 0.16 },
      { wave: 'noise', hertz: 7000, to: 900, at: 0.1, length: 0.6 },
    ],
  },
  searchlight: { notes: phrase('saw', 0.11, 'B5 F5 B5 F5 B5 F5') },
};

/** A walking bass on tiptoe. The combo adds drums, then a melody, its echo, and a fever's sparkle. */
export const NIGHT_TUNE = tune(
  0.15,
  [
    [
      'triangle',
      0.8,
      `D3 . F3 . A3 . Ab3 . | G3 . F3 . D3 . C3 C#3 | D3 . F3 . A3 . C4 . | Bb3 . A3 . E3 . A2 .
      G2 . Bb2 . D3 . F3 . | D3 . A2 . F3 . D3 . | E3 . Bb2 . G3 . E3 . | A2 . C#3 . E3 G3 F3 E3`,
    ],
    [
      'sine',
      0.4,
      `. . A4 . . . F4 . | . . Bb4 . . . A4 . | . . A4 . . . F4 . | . . G4 . . . C#5 .
      . . Bb4 . . . G4 . | . . A4 . . . F4 . | . . G4 . . . Bb4 . | . . A4 . . . C#5 .`,
    ],
    ['noise', 0.4, 'tss . tap . tss tss tap .'],
  ],
  [
    ['noise', 0.9, 'boom . . boom . . boom . | boom . . boom . tap boom tap'],
    [
      'square',
      0.8,
      `D5 . . F5 . Ab5 A5 - | . . G5 F5 D5 - . . | D5 . . F5 . A5 C6 - | Bb5 A5 G5 . E5 - . .
      G5 . . Bb5 . C#6 D6 - | . . A5 F5 D5 - . . | E5 . G5 . Bb5 . A5 G5 | A5 - . E5 C#5 - . .`,
    ],
    [
      'saw',
      0.6,
      `F4 - - . A4 . F4 . | D4 - - . F4 . E4 . | F4 - - . A4 . F4 . | G4 - - . C#4 . E4 .
      D4 - - . G4 . Bb4 . | A4 - - . F4 . D4 . | G4 - - . E4 . G4 . | E4 - - . A4 . G4 .`,
    ],
    ['sine', 0.8, 'D6 A6 F6 A6 D7 A6 F6 A6 | D6 G6 E6 G6 D7 A6 E6 A6'],
  ],
);

/** The tiptoe turns into a dance: the same key made major, half as fast again. It lasts one fever. */
export const FEVER_TUNE = tune(0.105, [
  [
    'saw',
    0.6,
    `D2 D3 D2 D3 D2 D3 D2 D3 | G2 G3 G2 G3 G2 G3 G2 G3 | B2 B3 B2 B3 B2 B3 B2 B3
     G2 G3 G2 G3 G2 G3 G2 G3 | A2 A3 A2 A3 A2 A3 A2 A3 | A2 A3 B2 B3 C3 C4 C#3 C#4`,
  ],
  [
    'square',
    0.55,
    `D5 . F#5 A5 . D6 - A5 | B5 - . G5 . B5 D6 - | F#6 - E6 D6 . B5 - D6
     B5 - . G5 . D6 B5 - | C#6 . E6 . A6 - E6 C#6 | A5 G5 F#5 E5 D5 C#5 B4 A4`,
  ],
  ['sine', 0.3, 'D6 A6 D7 A6'],
  ['noise', 0.9, 'boom tss tap tss'],
]);
