import { itemAt } from '../core/lists';
import type { BakedSprite, Lettering } from '../core/view';
import { bakeText } from './baking';

/** For each lettering. Amounts of money are endless, so the oldest text makes way. */
const MOST_TEXTS = 64;

/** The texts that have been written at one `scale`. A long one shrinks to `widest` field units. */
export class BakedTexts {
  readonly #texts = new Map<Lettering, Map<string | number, BakedSprite>>();
  readonly #scale: number;
  readonly #widest: number;

  constructor(scale: number, widest: number) {
    this.#scale = scale;
    this.#widest = widest;
  }

  get(text: string | number, lettering: Lettering): BakedSprite {
    let texts = this.#texts.get(lettering);
    if (!texts) this.#texts.set(lettering, (texts = new Map<string | number, BakedSprite>()));
    let baked = texts.get(text);
    if (baked) return baked;
    const [oldest] = texts;
    if (oldest && texts.size === MOST_TEXTS) {
      itemAt(oldest[1].bitmaps, 0).close();
      texts.delete(oldest[0]);
    }
    baked = bakeText(String(text), lettering, this.#scale, this.#widest);
    texts.set(text, baked);
    return baked;
  }

  dispose(): void {
    for (const texts of this.#texts.values())
      for (const { bitmaps } of texts.values()) itemAt(bitmaps, 0).close();
  }
}
