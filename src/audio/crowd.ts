import { Random } from '../core/random';
import type { Note, Sound } from '../core/sound';

const random = new Random(0, 'crowd');

/** Many voices, none quite with another, that slide by `bend` times their pitch. */
function voices(at: number, length: number, highest: number, bend: number): Note[] {
  return Array.from({ length: 12 }, (_, voice) => {
    const hertz = highest * random.between(0.45, 1);
    return {
      wave: voice % 3 === 0 ? 'saw' : 'triangle',
      hertz,
      to: hertz * bend,
      at: at + random.between(0, 0.12),
      length: length * random.between(0.7, 1),
      attack: 0.12,
      gain: 0.2,
    };
  });
}

/** Applause that thins out. */
function claps(count: number, seconds: number): Note[] {
  return Array.from({ length: count }, (_, clap) => ({
    wave: 'noise',
    hertz: random.between(2500, 7000),
    at: seconds * random.between(clap / count, (clap + 1) / count) ** 1.4,
    length: 0.04,
    gain: 0.9 - (0.6 * clap) / count,
  }));
}

function roar(length: number): Note {
  return { wave: 'noise', hertz: 1500, to: 2100, length, attack: 0.15, gain: 0.6 };
}

function whistle(at: number): Note[] {
  return [
    { wave: 'sine', hertz: 1500, to: 2700, at, length: 0.16, attack: 0.05, gain: 0.4 },
    { wave: 'sine', hertz: 2700, to: 1800, at: at + 0.2, length: 0.3, attack: 0.05, gain: 0.4 },
  ];
}

/** A studio audience. */
export const CROWD = {
  cheer: { notes: [...voices(0, 0.7, 620, 1.3), roar(0.8), ...claps(16, 0.8)], level: 0.6 },
  /** A breath drawn in, and a groan. */
  gasp: {
    notes: [
      { wave: 'noise', hertz: 1400, to: 4200, length: 0.4, attack: 0.25, gain: 1.6 },
      ...voices(0.35, 0.9, 400, 0.7),
    ],
    level: 0.7,
  },
  ovation: {
    notes: [...voices(0, 1.3, 680, 1.25), roar(2.2), ...claps(110, 2.6), ...whistle(0.5)],
    level: 0.8,
  },
} as const satisfies Record<string, Sound>;
