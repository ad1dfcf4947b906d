import type { PicturesDue } from '../core/view';
import { hasPicture, loadPictures } from '../graphics/pictures';

const fetchMissing = (urls: readonly string[]): Promise<void> =>
  loadPictures(urls.filter((url) => !hasPicture(url)));

/** Fetches a show's pictures a few rounds before they are needed. */
export class ArtAhead {
  #due: PicturesDue | undefined;
  #failure: { due: PicturesDue; error: unknown } | undefined;

  /** For each frame. It throws once a picture that is needed now has failed to come. */
  keepUpWith(due: PicturesDue): void {
    if (this.#failure?.due === due) throw this.#failure.error;
    if (due === this.#due) return;
    this.#due = due;
    fetchMissing(due.now).catch((error: unknown) => (this.#failure = { due, error }));
    // Each round until they are needed is one more try.
    fetchMissing(due.soon).catch(() => undefined);
  }
}
