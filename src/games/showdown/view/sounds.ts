import { phrase, tune } from '../../../audio/notation';
import { itemAt } from '../../../core/lists';
import type { Sound, Speaker } from '../../../core/sound';
import { SEAT_LOOKS } from '../seats';

/** By seat: an oink, a squeak, a quack and a beep. They differ in rhythm as well as in pitch. */
const VOICES: readonly Sound[] = [
  {
    notes: [
      { wave: 'saw', hertz: 120, to: 210, length: 0.16 },
      { wave: 'noise', hertz: 700, length: 0.12, gain: 0.4 },
    ],
  },
  {
    notes: [
      { wave: 'sine', hertz: 1700, to: 2500, length: 0.06 },
      { wave: 'sine', hertz: 1900, to: 2800, at: 0.08, length: 0.07 },
    ],
    level: 0.8,
  },
  {
    notes: [
      { wave: 'saw', hertz: 620, to: 380, length: 0.18, attack: 0.02 },
      { wave: 'square', hertz: 930, to: 570, length: 0.16, gain: 0.4 },
    ],
  },
  { notes: phrase('square', 0.04, 'C5 G5 C5'), level: 0.9 },
];

/** By seat: the notes of a chord, so that the same sound from all four is still four sounds. */
const PITCHES = [0.75, 1.5, 1, 1.25];

function sideOf(seat: number): number {
  return itemAt(SEAT_LOOKS, seat).corner.isLeft ? -0.6 : 0.6;
}

export function cryOut(speaker: Speaker, seat: number, voice: 'glad' | 'hurt' = 'glad'): void {
  speaker.play(itemAt(VOICES, seat), voice === 'glad' ? 1 : 0.7, sideOf(seat));
}

export function playFor(speaker: Speaker, seat: number, sound: Sound): void {
  speaker.play(sound, itemAt(PITCHES, seat), sideOf(seat));
}

export const SOUNDS = {
  demo: { notes: phrase('square', 0.07, 'C5 E5 G5 . E5 G5 C6 -'), level: 0.8 },
  whistle: { notes: phrase('sine', 0.03, 'A6 B6 A6 B6 A6 B6 A6 B6 A6 - -'), level: 0.8 },
  won: {
    notes: [
      ...phrase('square', 0.09, '. . . . G4 C5 E5 G5 . E5 G5 - -'),
      ...phrase('triangle', 0.18, '. . C3 G3 C4 E4 -'),
    ],
  },
  nobody: { notes: phrase('saw', 0.16, '. . E4 Eb4 D4 - -'), level: 0.8 },
} as const satisfies Record<string, Sound>;

/** Layers join as the leader nears the last win. */
export const THEME = tune(
  0.105,
  [
    [
      'triangle',
      1,
      `A2 . A3 . A2 . A3 G3 A2 . A3 . C3 . D3 . | F2 . F3 . F2 . F3 E3 F2 . F3 . A2 . C3 .
      G2 . G3 . G2 . G3 F3 G2 . G3 . B2 . D3 . | E2 . E3 . E2 . E3 D3 E3 . D3 . C3 . B2 .`,
    ],
    ['noise', 0.7, 'boom . tss . tap . tss . boom boom tss . tap . tss tss'],
  ],
  [
    [
      'square',
      0.7,
      `E5 . . E5 . . A5 . . . G5 . E5 . . . | F5 . . F5 . . A5 . . . C6 . A5 . . .
      G5 . . G5 . . B5 . . . D6 . B5 . . . | Ab5 . . Ab5 . . B5 . E6 . D6 . B5 . Ab5 .`,
    ],
    ['noise', 0.9, 'tss tss . tss tap tss . tap'],
  ],
);
