import type { Box, Size } from '../core/geometry';
import type { Scenery } from '../core/view';
import { bakeBackdrop, bakeCovered, relight } from './baking';
import { pictureAt } from './pictures';

/** A bitmap that is baked again whenever what it is made from changes. */
class Slot {
  #sources: readonly unknown[] = [];
  #bitmap: ImageBitmap | undefined;

  madeFrom(sources: readonly unknown[], bake: () => ImageBitmap): ImageBitmap {
    if (sources.some((source, index) => source !== this.#sources[index])) this.clear();
    this.#sources = sources;
    return (this.#bitmap ??= bake());
  }

  clear(): void {
    this.#bitmap?.close();
    this.#bitmap = undefined;
  }
}

/** What fills the window behind a frame. Such bitmaps are large, so only the latest of each kind is kept. */
export class Backdrops {
  readonly #window: Size;
  readonly #field: Box;
  readonly #isCalm: boolean;
  readonly #plain = new Slot();
  readonly #relit = new Slot();
  readonly #covered = new Slot();

  /** All boxes and sizes are in device pixels. */
  constructor(window: Size, field: Box, isCalm: boolean) {
    this.#window = window;
    this.#field = field;
    this.#isCalm = isCalm;
  }

  /** The scenery in its `box`, with a `cover` over the field. */
  bitmapOf({ url, tint }: Scenery, box: Box, cover?: ImageBitmap): ImageBitmap {
    const plain = this.#plain.madeFrom([url], () =>
      bakeBackdrop(pictureAt(url), box, this.#window),
    );
    const lit =
      tint !== undefined || this.#isCalm
        ? this.#relit.madeFrom([plain, tint], () => relight(plain, this.#field, this.#isCalm, tint))
        : plain;
    if (!cover) return lit;
    return this.#covered.madeFrom([lit, cover], () => bakeCovered(lit, cover, this.#field));
  }

  dispose(): void {
    for (const slot of [this.#plain, this.#relit, this.#covered]) slot.clear();
  }
}
