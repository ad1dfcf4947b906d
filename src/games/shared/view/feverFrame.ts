import type { Point, Size } from '../../../core/geometry';
import { itemAt } from '../../../core/lists';
import type { Lettering, Moment, Painter, Sprite } from '../../../core/view';
import { easeOut, overshoot } from '../../../graphics/easing';
import { Particles, type Burst } from '../../../graphics/particles';
import { fading, still } from '../../../graphics/sprites';
import bulb from '../art/fever-bulb.svg';
import star from '../art/star.svg';
import { RAYS } from './celebration';
import { tinted } from './tints';

/** Bright colours of about one lightness, so that their march is no flicker. */
export const BULBS = ['#ff4fa8', '#ffb81f', '#3fe07c', '#38c8ff'].map((colour) =>
  tinted(still(bulb, 76), `${colour}98`),
);
const SPARK = fading(star, 54, 1.5, 0.3);
export const FEVER_SPRITES: readonly Sprite[] = [...BULBS, SPARK, RAYS];

const TITLE: Lettering = { size: 170, colour: '#ff7ac8' };
const SPARKS: Burst = { count: 2, speed: 220, seconds: 0.5 };
const SECONDS_BETWEEN_SPARKS = 0.06;
const SPACING = 50;
const RAIL = 22;
/** In seconds from the start: the bulbs have all come on, and the title leaves for the top. */
const LIT = 0.35;
const TITLE_LEAVES = 0.8;

/** So far round the right side of the field, from the middle of its top edge to that of its foot. */
function placeAlong(along: number, { width, height }: Size): Point {
  const down = along - width / 2;
  if (down < 0) return { x: width / 2 + along, y: RAIL / 2 };
  if (down < height) return { x: width - RAIL / 2, y: down };
  return { x: width - (down - height), y: height - RAIL / 2 };
}

/** Coloured bulbs race round the field, then burn away like two fuses as the fever runs out. */
export class FeverFrame {
  readonly #sparks = new Particles(SPARK, 40);
  #age = 0;
  #secondsToSpark = 0;

  begin(): void {
    this.#age = 0;
  }

  /** `left` is the share of the fever that is still to come. */
  draw(title: string, left: number, { elapsed }: Moment, painter: Painter): void {
    this.#age += elapsed;
    if (left > 0) {
      this.#drawBulbs(left, elapsed, painter);
      this.#drawTitle(title, painter);
    }
    this.#sparks.draw(painter, elapsed);
  }

  #drawBulbs(left: number, elapsed: number, painter: Painter): void {
    const { field, reducesMotion } = painter;
    const { width, height } = field;
    const lit = (width + height) * Math.min(left, reducesMotion ? 1 : this.#age / LIT);
    const march = reducesMotion ? 0 : Math.floor(this.#age * 6);
    for (const y of [0, height - RAIL]) painter.fill('#8a1060', 0, y, width, RAIL);
    for (const x of [0, width - RAIL]) painter.fill('#8a1060', x, 0, RAIL, height);
    for (let index = 0; (index + 0.5) * SPACING < lit; index++) {
      const { x, y } = placeAlong((index + 0.5) * SPACING, field);
      const sprite = itemAt(BULBS, (index + march) % BULBS.length);
      painter.draw(sprite, 0, x, y);
      painter.draw(sprite, 0, width - x, y);
    }
    if (reducesMotion || !painter.showsDecoration || (this.#secondsToSpark -= elapsed) > 0) return;
    this.#secondsToSpark = SECONDS_BETWEEN_SPARKS;
    const { x, y } = placeAlong(lit, field);
    for (const side of [x, width - x]) this.#sparks.burst({ x: side, y }, SPARKS);
  }

  #drawTitle(title: string, painter: Painter): void {
    const { field, reducesMotion, showsDecoration } = painter;
    const gone = reducesMotion ? 1 : easeOut((this.#age - TITLE_LEAVES) / 0.35);
    const zoom = reducesMotion ? 1 : overshoot(this.#age / 0.3);
    const [x, y] = [field.width / 2, 150 - 72 * gone];
    if (gone < 1 && showsDecoration)
      painter.pose(RAYS, x, y, this.#age, 1.7 * zoom, 1.7 * zoom, 1 - gone);
    painter.write(title, TITLE, x, y, zoom * (1 - 0.58 * gone));
  }
}
