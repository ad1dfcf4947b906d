import { tune } from '../audio/notation';
import type { Tune } from '../core/sound';

/** The tunes that are prizes, by id. Each has layers for a combo to bring in. */
export const TUNES: Readonly<Record<string, Tune>> = {
  disco: tune(
    0.125,
    [
      [
        'square',
        0.28,
        `E5 - . E5 . D5 E5 . G5 - E5 . D5 . C5 . | D5 - . D5 . C5 D5 . F5 - - . A5 - - .
         B4 - . D5 . G5 . F5 - . E5 . D5 - - . | C5 . E5 . A5 - - . G5 . E5 . G5 A5 - .
         A5 - . A5 . G5 A5 . C6 - A5 . G5 . E5 . | F5 - . F5 . E5 F5 . A5 - - . D6 - - .
         B5 - . Ab5 . E5 . D5 - . E5 . Ab5 . B5 . | A5 - - . E5 . G5 . A5 . . A5 - . . .`,
      ],
      [
        'triangle',
        0.85,
        `A2 . A3 . A2 . A3 . A2 . A3 . A2 A2 A3 . | D3 . D4 . D3 . D4 . D3 . D4 . D3 D3 D4 .
         G2 . G3 . G2 . G3 . G2 . G3 . G2 G2 G3 . | A2 . A3 . A2 . A3 . C3 . C4 . E3 E3 G3 .
         A2 . A3 . A2 . A3 . A2 . A3 . A2 A2 A3 . | D3 . D4 . D3 . D4 . D3 . D4 . D3 D3 D4 .
         E3 . E4 . E3 . E4 . E3 . E4 . E3 E3 D4 . | A2 . A3 . A2 . A3 . A2 . . A2 - . G2 .`,
      ],
      ['noise', 0.7, 'boom . tss . boom tap tss . boom . tss . boom tap tss tss'],
    ],
    [
      ['noise', 0.7, 'tss tss . tss tap tss . tss'],
      ['saw', 0.6, '. . E4 . . . E4 E4 . . A4 . . E4 . .'],
      ['sine', 0.8, 'A6 E6 A5 E6 A6 E6 D6 E6'],
    ],
  ),
  rodeo: tune(
    0.115,
    [
      [
        'triangle',
        0.6,
        `D5 . G5 - - - G5 A5 B5 - G5 - D5 - - . | E5 . G5 - - - E5 G5 D5 - - - B4 - - .
         D5 . G5 - - - G5 A5 B5 - D6 - B5 - G5 . | A5 - B5 A5 F#5 - E5 - D5 - - - - - . .
         D6 - - - B5 - D6 - E6 - D6 - B5 - G5 . | E6 - - - C6 - E6 - D6 - - - B5 - - .
         A5 . A5 B5 C6 - A5 - F#5 - D5 - E5 - F#5 . | G5 - - - D5 - B4 - G4 - . . G5 . . .`,
      ],
      [
        'square',
        0.26,
        `G2 . B3 B3 D3 . B3 B3 G2 . B3 B3 D3 . B3 B3 | C3 . E4 E4 G2 . E4 E4 G2 . B3 B3 D3 . B3 B3
         G2 . B3 B3 D3 . B3 B3 G2 . B3 B3 D3 . B3 B3 | D3 . A3 A3 A2 . A3 A3 D3 . C3 . B2 . A2 .
         G2 . B3 B3 D3 . B3 B3 G2 . B3 B3 D3 . B3 B3 | C3 . E4 E4 G2 . E4 E4 G2 . B3 B3 D3 . B3 B3
         D3 . A3 A3 A2 . A3 A3 D3 . A3 A3 A2 . A3 A3 | G2 . B3 B3 D3 . B3 B3 G2 . D3 . E3 . F#3 .`,
      ],
      ['noise', 0.55, 'boom . tap tap boom . tap tss'],
    ],
    [
      ['noise', 0.7, 'tss tss . tss'],
      ['saw', 0.5, 'D4 G4 D5 D4 G4 D5 G4 D5'],
      ['sine', 0.8, 'D6 G6 D6 G6 D6 - - - . . . . A6 - G6 -'],
    ],
  ),
  clockwork: tune(
    0.15,
    [
      [
        'sine',
        0.7,
        `A5 . C6 . F6 . | E6 F6 E6 . C6 . | D6 . Bb5 . F6 . | C6 - - . A5 .
         Bb5 . G5 A5 Bb5 D6 | C6 . A5 . F5 . | G5 A5 B5 . D6 . | C6 - - . . .
         A5 . C6 . F6 . | A6 G6 F6 . Eb6 . | D6 . F6 . Bb6 . | Ab6 - - . F6 .
         A6 . F6 . C6 . | Bb5 . E6 . G6 . | F6 . C6 . A5 . | F5 - - . . .`,
      ],
      [
        'triangle',
        0.55,
        `F3 . A4 . C5 . | F3 . A4 . C5 . | Bb2 . F4 . Bb4 . | F3 . A4 . C5 .
         C3 . G4 . Bb4 . | F3 . A4 . C5 . | G3 . F4 . B4 . | C3 . D3 . E3 .
         F3 . A4 . C5 . | Eb3 . A4 . C5 . | D3 . F4 . Bb4 . | C#3 . F4 . Bb4 .
         C3 . A4 . C5 . | C3 . G4 . Bb4 . | F3 . A4 . C5 . | F3 . C3 . F2 .`,
      ],
      ['noise', 0.45, 'tap . tss . tss . tap . tss tss tss .'],
    ],
    [
      ['noise', 0.7, 'boom . tap . tap .'],
      ['square', 0.4, '. . C4 . C4 . . . F4 . C4 .'],
      ['sine', 0.7, 'C7 . F6 C7 F6 . C7 . G6 C7 G6 .'],
    ],
  ),
};
