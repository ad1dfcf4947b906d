// The music of Duet: a song for each tier. Its tune fits whichever rhythm is dealt.
import { phrase } from '../../../audio/notation';
import { itemAt } from '../../../core/lists';
import type { Note, Sound } from '../../../core/sound';
import { BAR, COUNT_IN, FINALE } from '../microgames/duet/rules';
import type { Tier } from '../rules/microgame';

/** The bass, and the three notes over it. */
const CHORDS = {
  C: 'C3 E4 G4 C5',
  Cm: 'C3 Eb4 G4 C5',
  Dm: 'D3 D4 F4 A4',
  E: 'E3 E4 Ab4 B4',
  F: 'F3 F4 A4 C5',
  Fm: 'F3 F4 Ab4 C5',
  G: 'G2 D4 G4 B4',
  Ab: 'Ab2 Eb4 Ab4 C5',
  A: 'A2 E4 A4 C#5',
  Am: 'A2 E4 A4 C5',
} as const;

interface Song {
  /** One a bar, and two a bar in the finale. */
  chords: readonly (keyof typeof CHORDS)[];
  /** One note a quaver. The diva and the mouse have a bar each in turn. */
  tune: string;
  /** What the drums play on each of a bar's beats. */
  drums: readonly string[];
}

const SONGS: readonly Song[] = [
  {
    chords: ['C', 'G', 'F', 'C', 'Dm', 'G', 'C', 'F', 'G', 'C'],
    tune: `E4 F4 G4 A4 C5 D5 E5 E5 | D6 C6 B5 A5 G5 A5 B5 B5
      F4 G4 A4 Bb4 C5 D5 F5 F5 | E6 D6 C6 A5 G5 A5 C6 C6
      F5 E5 D5 C5 A4 C5 D5 D5 | G5 A5 B5 C6 D6 E6 D6 D6
      G4 G4 G5 G5 A4 A4 A5 A5 B4 B4 B5 B5 C5 C5 C6 C6`,
    drums: ['boom', 'tss', 'boom', 'tap'],
  },
  {
    chords: ['Cm', 'G', 'Fm', 'Cm', 'Ab', 'G', 'Cm', 'Fm', 'G', 'C'],
    tune: `C4 Eb4 G4 Eb4 C5 G4 Eb5 Eb5 | D6 B5 G5 B5 D6 Eb6 D6 D6
      F4 Ab4 C5 Ab4 F5 Eb5 C5 C5 | Eb6 D6 C6 G5 Eb5 G5 C6 C6
      Ab4 Bb4 C5 D5 Eb5 D5 C5 C5 | G5 A5 B5 C6 D6 Eb6 D6 D6
      G4 G4 G5 G5 Ab4 Ab4 Ab5 Ab5 B4 B4 B5 B5 C5 C5 C6 C6`,
    drums: ['boom', 'boom', 'boom', 'tap'],
  },
  {
    chords: ['Am', 'G', 'F', 'E', 'Dm', 'E', 'F', 'G', 'E', 'A'],
    tune: `A4 B4 C5 D5 E5 D5 C5 C5 | G5 A5 B5 C6 D6 C6 B5 B5
      F4 G4 A4 B4 C5 B4 A4 A4 | E5 F5 Ab5 A5 B5 A5 Ab5 Ab5
      D5 E5 F5 E5 D5 C5 A4 A4 | B5 C6 D6 C6 B5 A5 Ab5 Ab5
      F4 F4 F5 F5 G4 G4 G5 G5 Ab4 Ab4 Ab5 Ab5 A4 A4 A5 A5`,
    drums: ['boom', 'tap', 'tss', 'tap'],
  },
];
const TUNES = SONGS.map(({ tune }) => phrase('sine', 1, tune).map(({ hertz }) => hertz));
const TRADING = FINALE - COUNT_IN;

export function hertzAt(tier: Tier, quaver: number): number {
  return itemAt(itemAt(TUNES, tier - 1), quaver - COUNT_IN);
}

/** Two voices a few hertz apart beat against each other, which is heard as vibrato. */
export function sung(wave: Note['wave'], hertz: number, length: number, at = 0): Note[] {
  return [
    { wave, hertz, at, length, attack: 0.015 },
    { wave, hertz: hertz + 6.5, at, length, attack: 0.06, gain: 0.55 },
    { wave: 'sine', hertz: 2 * hertz, at, length: length / 2, gain: 0.3 },
  ];
}

/** Oom on the strong beats and pah on the weak. In the finale it is everything on every beat. */
function accompaniment({ chords, drums }: Song, quaver: number): Sound {
  const isFinale = quaver >= TRADING;
  const place = isFinale ? TRADING / BAR + (2 * (quaver - TRADING)) / BAR : quaver / BAR;
  const [bass = '', ...triad] = CHORDS[itemAt(chords, Math.floor(place))].split(' ');
  const isStrong = quaver % 4 === 0;
  const notes = [
    ...phrase('noise', 0.1, itemAt(drums, (quaver % BAR) / 2)),
    ...(isStrong || isFinale ? phrase('saw', 0.25, bass, 0.7) : []),
    ...(!isStrong || isFinale ? triad.flatMap((name) => phrase('triangle', 0.16, name, 0.4)) : []),
  ];
  return { notes, level: isFinale ? 0.85 : 0.6 };
}

/** Each is named as the rules emit it: who plays, the tier, and the quaver after the count-in. */
export const SONG_SOUNDS: Readonly<Record<string, Sound>> = Object.fromEntries(
  SONGS.flatMap((song, index) =>
    itemAt(TUNES, index).flatMap((hertz, quaver): [string, Sound][] => {
      const cue = `${index + 1} ${quaver}`;
      const length = quaver >= TRADING || quaver % BAR === 6 ? 0.6 : 0.36;
      return [
        [`diva ${cue}`, { notes: sung('saw', hertz, length) }],
        [`mouse ${cue}`, { notes: sung('triangle', hertz, length) }],
        [`band ${cue}`, accompaniment(song, quaver - (quaver % 2))],
      ];
    }),
  ),
);
