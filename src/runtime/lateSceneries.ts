import type { Scenery, View } from '../core/view';
import { hasPicture, loadPictures } from '../graphics/pictures';

/** By then the run has all else that it fetches, so these hold nothing up. */
const HEAD_START_SECONDS = 5;

/** Fetches the sceneries that a run began without. If they never come, it plays on in its first. */
export class LateSceneries {
  readonly #sceneries: View['sceneries'];
  readonly #onLoaded: () => void;
  /** Each change of scene is one more try. */
  #triedDuring: Scenery | undefined;
  #wanted: Scenery | undefined;

  /** `onLoaded` is called when one comes that is wanted now. */
  constructor(sceneries: View['sceneries'], onLoaded: () => void) {
    this.#sceneries = sceneries;
    this.#onLoaded = onLoaded;
  }

  /** What can be shown for `wanted`, so many seconds into the run. */
  standInFor(wanted: Scenery, seconds: number): Scenery {
    const isMissing = wanted.isLate && !hasPicture(wanted.url);
    this.#wanted = wanted;
    if (this.#triedDuring !== wanted && (isMissing || seconds > HEAD_START_SECONDS)) {
      this.#triedDuring = wanted;
      for (const { url, isLate } of this.#sceneries)
        if (isLate && !hasPicture(url)) this.#fetch(url);
    }
    return isMissing ? this.#sceneries[0] : wanted;
  }

  #fetch(url: string): void {
    loadPictures([url]).then(
      () => url === this.#wanted?.url && this.#onLoaded(),
      () => undefined,
    );
  }
}
