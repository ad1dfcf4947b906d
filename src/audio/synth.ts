import { Random } from '../core/random';
import type { Note, Sound, Wave } from '../core/sound';

export const SAMPLE_RATE = 32_000;

/** Every sound is scaled to this RMS over its loudest stretch, so that loudness is even. */
const LOUDNESS = 0.16;
const LOUDEST_STRETCH_SECONDS = 0.05;
const HIGHEST_PEAK = 0.7;
const ATTACK_SECONDS = 0.004;
const TABLE_SIZE = 2048;

/** A few harmonics keep the character of each wave without its harshness. */
const HARMONICS: Readonly<Record<Exclude<Wave, 'noise'>, readonly number[]>> = {
  sine: [1],
  triangle: [1, 0, -1 / 9, 0, 1 / 25],
  square: [1, 0, 1 / 3, 0, 1 / 5, 0, 1 / 7],
  saw: [1, 1 / 2, 1 / 3, 1 / 4, 1 / 5, 1 / 6, 1 / 7, 1 / 8],
};

const tables = new Map<Wave, Float32Array>();

/** One cycle of a wave; for noise, a long run of random values. */
function tableOf(wave: Wave): Float32Array {
  let table = tables.get(wave);
  if (table) return table;
  if (wave === 'noise') {
    const random = new Random(0, 'noise');
    table = Float32Array.from({ length: TABLE_SIZE }, () => random.between(-1, 1));
  } else {
    table = Float32Array.from({ length: TABLE_SIZE }, (_, index) =>
      HARMONICS[wave].reduce(
        (value, strength, harmonic) =>
          value + strength * Math.sin(((harmonic + 1) * index * 2 * Math.PI) / TABLE_SIZE),
        0,
      ),
    );
  }
  tables.set(wave, table);
  return table;
}

function addNote(samples: Float32Array, note: Note): void {
  const { wave, hertz, to = hertz, at = 0, length, attack = ATTACK_SECONDS, gain = 1 } = note;
  const table = tableOf(wave);
  const start = Math.round(at * SAMPLE_RATE);
  const count = Math.floor(length * SAMPLE_RATE);
  const slide = (to / hertz) ** (1 / count);
  let stride = (hertz / SAMPLE_RATE) * (wave === 'noise' ? 1 : TABLE_SIZE);
  let phase = 0;
  for (let index = 0; index < count; index++) {
    const remaining = 1 - index / count;
    const swell = Math.min(1, index / (attack * SAMPLE_RATE));
    const step = Math.floor(phase);
    const from = table[step % TABLE_SIZE] ?? 0;
    const value = from + ((table[(step + 1) % TABLE_SIZE] ?? 0) - from) * (phase - step);
    // The tail of a tune's last note wraps round to its start.
    const place = (start + index) % samples.length;
    samples[place] =
      (samples[place] ?? 0) + value * gain * swell * remaining * Math.sqrt(remaining);
    phase += stride;
    stride *= slide;
  }
}

export function measure(samples: Float32Array): { peak: number; loudness: number } {
  const stretch = Math.round(LOUDEST_STRETCH_SECONDS * SAMPLE_RATE);
  let peak = 0;
  let energy = 0;
  let mostEnergy = 0;
  for (let index = 0; index < samples.length; index++) {
    const entering = samples[index] ?? 0;
    const leaving = index < stretch ? 0 : (samples[index - stretch] ?? 0);
    energy += entering * entering - leaving * leaving;
    mostEnergy = Math.max(mostEnergy, energy);
    peak = Math.max(peak, Math.abs(entering));
  }
  return { peak, loudness: Math.sqrt(mostEnergy / stretch) };
}

export function synthesise({ notes, level = 1, loop }: Sound): Float32Array<ArrayBuffer> {
  const seconds = loop ?? Math.max(...notes.map(({ at = 0, length }) => at + length));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE) + 1);
  for (const note of notes) addNote(samples, note);
  const { peak, loudness } = measure(samples);
  const gain = Math.min((LOUDNESS * level) / loudness, HIGHEST_PEAK / peak);
  // `map` would box every sample, in the middle of a run.
  for (let index = 0; index < samples.length; index++)
    samples[index] = (samples[index] ?? 0) * gain;
  return samples;
}
