import type { Music, Sound, Speaker } from '../core/sound';
import type { Cue } from './cues';
import { Mixer, type Levels } from './mixer';

type SoundSettings = Levels & { playsByEar: boolean };

declare global {
  interface Navigator {
    /** Only Safari has it. */
    readonly audioSession?: { type: string };
  }
}

/** A refusal only means waiting for the next gesture. */
const ignoreRefusal = (): void => undefined;

/** The page's sound: silent, without error, until the browser allows it. */
export class SoundSystem implements Speaker {
  #context: AudioContext | null = null;
  #mixer: Mixer | null = null;
  #levels: SoundSettings;
  #music: Music | null = null;
  /** The context's clock at the last restart. If it still reads the same, no sound is coming out. */
  #restartedAt: number | null = null;

  constructor(levels: SoundSettings) {
    this.#levels = levels;
  }

  /** Call on every gesture: a context may be suspended or interrupted at any time. */
  wake(): void {
    try {
      if (!this.#context) {
        this.#chooseSession();
        this.#context = new AudioContext({ latencyHint: 'interactive' });
        this.#mixer = new Mixer(this.#context, this.#levels);
        this.#mixer.setMusic(this.#music);
      }
      const { state, currentTime } = this.#context;
      if (state === 'interrupted' || currentTime === this.#restartedAt) this.restart();
      else if (state !== 'running') this.#context.resume().catch(ignoreRefusal);
    } catch {
      // This browser has no sound, and the games need none.
    }
  }

  /** Call on return from the background, after which Safari may be silent yet claim to be running. */
  restart(): void {
    if (!this.#context) return;
    this.#restartedAt = this.#context.currentTime;
    // Not awaited: the two are queued in order, and the second must stay within the gesture.
    this.#context.suspend().catch(ignoreRefusal);
    this.#context.resume().catch(ignoreRefusal);
  }

  setLevels(levels: SoundSettings): void {
    this.#levels = levels;
    this.#mixer?.setLevels(levels);
    this.#chooseSession();
  }

  setMusic(music: Music | null): void {
    const last = this.#music;
    this.#music = music;
    const isSame =
      last?.tune === music?.tune && last?.layers === music?.layers && last?.tempo === music?.tempo;
    if (!isSame) this.#mixer?.setMusic(music);
  }

  play(sound: Sound, pitch?: number, pan?: number): void {
    this.#audible?.play(sound, pitch, pan);
  }

  cue(cue: Cue): void {
    this.#audible?.cue(cue);
  }

  /** `playback` sounds through an iPhone's silent switch, but stops other apps' sound. */
  #chooseSession(): void {
    const { playsByEar, muted } = this.#levels;
    const type = playsByEar && !muted ? 'playback' : 'auto';
    const session = navigator.audioSession;
    if (session && session.type !== type) session.type = type;
  }

  /** Sounds started on a stopped context would all go off together when it wakes. */
  get #audible(): Mixer | null {
    return this.#context?.state === 'running' && !this.#levels.muted ? this.#mixer : null;
  }
}
