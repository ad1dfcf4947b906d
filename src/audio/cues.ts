import type { Sound, Timbre } from '../core/sound';

/** Both run from -1 to 1: left to right, and low to high. */
export interface Bearing {
  pan: number;
  height: number;
}

/** A sound for play by ear. Timbre gives the kind, pan the side and pitch the height. */
export interface Cue extends Bearing {
  voice: Timbre | 'now';
}

export const MOST_CUES_AT_ONCE = 3;

/** An octave either way. */
export function pitchOf(height: number): number {
  return 2 ** height;
}

export const VOICES: Readonly<Record<Cue['voice'], Sound>> = {
  bell: {
    notes: [
      { wave: 'sine', hertz: 660, length: 0.22 },
      { wave: 'sine', hertz: 1822, length: 0.1, gain: 0.4 },
    ],
  },
  flute: {
    notes: [0, 0.05, 0.1].map((at) => ({ wave: 'triangle', hertz: 660, at, length: 0.09 })),
  },
  pluck: { notes: [{ wave: 'square', hertz: 660, length: 0.07 }] },
  buzz: {
    notes: [
      { wave: 'saw', hertz: 165, length: 0.2 },
      { wave: 'saw', hertz: 175, length: 0.2 },
    ],
  },
  growl: {
    notes: [0, 0.04, 0.08, 0.12].map((at) => ({ wave: 'square', hertz: 200, at, length: 0.04 })),
  },
  knock: { notes: [0, 0.1].map((at) => ({ wave: 'sine', hertz: 330, to: 180, at, length: 0.07 })) },
  horn: { notes: [440, 660].map((hertz) => ({ wave: 'saw', hertz, length: 0.2 })) },
  squeak: { notes: [{ wave: 'triangle', hertz: 660, to: 1320, length: 0.1 }] },
  mew: { notes: [{ wave: 'saw', hertz: 520, to: 300, length: 0.22 }] },
  hiss: { notes: [{ wave: 'noise', hertz: 5000, length: 0.22 }] },
  drip: { notes: [{ wave: 'sine', hertz: 220, to: 660, length: 0.09 }] },
  siren: { notes: [{ wave: 'square', hertz: 260, to: 440, length: 0.22 }] },
  now: {
    notes: [
      { wave: 'square', hertz: 1320, length: 0.05 },
      { wave: 'square', hertz: 1760, at: 0.05, length: 0.09 },
    ],
  },
};
