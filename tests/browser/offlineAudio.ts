// Bundled into a blank page: the real mixer, rendered offline and measured.
import { Mixer } from '../../src/audio/mixer';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';

export { EFFECTS } from '../../src/audio/effects';
export { SOUNDS, TUNE } from '../../src/games/coin-drop/view/sounds';

const RATE = 44_100;
const rms = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** The strongest frequency of the first 40 ms, to the nearest 10 Hz. */
function pitchOf(samples) {
  const strengthAt = (hertz) => {
    let [real, imaginary] = [0, 0];
    for (let index = 0; index < RATE * 0.04; index++) {
      real += samples[index] * Math.cos((2 * Math.PI * hertz * index) / RATE);
      imaginary += samples[index] * Math.sin((2 * Math.PI * hertz * index) / RATE);
    }
    return { hertz, strength: Math.hypot(real, imaginary) };
  };
  const spectrum = Array.from({ length: 250 }, (_, step) => strengthAt(100 + step * 10));
  return spectrum.toSorted((one, other) => other.strength - one.strength)[0].hertz;
}

export async function render(play, levels = {}) {
  const context = new OfflineAudioContext(2, RATE, RATE);
  play(new Mixer(context, { ...DEFAULT_SETTINGS, ...levels }));
  const buffer = await context.startRendering();
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  return {
    left: rms(left),
    right: rms(right),
    peak: [...left, ...right].reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
    pitch: pitchOf(left.map((sample, index) => sample + right[index])),
  };
}
