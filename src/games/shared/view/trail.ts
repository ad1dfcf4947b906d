import { distance, pointBetween, type Point } from '../../../core/geometry';
import type { Painter, Sprite } from '../../../core/view';
import { frameAt, posed } from '../../../graphics/sprites';

const SPACING = 44;
const SECONDS = 0.7;
const MOST_MARKS = 12;
/** From the middle of whoever leaves it, to each side in turn. */
const SWAY = 7;

/** Marks left on the ground. They shrink and fade at once, so none can be taken for a thing. */
export class Trail {
  readonly #sprite: Sprite;
  #marks: (Point & { age: number })[] = [];
  #last: Point | undefined;
  #side = 1;

  constructor(picture: string) {
    this.#sprite = posed(picture, 50, 12, 1.1, (context, share) => {
      context.globalAlpha = Math.min(1, 2.5 * (1 - share));
      context.rotate(0.5 * (share - 0.4));
      context.scale(1 - 0.55 * share, 1 - 0.55 * share);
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
      last = pointBetween(last, place, SPACING / gap);
      this.#side = -this.#side;
      const sway = SWAY * this.#side;
      // Those at the far end of a leap are old already.
      this.#marks.push({ x: last.x + sway, y: last.y + sway, age: (gap / SPACING - 1) / 14 });
    }
    return last;
  }
}
