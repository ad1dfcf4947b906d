// The regulars, with a picture for each way that a round can go.
import type { Sprite } from '../../../core/view';
import { still } from '../../../graphics/sprites';
import catCrouch from '../../shared/cast/cat-crouch.svg';
import catPounce from '../../shared/cast/cat-pounce.svg';
import catSit from '../../shared/cast/cat-sit.svg';
import heroCheer from '../../shared/cast/hero-cheer.svg';
import heroDazed from '../../shared/cast/hero-dazed.svg';
import heroDown from '../../shared/cast/hero-down-0.svg';
import pigCalm from '../../shared/cast/pig-calm.svg';
import pigHappy from '../../shared/cast/pig-happy.svg';
import pigHurt from '../../shared/cast/pig-hurt.svg';
import type { Outcome } from '../rules/microgame';

export type Moods = Readonly<Record<Outcome | 'calm', Sprite>>;

export function pigOf(width: number, dress = (sprite: Sprite): Sprite => sprite): Moods {
  const of = (picture: string): Sprite => dress(still(picture, width));
  return { calm: of(pigCalm), won: of(pigHappy), lost: of(pigHurt) };
}

export function mouseOf(width: number): Moods {
  return {
    calm: still(heroDown, width),
    won: still(heroCheer, width),
    lost: still(heroDazed, width),
  };
}

/** Its moods are its own: it has `won` when it gets its way. */
export function catOf(width: number): Moods {
  return {
    calm: still(catCrouch, width),
    won: still(catSit, width),
    lost: still(catPounce, width),
  };
}
