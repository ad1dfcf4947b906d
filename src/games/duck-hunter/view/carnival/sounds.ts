import { phrase, tune } from '../../../../audio/notation';
import type { Sound } from '../../../../core/sound';
import type { Kind } from '../../rules/carnival/tuning';
import { QUACKS as CLASSIC_QUACKS, SOUNDS } from '../sounds';

export const QUACKS: Readonly<Record<Kind, Sound>> = {
  ...CLASSIC_QUACKS,
  golden: { notes: phrase('triangle', 0.045, 'D6 F#6 A6 D7 A6 D7 - - -') },
  balloon: {
    notes: [
      { wave: 'noise', hertz: 12_000, to: 3000, length: 0.07 },
      { wave: 'sine', hertz: 1400, to: 300, at: 0.04, length: 0.3, gain: 0.6 },
    ],
  },
  weakPoint: {
    notes: [
      { wave: 'square', hertz: 311, length: 0.2 },
      { wave: 'sine', hertz: 1568, length: 0.25 },
      { wave: 'sine', hertz: 2217, length: 0.12, gain: 0.5 },
    ],
  },
};

/** By the shots left: a note that falls as the gun empties, and is doubled before the last shot. */
export const SHOT_SOUNDS: readonly Sound[] = ['C4', 'G4 . G4', 'A4', 'C5', 'E5', 'G5', 'C6'].map(
  (score) => ({
    notes: [...SOUNDS.cork.notes, ...phrase('triangle', 0.06, score, 0.8)],
    level: 0.85,
  }),
);

/** By the ducks in line: a note for each, and each higher, up to a held one. */
export const LINE_SOUNDS: readonly Sound[] = [2, 3, 4, 5, 6].map((count) => {
  const climb = ['D5', 'F#5', 'A5', 'D6', 'F#6', 'A6'].slice(0, count).join(' ');
  return { notes: phrase('square', 0.07, `. ${climb} - -`) };
});

/** A click for each cork. It is for a reload of a second, and is played faster for a shorter one. */
export const RELOADING: Sound = {
  notes: phrase('noise', 1 / 7, '. tap tap tap tap tap tap'),
  level: 0.6,
};

export const FAIR_SOUNDS = {
  goldLoaded: {
    notes: [...phrase('noise', 0.05, 'tap'), ...phrase('sine', 0.05, 'A5 D6 A6 - -')],
    level: 0.7,
  },
  goldLine: {
    notes: [
      { wave: 'sine', hertz: 150, to: 45, length: 0.3 },
      ...phrase('sine', 0.045, '. . D7 A6 D7 F#7 D7 A7 - - -', 0.6),
    ],
  },
  lineAhead: { notes: phrase('sine', 0.09, 'B4 E5'), level: 0.6 },
  reloaded: {
    notes: [...phrase('noise', 0.05, 'tap'), ...phrase('square', 0.04, 'G5 D6')],
    level: 0.7,
  },
  dryShot: { notes: [{ wave: 'square', hertz: 150, to: 90, length: 0.05 }], level: 0.65 },
  linedUp: { notes: phrase('sine', 0.05, 'E6 B6 -'), level: 0.65 },
  newPattern: { notes: phrase('triangle', 0.09, 'A4 D5 F#5 -'), level: 0.7 },
  golden: { notes: phrase('sine', 0.06, 'A6 D7 A6 D7 A6 D7 F#7 - -') },
  laugh: {
    notes: [0, 1, 2, 3].map((ha) => ({
      wave: 'saw',
      hertz: 470 - 35 * ha,
      to: 330 - 30 * ha,
      at: 0.2 + 0.13 * ha,
      length: 0.09,
    })),
    level: 0.65,
  },
  sulk: { notes: [{ wave: 'saw', hertz: 190, to: 110, at: 0.3, length: 0.4 }], level: 0.6 },
  volley: { notes: phrase('square', 0.05, 'D4 A4'), level: 0.65 },
  bossArrived: {
    notes: [
      ...phrase('saw', 0.18, 'D3 - Eb3 - D3 - - -'),
      ...phrase('saw', 0.18, 'A2 - Bb2 - Ab2 - - -'),
    ],
  },
  bossBeaten: {
    notes: [
      ...phrase('noise', 0.12, 'boom tap boom boom tap boom'),
      ...phrase('square', 0.1, '. . . . A4 D5 F#5 A5 - F#5 D6 - - -'),
    ],
  },
  waveCleared: { notes: phrase('triangle', 0.08, 'D5 F#5 A5 D6 - -') },
} as const satisfies Record<string, Sound>;

/** A steam-organ galop. The combo adds a drum, a counter-tune and bells. */
export const FAIR_TUNE = tune(
  0.14,
  [
    [
      'square',
      0.26,
      `A4 . D5 E5 F5 . D5 . | A5 - Ab5 A5 F5 . D5 . | G5 . Bb5 G5 E5 . C#5 . | E5 F5 G5 E5 A5 - - .
       A4 . D5 E5 F5 . A5 . | D6 - C#6 D6 Bb5 . G5 . | A5 F5 D5 F5 G5 E5 C#5 E5 | D5 . A4 . D5 - - .`,
    ],
    [
      'triangle',
      0.8,
      `D3 . F3 . A2 . F3 . | D3 . F3 . A2 . F3 . | E3 . G3 . A2 . G3 . | C#3 . G3 . A2 B2 C#3 .
       D3 . F3 . A2 . F3 . | G2 . G3 . Bb2 . G3 . | A2 . F3 . A2 . G3 . | D3 . A2 . D3 . . .`,
    ],
  ],
  [
    ['noise', 0.9, 'boom . tap tss boom . tap tap'],
    [
      'saw',
      0.7,
      `F4 - - - A4 - - - | F4 - - - A4 - F4 - | Bb4 - - - G4 - - - | A4 - G4 - E4 - - -
       F4 - - - A4 - - - | Bb4 - - - D5 - Bb4 - | A4 - - - G4 - E4 - | F4 - E4 - D4 - - -`,
    ],
    ['sine', 0.8, '. . A6 . . . D6 . | . . F6 . . . A6 . | . . G6 . . . E6 . | . . A6 . E6 . A6 .'],
  ],
);

/** A fever's can-can: the galop turns to the major, and doubles its step. */
export const FEVER_TUNE = tune(0.105, [
  [
    'square',
    0.3,
    `D5 - A5 . F#5 A5 D6 . | B5 . G5 B5 D6 - B5 . | A5 . F#5 A5 D6 . F#6 . | E6 D6 C#6 B5 A5 G5 F#5 E5
     D5 F#5 A5 D6 F#6 - D6 . | E6 C#6 A5 C#6 E6 F#6 G6 E6`,
  ],
  [
    'triangle',
    0.85,
    `D3 D4 A2 D4 D3 D4 A2 D4 | G2 G3 D3 G3 G2 G3 B2 G3 | D3 D4 A2 D4 D3 D4 A2 D4 | A2 A3 E3 A3 A2 A3 C#3 A3
     D3 D4 A2 D4 D3 D4 A2 D4 | A2 A3 E3 A3 A2 B2 C#3 E3`,
  ],
  ['noise', 0.7, 'boom tss tap tss boom boom tap tss'],
]);
