import type { Point } from '../../../../core/geometry';
import type { Painter, Sprite } from '../../../../core/view';
import { Particles } from '../../../../graphics/particles';
import { bouncing, frameAt, still, turning } from '../../../../graphics/sprites';
import coin from '../../art/coin.svg';
import gem from '../../art/night/gem.svg';
import sack from '../../art/night/sack.svg';

const SACK = bouncing(sack, 'mascot');
const FLYING_COIN = still(coin, 34);
const FLYING_GEM = turning(gem, 74, 12);
export const SACK_SPRITES: readonly Sprite[] = [SACK, FLYING_COIN, FLYING_GEM];

const FLIGHT = { seconds: 0.55, gravity: 2600, secondsApart: 0.04 };
const BOUNCE_SECONDS = 0.3;
const MOST_FLYING = 24;

/** It stands over the score. Loot flies to it, and is felt to land. */
export class Sack {
  readonly #flights = {
    coin: new Particles(FLYING_COIN, MOST_FLYING),
    gem: new Particles(FLYING_GEM, 3),
  };
  #waiting: { kind: 'coin' | 'gem'; from: Point }[] = [];
  #secondsToNext = 0;
  #secondsSinceLanding = Infinity;

  send(kind: 'coin' | 'gem', from: Point, count: number): void {
    const more = Array.from({ length: count }, () => ({ kind, from }));
    this.#waiting = [...this.#waiting, ...more].slice(-MOST_FLYING);
  }

  draw(painter: Painter): void {
    const { mascot } = painter;
    const share = this.#secondsSinceLanding / BOUNCE_SECONDS;
    if (mascot) painter.draw(SACK, share < 1 ? frameAt(SACK, share) : 0, mascot.x, mascot.y);
  }

  /** Draw these before the cats, so that they hide none. */
  drawFlights(painter: Painter, elapsed: number): void {
    const { mascot } = painter;
    if (!mascot || painter.reducesMotion) return;
    this.#secondsSinceLanding += elapsed;
    this.#secondsToNext -= elapsed;
    const next = this.#secondsToNext <= 0 && this.#waiting.shift();
    if (next) {
      const mouth = { x: mascot.x, y: mascot.y - mascot.size / 4 };
      this.#flights[next.kind].toss(next.from, mouth, FLIGHT.seconds, FLIGHT.gravity);
      this.#secondsToNext = FLIGHT.secondsApart;
    }
    for (const flight of Object.values(this.#flights)) {
      const before = flight.alive;
      flight.draw(painter, elapsed);
      if (flight.alive < before && this.#secondsSinceLanding > BOUNCE_SECONDS / 2)
        this.#secondsSinceLanding = 0;
    }
  }
}
