import { panOf } from '../../../audio/effects';
import type { Point } from '../../../core/geometry';
import { clamp } from '../../../core/math';
import { points, type Words } from '../../../core/message';
import type { Speaker } from '../../../core/sound';
import type { Lettering, Moment, Painter, Sprite } from '../../../core/view';
import { easeOut } from '../../../graphics/easing';
import { Particles, type Burst } from '../../../graphics/particles';
import { BIG_GAIN, GAIN, Popups } from '../../../graphics/popups';
import { CONFETTI, fireConfetti, RAYS } from '../../shared/view/celebration';
import { FIELD } from '../rules/tuning';
import { Audience, FANS } from './audience';
import { Haul } from './haul';
import { drawMarquee, FeverLights } from './lights';
import { PIGGY_SPRITES, PiggyBank } from './piggyBank';
import { SOUNDS } from './sounds';
import { BULB, DOLLAR, GLINT, SHADES } from './sprites';
import { WIPE_OUT_SPRITES, WipeOut } from './wipeOut';

export const STUDIO_SPRITES: readonly Sprite[] = [
  ...PIGGY_SPRITES,
  ...WIPE_OUT_SPRITES,
  BULB,
  DOLLAR,
  GLINT,
  RAYS,
  FANS,
  CONFETTI,
  SHADES,
];

export interface Win {
  at: Point;
  amount: number;
  /** From 0 for the least grab to 1 for a huge haul. A Roman coin in Classic is about 0.4. */
  weight: number;
}

/** The weight of an amount, where `least` is a plain coin's. Fifty times that is a huge haul. */
export function weightOf(amount: number, least: number): number {
  return clamp(Math.log(amount / least) / Math.log(50), 0, 1);
}

/** From this weight, a win has rays behind it, and is cheered. */
const HEAVY = 0.38;
const HEAVY_GAIN: Lettering = { size: 96, colour: '#ffe14d' };
const FLARE_SECONDS = 0.55;
const MOST_FLARES = 3;
const SHOWER: Burst = { count: 8, speed: 320, lift: 160, gravity: 1100, seconds: 0.6 };
const SPRINKLE: Burst = { ...SHOWER, count: 2, seconds: 0.45 };
const FOUNTAIN: Burst = {
  count: 36,
  speed: 330,
  lift: 1250,
  gravity: 1400,
  seconds: 1.6,
  over: 0.7,
};
const TWINKLE: Burst = { count: 1, speed: 0, seconds: 0.2 };
/** A popup starts above its shower, and above the finger. */
const POPUP_LIFT = 50;
const CONFETTI_RAIN: Burst = { count: 1, speed: 120, lift: -260, gravity: 260, seconds: 1.9 };
const SECONDS_BETWEEN_CONFETTI = 0.08;

/** How the lights, the audience and the pig answer what happens, in any mode. */
export class Studio {
  /** What the pig wears, outside a fever. */
  costume: Sprite | undefined;
  readonly popups = new Popups();
  readonly piggyBank = new PiggyBank();
  readonly #words: Words;
  readonly #haul: Haul;
  readonly #wipeOut = new WipeOut();
  readonly #audience = new Audience();
  readonly #feverLights = new FeverLights();
  readonly #confetti = new Particles(CONFETTI, 48);
  readonly #showers = new Particles(DOLLAR, 110);
  readonly #glints = new Particles(GLINT, 10);
  #flares: { at: Point; size: number; age: number }[] = [];
  #secondsToConfetti = 0;

  constructor(words: Words) {
    this.#words = words;
    this.#haul = new Haul(words);
  }

  /**
   * Call it for every coin, however many: quick wins are counted up as one haul, with its own
   * climbing notes. The sound of the grab itself is the caller's.
   */
  win({ at, amount, weight }: Win, speaker: Speaker): void {
    const haul = this.#haul.add(amount, weight, speaker);
    this.piggyBank.deposit(at, Math.max(weight, haul), speaker);
    if (weight >= HEAVY) this.#flare(at, 0.6 + weight);
    if (Math.max(weight, haul) >= HEAVY) this.#audience.react('cheer', at.x, speaker);
    if (haul > 0) {
      this.#showers.burst(at, SPRINKLE);
      return;
    }
    const lettering = weight >= HEAVY ? HEAVY_GAIN : weight >= HEAVY / 2 ? BIG_GAIN : GAIN;
    this.#showGrab(at, this.#words('gain', { points: points(amount) }), lettering);
  }

  /** A grab that brings something other than money. */
  treat(at: Point, text: string): void {
    this.#flare(at, 0.9);
    this.#showGrab(at, text, BIG_GAIN);
  }

  #showGrab(at: Point, text: string, lettering: Lettering): void {
    this.#showers.burst(at, SHOWER);
    this.popups.add(text, lettering, { x: at.x, y: at.y - POPUP_LIFT });
  }

  #flare(at: Point, size: number): void {
    if (this.#flares.length < MOST_FLARES) this.#flares.push({ at, size, age: 0 });
  }

  /** All that a win is not: the stage dims, and money leaves the pig. */
  lose(at: Point, lost: number, speaker: Speaker, painter: Painter): void {
    this.#haul.drop();
    this.popups.clear();
    this.#wipeOut.begin(
      at,
      this.#words(lost > 0 ? 'loss' : 'popup.ouch', { points: points(lost) }),
    );
    this.piggyBank.spill(lost, painter);
    this.#audience.react('gasp', at.x, speaker);
    speaker.play(SOUNDS.canadian);
  }

  miss(at: Point, speaker: Speaker): void {
    this.#glints.burst(at, TWINKLE);
    speaker.play(SOUNDS.whiff, 1, panOf(at, FIELD));
  }

  celebrate(speaker: Speaker): void {
    this.#audience.react('ovation', FIELD.width / 2, speaker);
    this.piggyBank.feel('happy', 3);
    for (const share of [0.2, 0.8]) this.spout(FIELD.width * share);
    fireConfetti(this.#confetti, FIELD);
  }

  spout(x: number): void {
    this.#showers.burst({ x, y: FIELD.height }, FOUNTAIN);
  }

  /** All that is large is drawn here, so that it hides no coin. Its figures lie over `drawProps`. */
  drawBehindCoins(moment: Moment, painter: Painter, isFever = false, drawProps?: () => void): void {
    const { elapsed, seconds } = moment;
    this.#feverLights.draw(isFever, moment, painter);
    if (painter.showsDecoration) drawMarquee(painter, seconds, isFever ? 1 : 3);
    this.#wipeOut.drawGloom(painter, elapsed);
    if (isFever && !painter.reducesMotion) this.#rainConfetti(moment);
    if (painter.showsDecoration) this.#confetti.draw(painter, elapsed);
    else this.#confetti.clear();
    this.#audience.draw(moment, painter, isFever);
    this.#drawFlares(painter, elapsed);
    drawProps?.();
    this.#wipeOut.draw(painter, elapsed);
    this.piggyBank.draw(painter, elapsed, isFever ? SHADES : this.costume);
    this.#haul.draw(painter, elapsed);
  }

  #rainConfetti({ elapsed, seconds }: Moment): void {
    if ((this.#secondsToConfetti -= elapsed) > 0) return;
    this.#secondsToConfetti = SECONDS_BETWEEN_CONFETTI;
    this.#confetti.burst({ x: ((seconds * 4.7) % 1) * FIELD.width, y: -40 }, CONFETTI_RAIN);
  }

  #drawFlares(painter: Painter, elapsed: number): void {
    for (const flare of this.#flares) flare.age += elapsed / FLARE_SECONDS;
    this.#flares = this.#flares.filter(({ age }) => age < 1);
    if (!painter.showsDecoration) return;
    for (const { at, size, age } of this.#flares) {
      const growth = painter.reducesMotion ? 1 : easeOut(0.15 + age * 1.5);
      painter.pose(RAYS, at.x, at.y, growth / 2, size * growth, size * growth, 2 * (1 - age));
    }
  }

  drawOverCoins({ elapsed }: Moment, painter: Painter): void {
    this.#glints.draw(painter, elapsed);
    this.#showers.draw(painter, elapsed);
    this.popups.draw(painter, elapsed);
  }
}
