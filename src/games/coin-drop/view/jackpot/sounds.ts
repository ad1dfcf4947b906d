import { phrase, tune } from '../../../../audio/notation';
import type { Sound } from '../../../../core/sound';
import { SOUNDS as CLASSIC } from '../sounds';

export const GRABS = {
  us: CLASSIC.us,
  roman: CLASSIC.roman,
  canadian: CLASSIC.canadian,
  bag: {
    notes: [
      { wave: 'noise', hertz: 1800, to: 500, length: 0.1 },
      ...phrase('square', 0.035, '. . E6 C6 G6 D6 A6 -', 0.6),
    ],
  },
  link: { notes: [...phrase('triangle', 0.05, 'D5 A5 - -'), ...phrase('noise', 0.05, 'tap')] },
} as const satisfies Record<string, Sound>;

export const SOUNDS = {
  gustComing: { notes: [{ wave: 'noise', hertz: 400, to: 2200, length: 0.9 }], level: 0.8 },
  bounced: { notes: phrase('sine', 0.04, 'A5'), level: 0.5 },
  thrown: { notes: [{ wave: 'sine', hertz: 170, to: 420, length: 0.09 }], level: 0.6 },
  turning: { notes: phrase('saw', 0.03, 'F#4 . F#4 . F#4'), level: 0.55 },
  flipped: { notes: [{ wave: 'triangle', hertz: 500, to: 950, length: 0.07 }], level: 0.55 },
  peeped: { notes: [{ wave: 'sine', hertz: 900, to: 1500, length: 0.12 }], level: 0.6 },
  chainBroke: {
    notes: [...phrase('noise', 0.05, 'tap tap . tap'), ...phrase('saw', 0.06, 'A3 Eb3 A2 -')],
  },
  joining: { notes: phrase('square', 0.09, 'A4 Eb5 A4 Eb5 A4 Eb5 -'), level: 0.8 },
  spun: { notes: [{ wave: 'saw', hertz: 110, to: 520, length: 0.35 }], level: 0.8 },
  clicked: { notes: phrase('square', 0.025, 'D5'), level: 0.6 },
  stopped: { notes: [...phrase('triangle', 0.1, 'A5 E6 - -'), ...phrase('sine', 0.4, 'A4', 0.6)] },
} as const satisfies Record<string, Sound>;

/** A prowling bass in A minor. Horns, a tune and bells join it with the combo, and a riff in a fever. */
export const TUNE = tune(
  0.17,
  [
    [
      'triangle',
      0.9,
      `A2 . A3 A2 . E3 G3 A3 | A2 . A3 A2 . C3 D3 E3 | F2 . F3 F2 . C3 Eb3 F3 | E2 . E3 E2 . B2 D3 Ab3 |
       A2 . A3 A2 . E3 G3 A3 | C3 . C4 C3 . G3 E3 C3 | D3 . D3 F3 . F3 A3 F3 | E3 . E2 . E3 D3 C3 B2`,
    ],
    [
      'square',
      0.16,
      `. . E4 . . . E4 . | . . E4 . . C4 . . | . . F4 . . . F4 . | . . E4 . . D4 . . |
       . . E4 . . . E4 . | . . G4 . . E4 . . | . . F4 . . . A4 . | . . Ab4 . . . . .`,
    ],
    ['noise', 0.55, 'boom . tap tss boom boom tap tss'],
  ],
  [
    [
      'saw',
      0.7,
      `C5 . . C5 . . . . | C5 . . B4 . A4 . . | A4 . . A4 . . . . | Ab4 . . B4 . D5 . . |
       C5 . . C5 . . . . | E5 . . D5 . C5 . . | D5 . . D5 . . F5 . | E5 - - . B4 . . .`,
    ],
    [
      'square',
      0.9,
      `E5 - A5 . B5 C6 - A5 | E6 - - D6 C6 B5 A5 . | C6 - F5 . A5 C6 - Eb6 | D6 - B5 . Ab5 - E5 . |
       E5 - A5 . B5 C6 - A5 | G6 - - E6 D6 C6 E6 . | F6 - D6 A5 . D6 F6 D6 | E6 - - - . E5 Ab5 B5`,
    ],
    [
      'sine',
      0.7,
      `A6 E6 C6 E6 A6 E6 C6 E6 | A6 E6 C6 E6 A6 E6 C6 E6 | A6 F6 C6 F6 A6 F6 C6 F6 | Ab6 E6 B5 E6 Ab6 E6 B5 E6 |
       A6 E6 C6 E6 A6 E6 C6 E6 | G6 E6 C6 E6 G6 E6 C6 E6 | A6 F6 D6 F6 A6 F6 D6 F6 | Ab6 E6 B5 E6 Ab6 E6 B5 E6`,
    ],
    ['saw', 0.9, 'E4 E5 tap E5 E4 E5 tap tap'],
  ],
);
