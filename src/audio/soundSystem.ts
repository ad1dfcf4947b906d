import type { Sound, Speaker } from '../core/sound';
import type { Cue } from './cues';
import { Mixer, type Levels } from './mixer';

/** The page's sound: silent, without error, until the browser allows it. */
export class SoundSystem implements Speaker {
  #context: AudioContext | null = null;
  #mixer: Mixer | null = null;
  #levels: Levels;
  #tune: Sound | null = null;

  constructor(levels: Levels) {
    this.#levels = levels;
  }

  /** Call on every gesture: a context may be suspended or interrupted at any time. */
  wake(): void {
    try {
      if (!this.#context) {
        this.#context = new AudioContext({ latencyHint: 'interactive' });
        this.#mixer = new Mixer(this.#context, this.#levels);
        this.#mixer.setTune(this.#tune);
      }
      // A refusal only means waiting for the next gesture.
      if (this.#context.state !== 'running') this.#context.resume().catch(() => undefined);
    } catch {
      // This browser has no sound, and the games need none.
    }
  }

  setLevels(levels: Levels): void {
    this.#levels = levels;
    this.#mixer?.setLevels(levels);
  }

  setTune(tune: Sound | null): void {
    if (tune === this.#tune) return;
    this.#tune = tune;
    this.#mixer?.setTune(tune);
  }

  play(sound: Sound, pitch?: number, pan?: number): void {
    this.#audible?.play(sound, pitch, pan);
  }

  cue(cue: Cue): void {
    this.#audible?.cue(cue);
  }

  /** Sounds started on a stopped context would all go off together when it wakes. */
  get #audible(): Mixer | null {
    return this.#context?.state === 'running' && !this.#levels.muted ? this.#mixer : null;
  }
}
