import type { Cue } from '../../audio/cues';
import type { KindInfo } from '../../core/cabinet';
import type { Point } from '../../core/geometry';
import type { Scene } from '../../core/scene';
import type { Guide } from '../../input/scheme';

const BEAT_SECONDS = 0.3;

/** Turns what the scheme's guide points to into cues: a lead on the beat, a warning between beats. */
export class EarGuide {
  readonly #kinds: readonly KindInfo[];
  readonly #send: (cue: Cue) => void;
  #secondsToLead = 0;
  #secondsToWarning = BEAT_SECONDS / 2;
  #readyId: number | undefined;

  constructor(kinds: readonly KindInfo[], send: (cue: Cue) => void) {
    this.#kinds = kinds;
    this.#send = send;
  }

  listen(guide: Guide, scene: Scene, elapsed: number): void {
    const ready = guide.ready();
    // "Press now" cannot wait for the beat.
    if (ready && ready.id !== this.#readyId) this.#secondsToLead = 0;
    this.#readyId = ready?.id;

    this.#secondsToLead -= elapsed;
    if (this.#secondsToLead <= 0) {
      this.#secondsToLead = BEAT_SECONDS;
      if (ready) this.#send({ voice: 'now', pan: guide.bearingOf(ready, scene).pan, height: 0 });
      else this.#sound(guide, guide.lead(scene), scene);
    }

    this.#secondsToWarning -= elapsed;
    if (this.#secondsToWarning <= 0) {
      this.#secondsToWarning = 2 * BEAT_SECONDS;
      this.#sound(guide, guide.threat(scene), scene);
    }
  }

  #sound(guide: Guide, place: (Point & { kind?: string }) | undefined, scene: Scene): void {
    // A place that is only to be reached sounds as the first reward does.
    const voice = this.#kinds.find(({ kind }) => kind === (place?.kind ?? kind))?.timbre;
    if (place && voice) this.#send({ voice, ...guide.bearingOf(place, scene) });
  }
}
