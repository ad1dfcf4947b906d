import { CROWD } from '../../../audio/crowd';
import { panOf } from '../../../audio/effects';
import type { Point } from '../../../core/geometry';
import { clamp } from '../../../core/math';
import { points, type Words } from '../../../core/message';
import type { Speaker } from '../../../core/sound';
import type { Lettering, Moment, Painter, Sprite } from '../../../core/view';
import { easeOut } from '../../../graphics/easing';
import { Particles, type Burst } from '../../../graphics/particles';
import { BIG_GAIN, GAIN, Popups } from '../../../graphics/popups';
import { FIELD } from '../rules/tuning';
import { Haul } from './haul';
import { PIGGY_SPRITES, PiggyBank } from './piggyBank';
import { SOUNDS } from './sounds';
import { BULB, DOLLAR, GLINT, RAYS } from './sprites';
import { WIPE_OUT_SPRITES, WipeOut } from './wipeOut';

export const STUDIO_SPRITES: readonly Sprite[] = [
  ...PIGGY_SPRITES,
  ...WIPE_OUT_SPRITES,
  BULB,
  DOLLAR,
  GLINT,
  RAYS,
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

/** From this weight, a win has rays behind it. */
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
const BULB_SPACING = 50;
const BULB_INSET = 32;

/** Every third bulb of the frame painted on the stage is lit, and the light chases round. */
function drawMarquee(painter: Painter, seconds: number): void {
  const chase = painter.reducesMotion ? 0 : Math.floor(seconds * 5) % 3;
  const { width, height } = FIELD;
  for (let along = (chase + 0.5) * BULB_SPACING; along < height; along += 3 * BULB_SPACING) {
    painter.draw(BULB, 0, -BULB_INSET, height - along);
    painter.draw(BULB, 0, width + BULB_INSET, along);
    if (along > width) continue;
    painter.draw(BULB, 0, along, -BULB_INSET);
    painter.draw(BULB, 0, width - along, height + BULB_INSET);
  }
}

/** How the lights, the showers and the pig answer what happens, in any mode. */
export class Studio {
  readonly popups = new Popups();
  readonly piggyBank = new PiggyBank();
  readonly #words: Words;
  readonly #haul: Haul;
  readonly #wipeOut = new WipeOut();
  readonly #showers = new Particles(DOLLAR, 110);
  readonly #glints = new Particles(GLINT, 10);
  #flares: { at: Point; size: number; age: number }[] = [];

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
    this.piggyBank.deposit(at, weight, speaker);
    if (weight >= HEAVY) this.#flare(at, 0.6 + weight);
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

  /** All that a win is not: the bulbs go out, the stage dims, and money leaves the pig. */
  lose(at: Point, lost: number, speaker: Speaker, painter: Painter): void {
    this.#haul.drop();
    this.#wipeOut.begin(
      at,
      this.#words(lost > 0 ? 'loss' : 'popup.ouch', { points: points(lost) }),
    );
    this.piggyBank.spill(lost, painter);
    speaker.play(SOUNDS.canadian);
  }

  miss(at: Point, speaker: Speaker): void {
    this.#glints.burst(at, TWINKLE);
    speaker.play(SOUNDS.whiff, 1, panOf(at, FIELD));
  }

  celebrate(speaker: Speaker): void {
    speaker.play(CROWD.ovation);
    this.piggyBank.feel('happy', 3);
    for (const share of [0.2, 0.8]) this.spout(FIELD.width * share);
  }

  spout(x: number): void {
    this.#showers.burst({ x, y: FIELD.height }, FOUNTAIN);
  }

  /** All that is large is drawn here, so that it hides nothing that falls. */
  drawBehindCoins({ elapsed, seconds }: Moment, painter: Painter): void {
    if (!this.#wipeOut.isShowing && !painter.isCalm) drawMarquee(painter, seconds);
    this.#wipeOut.draw(painter, elapsed);
    this.#drawFlares(painter, elapsed);
    this.piggyBank.drawDeposits(painter, elapsed);
    this.#haul.draw(painter, elapsed);
  }

  #drawFlares(painter: Painter, elapsed: number): void {
    for (const flare of this.#flares) flare.age += elapsed / FLARE_SECONDS;
    this.#flares = this.#flares.filter(({ age }) => age < 1);
    if (painter.isCalm) return;
    for (const { at, size, age } of this.#flares) {
      const growth = painter.reducesMotion ? 1 : easeOut(0.15 + age * 1.5);
      painter.pose(RAYS, at.x, at.y, growth / 2, size * growth, size * growth, 2 * (1 - age));
    }
  }

  drawOverCoins({ elapsed }: Moment, painter: Painter): void {
    this.#glints.draw(painter, elapsed);
    this.#showers.draw(painter, elapsed);
    this.popups.draw(painter, elapsed);
    this.piggyBank.draw(painter, elapsed);
  }
}
