import { centreOf, type Point, type Size } from '../../core/geometry';
import { placeOf } from '../../core/input';
import type { Recording } from '../../core/recording';

const GLIDE_TICKS = 24;

/** Only presses are recorded, so a replay's pointer glides from each to the next. */
export class PointerPath {
  readonly place: Point;
  ticksSincePress = Infinity;
  readonly #stops: readonly (Point & { tick: number })[];
  #last = 0;

  constructor({ moves }: Recording, field: Size) {
    this.place = centreOf(field);
    this.#stops = [
      { ...this.place, tick: -Infinity },
      ...moves.flatMap((move) =>
        move.type === 'press' ? [{ ...placeOf(move.press, field), tick: move.tick }] : [],
      ),
    ];
  }

  moveTo(tick: number): void {
    const stops = this.#stops;
    while ((stops[this.#last]?.tick ?? 0) > tick) this.#last--;
    while ((stops[this.#last + 1]?.tick ?? Infinity) <= tick) this.#last++;
    const from = stops[this.#last];
    if (!from) return;
    const to = stops[this.#last + 1] ?? from;
    const glide = Math.min(GLIDE_TICKS, to.tick - from.tick);
    const share = to === from ? 0 : Math.max(0, 1 - (to.tick - tick) / glide);
    const eased = share * share * (3 - 2 * share);
    this.place.x = from.x + (to.x - from.x) * eased;
    this.place.y = from.y + (to.y - from.y) * eased;
    this.ticksSincePress = tick - from.tick;
  }
}
