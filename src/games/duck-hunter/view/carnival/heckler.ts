import { panOf } from '../../../../audio/effects';
import type { Point } from '../../../../core/geometry';
import type { Speaker } from '../../../../core/sound';
import type { Moment, Painter } from '../../../../core/view';
import { multiplierOf, type Combo } from '../../../shared/rules/combo';
import { FIELD } from '../../rules/tuning';
import { FAIR_SOUNDS } from './sounds';
import { HECKLER } from './sprites';

const PLACE: Point = { x: 912, y: 790 };
const SHAKES_A_SECOND = 7;
/** He sulks for as long as the combo pays this much. */
const SULKS_AT = 3;

/** Darn, a sock puppet in a barrel. He laughs at misses and sulks at combos. */
export class Heckler {
  #mood: 'laugh' | 'sulk' = 'laugh';
  #secondsLeft = 0;

  laugh(seconds: number, speaker: Speaker): void {
    const isLaughing = this.#mood === 'laugh' && this.#secondsLeft > 0;
    if (!isLaughing) speaker.play(FAIR_SOUNDS.laugh, 1, panOf(PLACE, FIELD));
    this.#mood = 'laugh';
    this.#secondsLeft = seconds;
  }

  sulk(speaker: Speaker): void {
    speaker.play(FAIR_SOUNDS.sulk, 1, panOf(PLACE, FIELD));
    this.#mood = 'sulk';
    this.#secondsLeft = 2;
  }

  draw(combo: Combo, depth: number, { elapsed, seconds }: Moment, painter: Painter): void {
    this.#secondsLeft -= elapsed;
    const time = painter.reducesMotion ? 0 : seconds;
    const usual = multiplierOf(combo) >= SULKS_AT ? 'sulk' : 'watch';
    const mood = this.#secondsLeft > 0 ? this.#mood : usual;
    const isRoaring = mood === 'laugh' && Math.floor(time * SHAKES_A_SECOND) % 2 === 1;
    const y = PLACE.y + depth + 6 * Math.sin(2 * time);
    painter.draw(HECKLER[isRoaring ? 'roar' : mood], 0, PLACE.x, y);
  }
}
