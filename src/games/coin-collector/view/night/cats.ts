import type { Painter, Sprite } from '../../../../core/view';
import { facing, fading, still } from '../../../../graphics/sprites';
import sit from '../../../shared/cast/cat-sit.svg';
import walk1 from '../../../shared/cast/cat-walk-1.svg';
import walk2 from '../../../shared/cast/cat-walk-2.svg';
import { DANGER, rimmed } from '../../../shared/view/tints';
import ambusherCrouch from '../../art/night/ambusher-crouch.svg';
import ambusherDozing from '../../art/night/ambusher-dozing.svg';
import ambusherLeap from '../../art/night/ambusher-leap.svg';
import ambusherWalk from '../../art/night/ambusher-walk.svg';
import ambusher from '../../art/night/ambusher.svg';
import box from '../../art/night/box.svg';
import fleeing1 from '../../art/night/fleeing-1.svg';
import fleeing2 from '../../art/night/fleeing-2.svg';
import follower1 from '../../art/night/follower-1.svg';
import follower2 from '../../art/night/follower-2.svg';
import followerCurled from '../../art/night/follower-curled.svg';
import snore from '../../art/night/snore.svg';
import target from '../../art/night/target.svg';
import type { NightCat } from '../../rules/night/things';
import { AMBUSHER } from '../../rules/night/tuning';
import { drawBeatShade, strokeArc, strokeLine } from '../shapes';

const WIDTH = 106;
const BEAT_SHADE = `${DANGER}48`;
/** The blue of the cheese's ring: a cat that runs is there to be caught. */
const PREY = '#62b8ff';

function hunting(url: string, width: number): Sprite {
  return rimmed(facing(url, width), DANGER);
}

const SPRITES = {
  patrollerSitting: hunting(sit, WIDTH),
  patrollerLeft: hunting(walk1, WIDTH),
  patrollerRight: hunting(walk2, WIDTH),
  followerCurled: hunting(followerCurled, WIDTH),
  followerLeft: hunting(follower1, WIDTH * 1.08),
  followerRight: hunting(follower2, WIDTH * 1.08),
  lurking: hunting(ambusher, WIDTH),
  dozingInBox: hunting(ambusherDozing, WIDTH),
  crouching: hunting(ambusherCrouch, WIDTH),
  leaping: hunting(ambusherLeap, WIDTH * 1.1),
  waddling: hunting(ambusherWalk, WIDTH),
  fleeingLeft: rimmed(facing(fleeing1, WIDTH), PREY),
  fleeingRight: rimmed(facing(fleeing2, WIDTH), PREY),
  box: still(box, WIDTH),
  snore: still(snore, 34),
  target: still(target, 92),
};
/** A routed cat, as a particle. */
export const TUMBLING_CAT = fading(fleeing1, WIDTH, 9, 0.5);
export const NIGHT_CAT_SPRITES: readonly Sprite[] = [...Object.values(SPRITES), TUMBLING_CAT];

function isInBox({ x, y, home }: NightCat): boolean {
  return Math.abs(x - home.x) + Math.abs(y - home.y) < 1;
}

function poseOf(cat: NightCat, isLeftFoot: boolean): Sprite {
  const { breed, mood } = cat;
  if (mood === 'fleeing') return isLeftFoot ? SPRITES.fleeingLeft : SPRITES.fleeingRight;
  if (breed === 'patroller') {
    if (mood !== 'walking') return SPRITES.patrollerSitting;
    return isLeftFoot ? SPRITES.patrollerLeft : SPRITES.patrollerRight;
  }
  if (breed === 'follower') {
    if (mood !== 'walking') return SPRITES.followerCurled;
    return isLeftFoot ? SPRITES.followerLeft : SPRITES.followerRight;
  }
  if (mood === 'crouching') return SPRITES.crouching;
  if (mood === 'leaping') return SPRITES.leaping;
  if (!isInBox(cat)) return SPRITES.waddling;
  return mood === 'dozing' ? SPRITES.dozingInBox : SPRITES.lurking;
}

/** What a cat is about to do: a patroller's beat, and an ambusher's sight and landing place. */
export function drawCatMarks(cat: NightCat, painter: Painter): void {
  const { breed, mood, home, goal } = cat;
  if (breed === 'patroller' && mood !== 'fleeing')
    drawBeatShade(home, goal, cat.radius, BEAT_SHADE, painter);
  if (breed !== 'ambusher') return;
  if (mood === 'crouching' || mood === 'leaping') {
    strokeLine([cat, goal], 2 * cat.radius, '#e6394660', painter);
    painter.draw(SPRITES.target, 0, goal.x, goal.y);
  } else if (mood === 'walking' && isInBox(cat)) {
    strokeArc(home, AMBUSHER.sight, 1, 5, '#ff5a6a80', painter);
  }
  if (!isInBox(cat) || mood === 'fleeing') painter.draw(SPRITES.box, 0, home.x, home.y - 8);
}

export function drawNightCat(
  cat: NightCat,
  fraction: number,
  seconds: number,
  painter: Painter,
): void {
  const { mood } = cat;
  const beat = Math.floor(seconds * (mood === 'fleeing' ? 14 : 7)) % 2;
  const wiggle =
    mood === 'crouching' && !painter.reducesMotion ? (Math.floor(cat.ticksLeft / 4) % 2) * 4 : 0;
  const x = cat.x + cat.vx * fraction + wiggle;
  const y = cat.y + cat.vy * fraction - 8;
  // A cat that cannot hurt just now is faint.
  const { globalAlpha } = painter.context;
  if (mood === 'recovering') painter.context.globalAlpha = 0.55;
  painter.draw(poseOf(cat, beat === 0), cat.facesLeft ? 1 : 0, x, y);
  painter.context.globalAlpha = globalAlpha;
  if (mood === 'dozing')
    painter.draw(
      SPRITES.snore,
      0,
      x + 34,
      y - 44 - (painter.reducesMotion ? 0 : (seconds % 1) * 12),
    );
}
