import type { ArtDue } from '../core/view';

/** Fetches a show's art a few rounds before it is needed. */
export class ArtAhead {
  #due: ArtDue | undefined;
  #failure: { due: ArtDue; error: unknown } | undefined;

  /** For each frame. It throws once art that is needed now has failed to come. */
  keepUpWith(due: ArtDue): void {
    if (this.#failure?.due === due) throw this.#failure.error;
    if (due === this.#due) return;
    this.#due = due;
    due.fetch().catch((error: unknown) => (this.#failure = { due, error }));
    // Each round until it is needed is one more try.
    due.fetchNext().catch(() => undefined);
  }
}
