import type { Point, Size } from '../core/geometry';
import { itemAt } from '../core/lists';
import { clamp } from '../core/math';
import type { Sound } from '../core/sound';
import { phrase } from './notation';

/** The sounds that the games and the shell share. */
export const EFFECTS = {
  select: { notes: phrase('triangle', 0.04, 'G5 C6'), level: 0.6 },
  count: { notes: phrase('square', 0.12, 'A4'), level: 0.8 },
  go: { notes: phrase('square', 0.12, 'A5 - -') },
  urgent: { notes: phrase('square', 0.05, 'E6 . E6'), level: 0.7 },
  win: {
    notes: [
      ...phrase('square', 0.1, 'G4 C5 E5 G5 - E5 G5 - - - -'),
      ...phrase('triangle', 0.1, 'C3 . G3 E4 - C4 E4 - - - -'),
    ],
  },
  lose: { notes: phrase('saw', 0.22, 'Eb4 D4 C#4 C4 - - -') },
  record: {
    notes: [
      ...phrase('triangle', 0.07, 'C5 E5 G5 C6 E5 G5 C6 E6 G5 C6 E6 G6 - - - - -'),
      ...phrase('sine', 0.28, 'C4 E4 G4 C5 -', 0.7),
    ],
  },
  mission: {
    notes: [
      ...phrase('square', 0.07, 'E5 G5 C6 . G5 C6 E6 - - -'),
      ...phrase('triangle', 0.14, 'C4 G4 C5 - -', 0.7),
    ],
  },
} as const satisfies Record<string, Sound>;

/** Effects lean towards their side of the field without leaving either ear. */
export function panOf({ x }: Point, field: Size): number {
  return clamp((x / field.width - 0.5) * 1.2, -0.6, 0.6);
}

/** For a long run of notes: up a pentatonic scale for two octaves, then round the upper one. */
export function cascadingPitch(step: number): number {
  const octave = Math.min(1, Math.floor(step / 5));
  return 2 ** (octave + itemAt([0, 2, 4, 7, 9], step % 5) / 12);
}

/** A pitch multiplier that climbs a major scale, for one octave at most. */
export function risingPitch(step: number): number {
  return 2 ** (([0, 2, 4, 5, 7, 9, 11][step] ?? 12) / 12);
}
