import { CROWD } from '../../../audio/crowd';
import { clamp } from '../../../core/math';
import type { Speaker } from '../../../core/sound';
import type { Moment, Painter, Sprite } from '../../../core/view';
import audience from '../art/audience.svg';
import { FIELD } from '../rules/tuning';

/** The picture has a column for each kind of fan, and as many rows of poses. */
const KINDS = 4;
export const POSES = { watching: 0, clapping: 1, cheering: 2, gasping: 3 } as const;
const SIZE = 156;
const SPACING = 100;
/** Ten are in the field, and the rest beside it, for a wide window. */
const SEATS = 28;

export const FANS: Sprite = {
  url: audience,
  width: SIZE * KINDS,
  frames: KINDS * KINDS,
  room: 1 / KINDS,
  paint(context, picture, frame) {
    const cell = picture.width / KINDS;
    const [column, row] = [frame % KINDS, Math.floor(frame / KINDS)];
    context.drawImage(picture, -(column + 0.5) * cell, -(row + 0.5) * cell);
  },
};

type Reaction = keyof typeof CROWD;

const SECONDS: Readonly<Record<Reaction, number>> = { cheer: 0.9, gasp: 1.3, ovation: 3 };
/** A reaction spreads along the row from where it was caused, in field units a second. */
const SPREAD_SPEED = 3500;
/** A crowd that cheered every coin of a downpour would be a din. */
const SECONDS_BETWEEN_CHEERS = 1.5;
const FADE_SECONDS = 0.4;

/** A row of fans along the foot of the field, behind the coins. */
export class Audience {
  #reaction: Reaction = 'cheer';
  #age = Infinity;
  #from = 0;
  #faded = 0;
  #secondsSinceHeard = Infinity;

  react(reaction: Reaction, x: number, speaker: Speaker): void {
    const isBusy = this.#age < SECONDS[this.#reaction];
    if (reaction === 'cheer' && isBusy && this.#reaction !== 'cheer') return;
    // More to cheer keeps those who are up on their feet.
    this.#age = reaction === 'cheer' && isBusy ? Math.min(this.#age, SECONDS.cheer / 2) : 0;
    if (this.#age === 0) this.#from = x;
    this.#reaction = reaction;
    if (reaction === 'cheer' && this.#secondsSinceHeard < SECONDS_BETWEEN_CHEERS) return;
    this.#secondsSinceHeard = 0;
    speaker.play(CROWD[reaction]);
  }

  draw({ elapsed, seconds }: Moment, painter: Painter, isDancing: boolean): void {
    this.#age += elapsed;
    this.#secondsSinceHeard += elapsed;
    this.#faded = clamp(
      this.#faded + (painter.isShedding ? elapsed : -elapsed) / FADE_SECONDS,
      0,
      1,
    );
    if (painter.isCalm || this.#faded === 1) return;
    painter.context.globalAlpha = 1 - this.#faded;
    const time = painter.reducesMotion ? 0 : seconds;
    for (let seat = 0; seat < SEATS; seat++) {
      const x = FIELD.width / 2 + (seat + 0.5 - SEATS / 2) * SPACING;
      const pose = this.#poseAt(x, time, isDancing, painter);
      const kind = (seat + Math.floor(seat / 5) * 2) % KINDS;
      const bob = 6 + 3 * Math.sin(time * (pose === POSES.watching ? 2 : 14) + seat * 2.4);
      painter.draw(FANS, pose * KINDS + kind, x, FIELD.height - SIZE / 2 + bob);
    }
    painter.context.globalAlpha = 1;
  }

  #poseAt(x: number, time: number, isDancing: boolean, { reducesMotion }: Painter): number {
    const age = this.#age - (reducesMotion ? 0 : Math.abs(x - this.#from) / SPREAD_SPEED);
    const isReacting = age >= 0 && age < SECONDS[this.#reaction];
    if (isReacting && this.#reaction === 'gasp') return POSES.gasping;
    if (isDancing) return Math.sin(time * 7 - x / 130) > 0 ? POSES.cheering : POSES.clapping;
    if (!isReacting) return POSES.watching;
    return Math.sin(time * 13 + x * x) > -0.2 ? POSES.cheering : POSES.clapping;
  }
}
