import { distance, pointBetween, type Point } from '../../../core/geometry';
import type { Painter, Sprite } from '../../../core/view';
import { frameAt, posed } from '../../../graphics/sprites';

const SPACING = 48;
const SECONDS = 1.25;
const MOST_MARKS = 12;
/** To each side of the path in turn, as a share of the spacing. */
const SWAY = 0.16;

/** Marks left on the ground. They soon shrink and fade, so none can be taken for a thing. */
export class Trail {
  readonly #sprite: Sprite;
  #marks: (Point & { age: number })[] = [];
  #last: Point | undefined;
  #side = 1;

  constructor(picture: string) {
    this.#sprite = posed(picture, 56, 12, 1.1, (context, share) => {
      context.globalAlpha = Math.min(1, 2.5 * (1 - share));
      context.rotate(0.5 * (share - 0.4));
      context.scale(1 - 0.45 * share, 1 - 0.45 * share);
    });
  }

  draw(place: Point | undefined, elapsed: number, painter: Painter): void {
    this.#last = place && this.#layTowards(place);
    for (const mark of this.#marks) mark.age += elapsed / SECONDS;
    this.#marks = this.#marks.filter(({ age }) => age < 1).slice(-MOST_MARKS);
    for (const { x, y, age } of this.#marks)
      painter.draw(this.#sprite, painter.reducesMotion ? 4 : frameAt(this.#sprite, age), x, y);
  }

  /** Returns the place of the newest mark. */
  #layTowards(place: Point): Point {
    let last = this.#last ?? { x: place.x, y: place.y };
    for (let gap = distance(last, place); gap >= SPACING; gap -= SPACING) {
      const next = pointBetween(last, place, SPACING / gap);
      this.#side = -this.#side;
      this.#marks.push({
        x: next.x + this.#side * SWAY * (next.y - last.y),
        y: next.y - this.#side * SWAY * (next.x - last.x),
        // Those at the far end of a leap are old already.
        age: (gap / SPACING - 1) / 14,
      });
      last = next;
    }
    return last;
  }
}
