import { panOf } from '../../../audio/effects';
import type { Point } from '../../../core/geometry';
import { points, type Words } from '../../../core/message';
import type { Speaker } from '../../../core/sound';
import type { Lettering, Moment, Painter, Sprite } from '../../../core/view';
import { Particles, type Burst } from '../../../graphics/particles';
import { Popups } from '../../../graphics/popups';
import { FIELD } from '../rules/tuning';
import { PIGGY_SPRITES, PiggyBank } from './piggyBank';
import { SOUNDS } from './sounds';
import { BROKEN_DOLLAR, BULB, DOLLAR, GLINT, LOST_DOLLAR } from './sprites';

export const STUDIO_SPRITES: readonly Sprite[] = [
  ...PIGGY_SPRITES,
  BULB,
  DOLLAR,
  LOST_DOLLAR,
  BROKEN_DOLLAR,
  GLINT,
];

const SHOWER: Burst = { count: 9, speed: 300, lift: 220, gravity: 1100, seconds: 0.65 };
const LOSS_SHOWER: Burst = { count: 14, speed: 260, lift: -60, gravity: 1500, seconds: 0.9 };
const FOUNTAIN: Burst = { count: 45, speed: 620, lift: 750, gravity: 1100, seconds: 1.9 };
const TWINKLE: Burst = { count: 1, speed: 0, seconds: 0.2 };
const SINK: Burst = { count: 1, speed: 0, gravity: 420, seconds: 1.3 };
const WIPE_OUT: Lettering = { size: 120, colour: '#ff4d5e' };
const GLOOM_SECONDS = 1.3;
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
  readonly #showers = new Particles(DOLLAR, 200);
  readonly #losses = new Particles(LOST_DOLLAR, 60);
  readonly #wrecks = new Particles(BROKEN_DOLLAR, 3);
  readonly #glints = new Particles(GLINT, 10);
  #secondsOfGloom = 0;

  constructor(words: Words) {
    this.#words = words;
  }

  win(at: Point, text: string, lettering: Lettering, coins: number, painter: Painter): void {
    this.#showers.burst(at, SHOWER);
    this.popups.add(text, lettering, at);
    this.piggyBank.deposit(at, coins, painter);
  }

  /** All that a win is not: the bulbs go out, the stage dims, and a broken dollar sinks. */
  lose(at: Point, lost: number, speaker: Speaker, painter: Painter): void {
    const text = this.#words(lost > 0 ? 'loss' : 'popup.ouch', { points: points(lost) });
    this.#secondsOfGloom = GLOOM_SECONDS;
    this.#wrecks.burst(at, SINK);
    this.#losses.burst(at, LOSS_SHOWER);
    this.popups.add(text, WIPE_OUT, at);
    this.piggyBank.spill(lost, painter);
    speaker.play(SOUNDS.canadian);
  }

  miss(at: Point, speaker: Speaker): void {
    this.#glints.burst(at, TWINKLE);
    speaker.play(SOUNDS.whiff, 1, panOf(at, FIELD));
  }

  celebrate(): void {
    this.piggyBank.feel('happy', 3);
    for (const share of [0.2, 0.8]) this.spout(FIELD.width * share);
  }

  spout(x: number): void {
    this.#showers.burst({ x, y: FIELD.height * 0.8 }, FOUNTAIN);
  }

  drawBehindCoins({ elapsed, seconds }: Moment, painter: Painter): void {
    this.#secondsOfGloom -= elapsed;
    if (this.#secondsOfGloom > 0) {
      // It swells and fades, so that it is no flash.
      painter.context.globalAlpha =
        0.42 * Math.sin((Math.PI * this.#secondsOfGloom) / GLOOM_SECONDS);
      painter.fill('#0d0820', 0, 0, FIELD.width, FIELD.height);
      painter.context.globalAlpha = 1;
    } else if (!painter.isCalm) {
      drawMarquee(painter, seconds);
    }
    this.#wrecks.draw(painter, elapsed);
  }

  drawOverCoins({ elapsed }: Moment, painter: Painter): void {
    this.#glints.draw(painter, elapsed);
    this.#showers.draw(painter, elapsed);
    this.#losses.draw(painter, elapsed);
    this.popups.draw(painter, elapsed);
    this.piggyBank.draw(painter, elapsed);
  }
}
