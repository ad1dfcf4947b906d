import { CROWD } from '../../../audio/crowd';
import { risingPitch } from '../../../audio/effects';
import type { Point } from '../../../core/geometry';
import type { Speaker } from '../../../core/sound';
import type { Painter, Sprite } from '../../../core/view';
import { Particles, type Burst } from '../../../graphics/particles';
import { fading } from '../../../graphics/sprites';
import star from '../../shared/art/star.svg';
import { CONFETTI, fireConfetti } from '../../shared/view/celebration';
import type { Outcome } from '../rules/microgame';
import type { Show } from '../rules/show';
import { FIELD } from '../rules/tuning';
import { SOUNDS } from './sounds';

export const STAR = fading(star, 56, 2, 0.4);
export const APPLAUSE_SPRITES: readonly Sprite[] = [STAR, CONFETTI];

const SPARKLE: Burst = { count: 8, speed: 340, seconds: 0.45 };
const WIN: Burst = { count: 0, speed: 700, lift: 300, gravity: 900, seconds: 1 };
/** The audience cheers each time that so many more rounds are won in a row. */
const STREAK_A_CHEER = 5;
/** A streak's notes begin a fourth down, to leave them room to climb. */
const FIRST_PITCH = 0.75;

/** How a round's end is greeted: more for a streak than for one win, and most for a boss. */
export class Applause {
  /** Whether the last round was a great one, which the host's next break makes much of. */
  isTriumph = false;
  readonly #stars = new Particles(STAR, 70);
  readonly #confetti = new Particles(CONFETTI, 40);
  #streak = 0;

  sparkle(at: Point): void {
    this.#stars.burst(at, SPARKLE);
  }

  greet(outcome: Outcome, isBoss: boolean, speaker: Speaker): void {
    const streak = this.#streak;
    if (outcome === 'lost') {
      if (isBoss || streak >= STREAK_A_CHEER) speaker.play(CROWD.gasp);
      speaker.play(SOUNDS.lost);
      this.isTriumph = false;
      return;
    }
    this.isTriumph = isBoss || (streak + 1) % STREAK_A_CHEER === 0;
    const count = isBoss ? 40 : Math.min(34, 12 + 3 * streak);
    this.#stars.burst({ x: 500, y: 300 }, { ...WIN, count });
    if (isBoss) this.ovation(speaker);
    else if (this.isTriumph) speaker.play(CROWD.cheer);
    if (isBoss) speaker.play(SOUNDS.bossWon);
    else speaker.play(SOUNDS.won, FIRST_PITCH * risingPitch(streak));
  }

  ovation(speaker: Speaker): void {
    fireConfetti(this.#confetti, FIELD);
    speaker.play(CROWD.ovation);
  }

  draw({ part, marks }: Show, painter: Painter, elapsed: number): void {
    // It is read from the show, so that it is right in a run that is continued.
    if (part === 'round') this.#streak = marks.length - 1 - marks.lastIndexOf('lost');
    this.#stars.draw(painter, elapsed);
    // However fast the show, confetti never falls on the next round.
    if (part === 'round' || !painter.showsDecoration) this.#confetti.clear();
    this.#confetti.draw(painter, elapsed);
  }
}
