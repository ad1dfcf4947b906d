import { cascadingPitch } from '../../../audio/effects';
import { pointBetween, type Point } from '../../../core/geometry';
import { points, type Words } from '../../../core/message';
import type { Speaker } from '../../../core/sound';
import type { Lettering, Painter } from '../../../core/view';
import { overshoot } from '../../../graphics/easing';
import { RAYS } from '../../shared/view/celebration';
import { FIELD } from '../rules/tuning';
import { SOUNDS } from './sounds';

/** White, to be read through a rain of gold. */
export const TOTAL: Lettering = { size: 190, colour: '#fff' };
/** Between a fever's title and the result of a wave. */
const PLACE: Point = { x: FIELD.width / 2, y: 325 };

/** Wins that follow each other faster than a hand can grab are counted together. */
const CHAIN_SECONDS = 0.22;
/** This many in a chain are a haul, and so is one win of this weight. */
const LEAST = { wins: 3, weight: 0.7 };
/** So many wins in a chain weigh as much as anything can. */
const MOST_WINS = 30;
/** The total is lettered again, and a note is played, no more often than this. */
const COUNT_SECONDS = 0.07;
const ENTRANCE_SECONDS = 0.25;
const EXIT_SECONDS = 0.25;

interface Chain {
  amount: number;
  wins: number;
  weight: number;
  /** How many steps its notes have climbed. */
  notes: number;
  secondsIdle: number;
}

interface Banner {
  chain: Chain;
  text: string;
  age: number;
  hasRung: boolean;
}

/** A big win, or a chain of quick ones: one total that counts up, holds, and goes to the pig. */
export class Haul {
  readonly #words: Words;
  #speaker: Speaker | undefined;
  #chain: Chain | undefined;
  #banner: Banner | undefined;
  #secondsSinceCount = Infinity;

  constructor(words: Words) {
    this.#words = words;
  }

  /** Returns the weight of the haul that the win is part of, or 0 if it stands alone. */
  add(amount: number, weight: number, speaker: Speaker): number {
    if (!this.#chain || this.#chain.secondsIdle > CHAIN_SECONDS)
      this.#chain = { amount: 0, wins: 0, weight: 0, notes: 0, secondsIdle: 0 };
    const chain = this.#chain;
    chain.amount += amount;
    chain.wins++;
    chain.weight = Math.min(1, Math.max(chain.weight, weight, Math.sqrt(chain.wins / MOST_WINS)));
    chain.secondsIdle = 0;
    this.#speaker = speaker;
    if (chain.wins < LEAST.wins && chain.weight < LEAST.weight) return 0;
    if (this.#banner?.chain !== chain) this.#banner = { chain, text: '', age: 0, hasRung: false };
    return chain.weight;
  }

  /** Money that has been lost is not cheered. */
  drop(): void {
    this.#chain = this.#banner = undefined;
  }

  draw(painter: Painter, elapsed: number): void {
    const banner = this.#banner;
    if (this.#chain) this.#chain.secondsIdle += elapsed;
    if (!banner) return;
    if (banner.chain !== this.#chain) banner.chain.secondsIdle += elapsed;
    banner.age += elapsed;
    this.#count(banner, elapsed);

    const { weight, secondsIdle } = banner.chain;
    const exit = Math.max(0, (secondsIdle - 0.55 - 0.55 * weight) / EXIT_SECONDS) ** 2;
    const size = 0.45 + 0.55 * weight;
    if (exit >= 1) {
      this.#banner = undefined;
    } else if (painter.reducesMotion) {
      painter.write(banner.text, TOTAL, PLACE.x, PLACE.y, size);
    } else {
      const zoom = size * overshoot(banner.age / ENTRANCE_SECONDS) * (1 - exit);
      const beat = 1 + 0.08 * Math.max(0, 1 - this.#secondsSinceCount / COUNT_SECONDS);
      const { x, y } = pointBetween(PLACE, painter.mascot ?? PLACE, exit);
      if (painter.showsDecoration) painter.pose(RAYS, x, y, banner.age * 0.7, 1.9 * zoom);
      painter.write(banner.text, TOTAL, x, y, zoom * beat);
    }
  }

  #count(banner: Banner, elapsed: number): void {
    const { chain } = banner;
    if ((this.#secondsSinceCount += elapsed) < COUNT_SECONDS && banner.text) return;
    if (banner.hasRung) return;
    const text = this.#words('gain', { points: points(chain.amount) });
    if (text !== banner.text) {
      banner.text = text;
      this.#secondsSinceCount = 0;
      this.#speaker?.play(SOUNDS.gathered, cascadingPitch(chain.notes++));
    } else if (chain.secondsIdle > CHAIN_SECONDS) {
      banner.hasRung = true;
      this.#speaker?.play(SOUNDS.haul, 1.25 - 0.25 * chain.weight);
    }
  }
}
