import type { Point } from '../../../core/geometry';
import type { Painter, Sprite } from '../../../core/view';
import { Particles } from '../../../graphics/particles';
import { bouncing, fading, frameAt, posed } from '../../../graphics/sprites';
import pigCalm from '../../shared/cast/pig-calm.svg';
import pigHappy from '../../shared/cast/pig-happy.svg';
import pigHurt from '../../shared/cast/pig-hurt.svg';
import us from '../../shared/cast/us.svg';

const FACES = {
  calm: bouncing(pigCalm, 'mascot'),
  happy: bouncing(pigHappy, 'mascot'),
  hurt: bouncing(pigHurt, 'mascot'),
};
const DEPOSIT = posed(us, 40, 12, 1, (context, share) =>
  context.scale(Math.max(0.2, Math.abs(Math.cos(share * 2 * Math.PI))), 1),
);
const SPILL = fading(us, 40, 5);
const BOUNCE_SECONDS = 0.4;

export const PIGGY_SPRITES: readonly Sprite[] = [...Object.values(FACES), DEPOSIT, SPILL];

/** The pig above the score: money flies to it, and it shows how it feels. */
export class PiggyBank {
  readonly #deposits = new Particles(DEPOSIT, 30);
  readonly #spills = new Particles(SPILL, 30);
  #face: Sprite = FACES.calm;
  #moodSeconds = 0;
  #secondsInMood = 0;

  feel(mood: keyof typeof FACES, seconds: number): void {
    this.#face = FACES[mood];
    this.#moodSeconds = seconds;
    this.#secondsInMood = 0;
  }

  deposit(from: Point, coins: number, { mascot }: Painter): void {
    if (!mascot) return;
    const slot = { x: mascot.x, y: mascot.y - mascot.size * 0.25 };
    for (let coin = 0; coin < coins; coin++) {
      this.#deposits.toss(from, slot, 0.42 + coin * 0.05, 3200);
    }
  }

  spill(dollars: number, { mascot }: Painter): void {
    this.feel('hurt', 1.3);
    const count = Math.min(16, dollars / 10);
    if (mascot)
      this.#spills.burst(mascot, { count, speed: 420, lift: 350, gravity: 1900, seconds: 1 });
  }

  draw(painter: Painter, elapsed: number): void {
    const { mascot, reducesMotion } = painter;
    if (!mascot) return;
    const arrivals = this.#deposits.draw(painter, elapsed);
    if (arrivals > 0 && this.#face !== FACES.hurt) this.feel('happy', 0.6);
    this.#secondsInMood += elapsed;
    if (this.#secondsInMood > this.#moodSeconds) this.#face = FACES.calm;

    const share = this.#secondsInMood / BOUNCE_SECONDS;
    const frame = share < 1 && !reducesMotion ? frameAt(this.#face, share) : 0;
    // Coins fly behind the pig, so that nothing hides its face.
    this.#spills.draw(painter, elapsed);
    painter.draw(this.#face, frame, mascot.x, mascot.y);
  }
}
