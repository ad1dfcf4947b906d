import { Random } from '../../../src/core/random';
import { TICKS_PER_SECOND } from '../../../src/core/time';
import { FIELD, KINDS } from '../../../src/games/coin-drop/rules/tuning';
import { STAGE } from '../../../src/games/coin-drop/view/sets';
import { COINS, DOLLAR } from '../../../src/games/coin-drop/view/sprites';
import { drawCoins } from '../../../src/games/coin-drop/view/view';
import { CanvasPainter } from '../../../src/graphics/canvasPainter';
import { fitField } from '../../../src/graphics/fit';
import { Particles } from '../../../src/graphics/particles';
import { loadPictures } from '../../../src/graphics/pictures';

const COIN_COUNT = 60;
const SPRITES = [...Object.values(COINS), DOLLAR];
const SHOWER = { count: 1, speed: 300, lift: 220, gravity: 1100, seconds: 0.65 };

/** Coin Drop's stage, coins and dollars in the product's own drawing code. It is seeded. */
export class Scene {
  #painter;
  #random;
  #coins;
  #dollars;
  #wanted = 0;

  static async on(context) {
    await loadPictures([STAGE, ...SPRITES].map(({ url }) => url));
    const area = { x: 0, y: 0, width: innerWidth, height: innerHeight };
    const layout = { window: area, field: fitField(FIELD, area), mascot: null, devicePixelRatio };
    const look = { isCalm: false, reducesMotion: false };
    return new Scene(new CanvasPainter(context, FIELD, layout, look, SPRITES));
  }

  constructor(painter) {
    this.#painter = painter;
  }

  #somewhere() {
    return { x: this.#random.between(0, FIELD.width), y: this.#random.between(0, FIELD.height) };
  }

  /** The baked scenery and every baked frame, for an engine to make its textures from. */
  pictures() {
    let backdrop;
    this.#painter.context.drawImage = (bitmap) => (backdrop = bitmap);
    this.#painter.drawScenery(STAGE);
    return { backdrop, frames: SPRITES.flatMap((sprite) => this.#painter.baked(sprite).bitmaps) };
  }

  /** Starts afresh, and keeps this many particles in the air at every stage of their lives. */
  fill(count) {
    const kinds = Object.keys(KINDS);
    this.#random = new Random(1, 'scene');
    this.#coins = Array.from({ length: COIN_COUNT }, (_, id) => ({
      ...this.#somewhere(),
      id,
      kind: kinds[id % kinds.length],
      role: 'reward',
      vy: this.#random.between(9, 12),
      age: id,
    }));
    this.#wanted = count;
    this.#dollars = new Particles(DOLLAR, count);
    while (this.#dollars.alive < count) {
      const seconds = SHOWER.seconds * this.#random.between(0.1, 1);
      this.#dollars.burst(this.#somewhere(), { ...SHOWER, seconds });
    }
  }

  draw() {
    this.#painter.drawScenery(STAGE);
    this.drawThings();
  }

  drawThings() {
    for (const coin of this.#coins) {
      coin.age++;
      coin.y = (coin.y + coin.vy) % FIELD.height;
    }
    while (this.#dollars.alive < this.#wanted) this.#dollars.burst(this.#somewhere(), SHOWER);
    drawCoins(this.#coins, 'reward', 0.5, this.#painter);
    this.#dollars.draw(this.#painter, 1 / TICKS_PER_SECOND);
  }
}
