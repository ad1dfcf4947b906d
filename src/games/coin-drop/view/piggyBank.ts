import { cascadingPitch } from '../../../audio/effects';
import type { Point } from '../../../core/geometry';
import type { Speaker } from '../../../core/sound';
import type { Painter, Sprite } from '../../../core/view';
import { Particles, type Burst } from '../../../graphics/particles';
import { fading, still } from '../../../graphics/sprites';
import pigCalm from '../../shared/cast/pig-calm.svg';
import pigHappy from '../../shared/cast/pig-happy.svg';
import pigHurt from '../../shared/cast/pig-hurt.svg';
import flown from '../art/flown.svg';
import { Deposits, SPARKLE, TREASURE } from './deposits';
import { SOUNDS } from './sounds';

export const FACES = {
  calm: still(pigCalm, 'mascot'),
  happy: still(pigHappy, 'mascot'),
  hurt: still(pigHurt, 'mascot'),
};
export const FLOWN = fading(flown, 130, 0.5, 0.8);

export const PIGGY_SPRITES: readonly Sprite[] = [
  ...Object.values({ ...FACES, ...TREASURE }),
  SPARKLE,
  FLOWN,
];

const SPLASH: Burst = { count: 3, speed: 330, lift: 260, gravity: 900, seconds: 0.35 };
const ESCAPE: Burst = { count: 0, speed: 520, lift: 0, gravity: -160, seconds: 1.3, over: 0.5 };
const WOBBLE_SECONDS = 0.5;
/** Closer clinks would be a buzz. */
const SECONDS_BETWEEN_CLINKS = 0.05;
/** After such a silence the clinks start again from their lowest note. */
const CLINKS_END_SECONDS = 0.3;
const MOST_SWELL = 0.22;

type Mascot = NonNullable<Painter['mascot']>;

function slotOf({ x, y, size }: Mascot): Point {
  return { x: x + size * 0.05, y: y - size * 0.25 };
}

/** The pig above the score: money flies to it, and it shows how it feels. */
export class PiggyBank {
  readonly #deposits = new Deposits();
  readonly #splashes = new Particles(SPARKLE, 15);
  readonly #escapes = new Particles(FLOWN, 12);
  /** Money is heard when it lands, which is after the event that sent it. */
  #speaker: Speaker | undefined;
  #face: Sprite = FACES.calm;
  #secondsOfMood = 0;
  #secondsSinceJolt = Infinity;
  #secondsSinceClink = Infinity;
  #clinks = 0;
  /** By how much of its size it is fatter for what has just landed, or thinner for a loss. */
  #swell = 0;

  feel(mood: keyof typeof FACES, seconds: number): void {
    this.#face = FACES[mood];
    this.#secondsOfMood = seconds;
    this.#secondsSinceJolt = 0;
  }

  deposit(from: Point, weight: number, speaker: Speaker): void {
    this.#speaker = speaker;
    this.#deposits.send(from, weight);
  }

  /** What was lost takes wing. */
  spill(dollars: number, { mascot }: Painter): void {
    this.feel('hurt', 1.5);
    if (!mascot || dollars === 0) return;
    this.#swell = -MOST_SWELL;
    this.#escapes.burst(slotOf(mascot), { ...ESCAPE, count: Math.ceil(Math.sqrt(dollars / 2)) });
  }

  /** A `costume` is a picture to wear, such as a crown. */
  draw(painter: Painter, elapsed: number, costume?: Sprite): void {
    const { mascot } = painter;
    if (!mascot) return;
    // Money leaves from behind the pig, so that nothing hides its face.
    this.#escapes.draw(painter, elapsed);
    this.#drawPig(mascot, costume, painter, elapsed);
    this.#drawDeposits(slotOf(mascot), painter, elapsed);
    this.#splashes.draw(painter, elapsed);
  }

  #drawDeposits(slot: Point, painter: Painter, elapsed: number): void {
    const arrivals = this.#deposits.draw(slot, painter, elapsed);
    this.#secondsSinceClink += elapsed;
    if (arrivals === 0) return;
    this.#swell = Math.min(MOST_SWELL, this.#swell + 0.04 * arrivals);
    if (this.#secondsSinceClink < SECONDS_BETWEEN_CLINKS) return;
    this.#clinks = this.#secondsSinceClink > CLINKS_END_SECONDS ? 0 : this.#clinks + 1;
    this.#secondsSinceClink = 0;
    this.#speaker?.play(SOUNDS.clink, 0.75 * cascadingPitch(this.#clinks));
    this.#splashes.burst(slot, SPLASH);
    if (this.#face !== FACES.hurt) this.feel('happy', Math.max(0.6, this.#secondsOfMood));
  }

  #drawPig(mascot: Mascot, costume: Sprite | undefined, painter: Painter, elapsed: number): void {
    this.#secondsSinceJolt += elapsed;
    this.#swell *= 0.08 ** elapsed;
    if ((this.#secondsOfMood -= elapsed) < 0) this.#face = FACES.calm;

    // It is squashed at once, and springs back on its feet.
    const share = Math.min(1, this.#secondsSinceJolt / WOBBLE_SECONDS);
    const squash = 0.14 * Math.cos(share * 4 * Math.PI) * (1 - share) ** 2;
    const isStill = painter.reducesMotion || (share === 1 && Math.abs(this.#swell) < 0.004);
    const [wide, tall] = [1 + this.#swell + squash, 1 + this.#swell - squash];
    const y = mascot.y + mascot.size * 0.38 * (1 - tall);
    for (const sprite of costume ? [this.#face, costume] : [this.#face]) {
      if (isStill) painter.draw(sprite, 0, mascot.x, mascot.y);
      else painter.pose(sprite, mascot.x, y, 0, wide, tall);
    }
  }
}
