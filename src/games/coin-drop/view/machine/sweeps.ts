import { cascadingPitch, panOf } from '../../../../audio/effects';
import type { Point } from '../../../../core/geometry';
import type { Speaker } from '../../../../core/sound';
import type { Painter, Sprite } from '../../../../core/view';
import { easeOut } from '../../../../graphics/easing';
import { Particles, type Burst } from '../../../../graphics/particles';
import { fading, glow, still } from '../../../../graphics/sprites';
import spark from '../../../shared/cast/spark.svg';
import blast from '../../art/machine/blast.svg';
import bolt from '../../art/machine/bolt.svg';
import type { Sweep } from '../../rules/jackpot/machine/state';
import { FIELD } from '../../rules/tuning';
import { CHANGE } from './change';
import { SOUNDS } from './sounds';

const BLAST = glow(blast, 400);
const BOLT = still(bolt, 160);
const GLINT = fading(spark, 54);
export const SWEEP_SPRITES: readonly Sprite[] = [BLAST, BOLT, GLINT];

const TWINKLE: Burst = { count: 1, speed: 0, seconds: 0.3 };
const FLIGHT_SECONDS = 0.2;
const STRIKE_SECONDS = 0.3;
const MOST_STRIKES = 2;
/** Closer notes would be a buzz. */
const SECONDS_BETWEEN_NOTES = 0.05;

/** The machine at work: change that is drawn in, lightning, and bursts. */
export class Sweeps {
  readonly #flights = new Particles(CHANGE, 120);
  readonly #glints = new Particles(GLINT, 24);
  #strikes: { sweep: Sweep; age: number }[] = [];
  #secondsSinceNote = Infinity;

  show(sweep: Sweep, pieces: readonly Point[], speaker: Speaker): void {
    const { at, hops, isLane, takesCoins } = sweep;
    const pan = panOf(at, FIELD);
    for (const piece of pieces) {
      this.#flights.toss(piece, at, FLIGHT_SECONDS, 0);
      if (hops > 0 || takesCoins) this.#glints.burst(piece, TWINKLE);
    }
    if (takesCoins) {
      this.#strikes = [{ sweep, age: 0 }, ...this.#strikes].slice(0, MOST_STRIKES);
      speaker.play(isLane ? SOUNDS.lightning : SOUNDS.burst, 1, pan);
    } else if (this.#secondsSinceNote >= SECONDS_BETWEEN_NOTES) {
      this.#secondsSinceNote = 0;
      speaker.play(hops > 0 ? SOUNDS.tipped : SOUNDS.drawn, cascadingPitch(hops), pan);
    }
  }

  /** What is still in the air as a wave ends. */
  sweepUp(pieces: readonly Point[], to: Point): void {
    for (const [index, piece] of pieces.entries())
      this.#flights.toss(piece, to, 0.3 + (index % 8) / 20, 0);
  }

  drawStrikes(painter: Painter, elapsed: number): void {
    for (const strike of this.#strikes) strike.age += elapsed / STRIKE_SECONDS;
    this.#strikes = this.#strikes.filter(({ age }) => age < 1);
    for (const { sweep, age } of this.#strikes) {
      const { at, reach, isLane } = sweep;
      const size = ((painter.reducesMotion ? 1 : easeOut(0.2 + 2 * age)) * reach) / 200;
      if (isLane) painter.pose(BOLT, at.x, FIELD.height / 2, 0, 1, 1, 1 - age);
      else painter.pose(BLAST, at.x, at.y, 0, size, size, 1 - age);
    }
  }

  drawFlights(painter: Painter, elapsed: number): void {
    this.#secondsSinceNote += elapsed;
    this.#flights.draw(painter, elapsed);
    this.#glints.draw(painter, elapsed);
  }
}
