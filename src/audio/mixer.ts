import { remove } from '../core/lists';
import type { Music, Sound, Speaker, Tune } from '../core/sound';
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

interface MusicVoice {
  source: AudioBufferSourceNode;
  volume: GainNode;
}

const MOST_EFFECTS_AT_ONCE = 8;
const LAYER_FADE_SECONDS = 0.08;
const START_DELAY_SECONDS = 0.02;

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
  #tune: Tune | undefined;
  #voices: MusicVoice[] = [];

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

  /** The same tune plays on, and only changes its tempo and its layers. */
  setMusic(music: Music | null): void {
    if (music?.tune !== this.#tune) {
      this.#makeRoom('music', 1);
      this.#tune = music?.tune;
      this.#voices = music ? this.#startTune(music) : [];
    }
    const { layers = 0, tempo = 1 } = music ?? {};
    const now = this.#context.currentTime;
    for (const [index, { source, volume }] of this.#voices.entries()) {
      source.playbackRate.setValueAtTime(tempo, now);
      volume.gain.setTargetAtTime(index <= layers ? 1 : 0, now, LAYER_FADE_SECONDS);
    }
  }

  #startTune({ tune, from = 0 }: Music): MusicVoice[] {
    // All are synthesised before any starts, so that they start together.
    const buffers = [tune, ...(tune.layers ?? [])].map((sound) => this.#bufferOf(sound));
    const now = this.#context.currentTime + START_DELAY_SECONDS;
    return buffers.map((buffer, index) => {
      const source = this.#context.createBufferSource();
      const volume = this.#context.createGain();
      source.buffer = buffer;
      source.loop = true;
      volume.gain.value = index === 0 ? 1 : 0;
      this.#connect('music', source, volume);
      source.start(now, from % buffer.duration);
      return { source, volume };
    });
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
    this.#connect(bus, source, panner);
    source.start();
    return source;
  }

  #connect(bus: Bus, source: AudioBufferSourceNode, through: AudioNode): void {
    source.connect(through).connect(this.#buses[bus]);
    const release = (): void => {
      through.disconnect();
      remove(this.#playing[bus], source);
    };
    source.addEventListener('ended', release, { once: true });
    this.#playing[bus].push(source);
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
