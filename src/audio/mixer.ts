import { remove } from '../core/lists';
import type { Sound, Speaker } from '../core/sound';
import { MOST_CUES_AT_ONCE, pitchOf, VOICES, type Cue } from './cues';
import { SAMPLE_RATE, synthesise } from './synth';

/** Volumes run from 0 to 100. */
export interface Levels {
  muted: boolean;
  mono: boolean;
  effectsVolume: number;
  cuesVolume: number;
  musicVolume: number;
}

type Bus = 'effects' | 'cues' | 'music';

const MOST_EFFECTS_AT_ONCE = 8;

/** Straight up to 0.7, then bending towards 1, so that a pile of sounds cannot clip. */
function createLimiter(context: BaseAudioContext): [input: AudioNode, output: AudioNode] {
  const HEADROOM = 4;
  const input = context.createGain();
  const shaper = context.createWaveShaper();
  input.gain.value = 1 / HEADROOM;
  shaper.curve = Float32Array.from({ length: 1025 }, (_, index) => {
    const value = (index / 512 - 1) * HEADROOM;
    const excess = Math.abs(value) - 0.7;
    return excess <= 0 ? value : Math.sign(value) * (0.7 + 0.28 * Math.tanh(excess / 0.28));
  });
  input.connect(shaper);
  return [input, shaper];
}

/** Plays sounds on one audio context, live or offline. */
export class Mixer implements Speaker {
  readonly #context: BaseAudioContext;
  readonly #buses: Record<Bus, GainNode>;
  readonly #playing: Record<Bus, AudioBufferSourceNode[]> = { effects: [], cues: [], music: [] };
  readonly #buffers = new WeakMap<Sound, AudioBuffer>();
  #mono = false;

  constructor(context: BaseAudioContext, levels: Levels) {
    const [input, output] = createLimiter(context);
    const createBus = (): GainNode => {
      const bus = context.createGain();
      bus.connect(input);
      return bus;
    };
    output.connect(context.destination);
    this.#context = context;
    this.#buses = { effects: createBus(), cues: createBus(), music: createBus() };
    this.setLevels(levels);
  }

  setLevels(levels: Levels): void {
    this.#mono = levels.mono;
    for (const bus of ['effects', 'cues', 'music'] as const) {
      const share = levels.muted ? 0 : levels[`${bus}Volume`] / 100;
      this.#buses[bus].gain.value = share * Math.sqrt(share);
    }
  }

  play(sound: Sound, pitch = 1, pan = 0): void {
    this.#makeRoom('effects', MOST_EFFECTS_AT_ONCE);
    this.#start('effects', sound, pitch, pan);
  }

  cue({ voice, pan, height }: Cue): void {
    this.#makeRoom('cues', MOST_CUES_AT_ONCE);
    const pitch = pitchOf(height);
    const source = this.#start('cues', VOICES[voice], pitch, pan);
    // With one ear there is no side, so a cue slides down for left and up for right.
    if (this.#mono) {
      const end = this.#context.currentTime + 0.12;
      source.playbackRate.setValueAtTime(pitch, this.#context.currentTime);
      source.playbackRate.linearRampToValueAtTime(pitch * 2 ** (pan / 2), end);
    }
  }

  setTune(tune: Sound | null): void {
    this.#makeRoom('music', 1);
    if (tune) this.#start('music', tune, 1, 0).loop = true;
  }

  #makeRoom(bus: Bus, most: number): void {
    while (this.#playing[bus].length >= most) this.#playing[bus].shift()?.stop();
  }

  #start(bus: Bus, sound: Sound, pitch: number, pan: number): AudioBufferSourceNode {
    const source = this.#context.createBufferSource();
    const panner = this.#context.createStereoPanner();
    source.buffer = this.#bufferOf(sound);
    source.playbackRate.value = pitch;
    panner.pan.value = this.#mono ? 0 : pan;
    source.connect(panner).connect(this.#buses[bus]);
    const release = (): void => {
      panner.disconnect();
      remove(this.#playing[bus], source);
    };
    source.addEventListener('ended', release, { once: true });
    source.start();
    this.#playing[bus].push(source);
    return source;
  }

  #bufferOf(sound: Sound): AudioBuffer {
    let buffer = this.#buffers.get(sound);
    if (!buffer) {
      const samples = synthesise(sound);
      buffer = this.#context.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.copyToChannel(samples, 0);
      this.#buffers.set(sound, buffer);
    }
    return buffer;
  }
}
