import type { Note, Tune, Wave } from '../core/sound';

const SEMITONES = ['C', 'C#', 'D', 'Eb', 'E', 'F', 'F#', 'G', 'Ab', 'A', 'Bb', 'B'];
const DRUMS: Readonly<Record<string, Note>> = {
  boom: { wave: 'sine', hertz: 130, to: 45, length: 0.14 },
  tap: { wave: 'noise', hertz: 5000, length: 0.07, gain: 0.6 },
  tss: { wave: 'noise', hertz: 14_000, length: 0.03, gain: 0.3 },
};

function hertzOf(name: string): number {
  const semitone = SEMITONES.indexOf(name.slice(0, -1));
  if (semitone < 0) throw new RangeError(`"${name}" is not a note`);
  return 440 * 2 ** (Number(name.at(-1)) - 4 + (semitone - 9) / 12);
}

function stepsOf(score: string): string[] {
  return score.split(/[\s|]+/).filter(Boolean);
}

/** One word a step: a note (`Eb5`), a drum, `-` to hold the last note or `.` to rest. */
export function phrase(wave: Wave, stepSeconds: number, score: string, gain = 1): Note[] {
  const notes: Note[] = [];
  for (const [step, word] of stepsOf(score).entries()) {
    const at = step * stepSeconds;
    const drum = DRUMS[word];
    const last = notes.at(-1);
    if (drum) notes.push({ ...drum, at, gain: gain * (drum.gain ?? 1) });
    else if (word === '-' && last) last.length += stepSeconds;
    else if (word !== '.') {
      notes.push({ wave, hertz: hertzOf(word), at, length: stepSeconds * 1.3, gain });
    }
  }
  return notes;
}

type Voice = readonly [wave: Wave, gain: number, score: string];

/** A layer has a share of the tune's loudness, so that all together are not much louder. */
const LAYER_LEVEL = 0.35;

/** A loop as long as its longest voice. Shorter voices repeat to fill it. */
export function tune(
  stepSeconds: number,
  voices: readonly Voice[],
  layers: readonly Voice[] = [],
): Tune {
  const steps = Math.max(...[...voices, ...layers].map(([, , score]) => stepsOf(score).length));
  const loop = steps * stepSeconds;
  const notesOf = ([wave, gain, score]: Voice): Note[] =>
    phrase(wave, stepSeconds, `${score} `.repeat(steps / stepsOf(score).length), gain);
  return {
    notes: voices.flatMap(notesOf),
    loop,
    level: 0.7,
    layers: layers.map((voice) => ({ notes: notesOf(voice), loop, level: LAYER_LEVEL * voice[1] })),
  };
}
