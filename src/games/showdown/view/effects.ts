import { panOf } from '../../../audio/effects';
import type { Point } from '../../../core/geometry';
import type { Speaker } from '../../../core/sound';
import type { Painter, Sprite } from '../../../core/view';
import { Particles, type Burst } from '../../../graphics/particles';
import { BIG_GAIN, Popups } from '../../../graphics/popups';
import { fading } from '../../../graphics/sprites';
import blast from '../../shared/cast/blast.svg';
import smoke from '../../shared/cast/smoke.svg';
import spark from '../../shared/cast/spark.svg';
import type { Effect } from '../rules/contest';
import { FIELD } from '../rules/tuning';
import type { ContestView, Show } from './contestView';
import { seatLettering } from './players';
import { cryOut, playFor } from './sounds';

type Kind = NonNullable<Show['burst']>;

const SPRITES: Readonly<Record<Kind, Sprite>> = {
  sparks: fading(spark, 60),
  smoke: fading(smoke, 70, 1, 1.3),
  blast: fading(blast, 200, 0.5, 1.5),
};
const BURSTS: Readonly<Record<Kind, Burst>> = {
  sparks: { count: 6, speed: 330, seconds: 0.4 },
  smoke: { count: 5, speed: 190, seconds: 0.45, lift: 60 },
  blast: { count: 4, speed: 200, seconds: 0.5 },
};

export const EFFECT_SPRITES: readonly Sprite[] = Object.values(SPRITES);

/** Sounds and shows what contests emit. */
export class Effects {
  readonly #popups = new Popups();
  readonly #particles: Readonly<Record<Kind, Particles>> = {
    sparks: new Particles(SPRITES.sparks, 48),
    smoke: new Particles(SPRITES.smoke, 30),
    blast: new Particles(SPRITES.blast, 8),
  };

  show(view: ContestView, effect: Effect, seat: number | undefined, speaker?: Speaker): void {
    const { name, at, amount } = effect;
    const { sound, voice, burst } = view.effects[name] ?? {};
    if (speaker && seat !== undefined) {
      if (sound) playFor(speaker, seat, sound);
      if (voice) cryOut(speaker, seat, voice);
    } else if (sound) speaker?.play(sound, 1, at && panOf(at, FIELD));
    if (at && burst) this.burst(burst, at);
    if (at && amount) {
      const lettering = seat === undefined ? BIG_GAIN : seatLettering(seat);
      this.#popups.add(amount > 0 ? `+${amount}` : `−${-amount}`, lettering, at);
    }
  }

  burst(kind: Kind, at: Point): void {
    this.#particles[kind].burst(at, BURSTS[kind]);
  }

  clear(): void {
    this.#popups.clear();
    for (const particles of Object.values(this.#particles)) particles.clear();
  }

  draw(painter: Painter, elapsed: number): void {
    for (const particles of Object.values(this.#particles)) particles.draw(painter, elapsed);
    this.#popups.draw(painter, elapsed);
  }
}
