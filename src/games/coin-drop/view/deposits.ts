import type { Point } from '../../../core/geometry';
import { Random } from '../../../core/random';
import type { Painter, Sprite } from '../../../core/view';
import { fading, posed, turning } from '../../../graphics/sprites';
import star from '../../shared/art/star.svg';
import gem from '../art/gem.svg';
import ingot from '../art/ingot.svg';
import penny from '../art/penny.svg';

/** None looks like a coin that falls, so that nobody tries to grab one. */
export const TREASURE = {
  penny: posed(penny, 46, 8, 1, (context, share) =>
    context.scale(Math.max(0.45, Math.abs(Math.cos(share * Math.PI))), 1),
  ),
  ingot: turning(ingot, 78, 12),
  gem: turning(gem, 74, 12),
} as const;
export const SPARKLE = fading(star, 46, 1, 0.3);

export const MOST_IN_FLIGHT = 40;
const SECONDS = 0.5;
const SECONDS_APART = 0.06;
/** How far behind a piece its sparkle trails, as a share of the flight. */
const TRAIL = 0.04;

interface Piece {
  sprite: Sprite;
  from: Point;
  /** It is flung towards this before the pig draws it in. */
  flung: Point;
  seconds: number;
  /** From 0 to 1 over its flight. */
  age: number;
}

/** A heavy win has gold bars among its coins, and a heavier one diamonds. */
function treasureFor(index: number, weight: number): Sprite {
  if (weight >= 0.6 && index % 3 === 2) return TREASURE.gem;
  return weight >= 0.3 && index % 3 === 1 ? TREASURE.ingot : TREASURE.penny;
}

/** A Bézier curve that bursts out, hangs for a moment and dives into the slot from above. */
function placeOf({ from, flung }: Piece, slot: Point, age: number): Point {
  const share = age + 0.11 * Math.sin(age * 2 * Math.PI);
  const left = 1 - share;
  const along = (start: number, out: number, over: number, end: number): number =>
    left ** 3 * start + 3 * left * share * (left * out + share * over) + share ** 3 * end;
  return {
    x: along(from.x, flung.x, (flung.x + 2 * slot.x) / 3, slot.x),
    y: along(from.y, flung.y, slot.y - 190, slot.y),
  };
}

/** Money on its way from a grab to the pig. */
export class Deposits {
  readonly #random = new Random(0, 'deposits');
  #pieces: Piece[] = [];

  send(from: Point, weight: number): void {
    // As the air fills, each win sends less, so that the last of a downpour still sends some.
    const room = MOST_IN_FLIGHT - this.#pieces.length;
    const count = Math.min(1 + Math.round(10 * weight), Math.ceil(room / 3));
    const turn = this.#random.between(0, 1);
    const reach = 80 + 560 * weight;
    for (let index = 0; index < count; index++) {
      const angle = (turn + index / count) * 2 * Math.PI;
      this.#pieces.push({
        sprite: treasureFor(count === 1 ? this.#random.below(3) : index, weight),
        from,
        flung: { x: from.x + reach * Math.cos(angle), y: from.y + reach * Math.sin(angle) },
        seconds: SECONDS + 0.2 * weight + index * SECONDS_APART,
        age: 0,
      });
    }
  }

  /** Moves and draws them, and returns how many arrived. With reduced motion they arrive unseen. */
  draw(slot: Point, painter: Painter, elapsed: number): number {
    const before = this.#pieces.length;
    for (const piece of this.#pieces) piece.age += elapsed / piece.seconds;
    this.#pieces = this.#pieces.filter(({ age }) => age < 1);
    for (const piece of painter.reducesMotion ? [] : this.#pieces) {
      const { sprite, age } = piece;
      const trail = placeOf(piece, slot, Math.max(0, age - TRAIL));
      const { x, y } = placeOf(piece, slot, age);
      if (!painter.isShedding) painter.draw(SPARKLE, 2, trail.x, trail.y);
      painter.draw(sprite, Math.floor(age * 16), x, y);
    }
    return before - this.#pieces.length;
  }
}
