import { pointBetween, type Box, type Point } from '../../../core/geometry';
import { clamp } from '../../../core/math';
import { ticksIn } from '../../../core/time';
import type { Moment, Painter, Sprite } from '../../../core/view';
import { easeOut } from '../../../graphics/easing';
import { Particles, type Burst } from '../../../graphics/particles';
import { fading, still } from '../../../graphics/sprites';
import cork from '../art/cork.svg';
import barrel from '../art/gun-barrel.svg';
import mount from '../art/gun-mount.svg';
import puff from '../art/puff.svg';
import { FIELD } from '../rules/tuning';

/** The gun's measures are for a place of this height, and are scaled to the one that it has. */
const HEIGHT = 312;
const REACH = { pivot: 46, barrel: 72, muzzle: 204, mount: 42 };
const BARREL = still(barrel, 150);
const MOUNT = still(mount, 240);
const SMOKE = fading(puff, 56, 1, 1.7);
export const CORK = still(cork, 44);
export const GUN_SPRITES: readonly Sprite[] = [BARREL, MOUNT, SMOKE, CORK];

/** With no tray it stands in the water, below anything that can be shot. */
const IN_THE_WATER: Box = { x: 0, y: 850, width: FIELD.width, height: 180 };
const ENTRANCE = { depth: 340, ticks: ticksIn(0.4) };
/** In radians. */
const WIDEST_TURN = 1.05;
const FOLLOW_RATE = 22;
const RECOIL_SECONDS = 0.28;
const TRAIL_SECONDS = 0.14;
const MUZZLE_SMOKE: Burst = { count: 4, speed: 130, lift: 150, seconds: 0.35 };

/** Props rise from the water as the run begins. Until then the legend lies there. */
export function depthOfProps(tick: number, fraction: number, painter: Painter): number {
  if (tick === 0) return ENTRANCE.depth;
  const left = painter.reducesMotion ? 0 : Math.max(0, 1 - (tick + fraction) / ENTRANCE.ticks);
  return ENTRANCE.depth * left ** 3;
}

/** The room that the gun has, the middle of its foot there, and its scale. */
export function standOf({ tray }: Painter): Point & { room: Box; size: number } {
  const room = tray ?? IN_THE_WATER;
  const size = Math.min(1.15, room.height / HEIGHT);
  const x = Math.min(FIELD.width / 2, room.x + room.width - 125 * size);
  return { x, y: room.y + room.height, room, size };
}

/** It follows the crosshair, and kicks. With reduced motion it points straight up, and is still. */
export class CorkGun {
  readonly #smoke = new Particles(SMOKE, 16);
  #turn = 0;
  #aim: Point = { x: FIELD.width / 2, y: 0 };
  #shot: { at: Point; colour: string; kick: number; seconds: number } | undefined;

  /** A `kick` of 1 is an ordinary cork's. */
  fire(at: Point, kick = 1, colour = '#fff4d6'): void {
    this.#aim = at;
    this.#shot = { at, colour, kick, seconds: 0 };
  }

  /** `loaded` is the cork in its muzzle, and `dip`, from 0 to 1, how far it is lowered to reload. */
  draw(
    { loaded, dip = 0, depth }: { loaded?: Sprite; dip?: number; depth: number },
    moment: Moment,
    painter: Painter,
  ): void {
    const { x, y: foot, size } = standOf(painter);
    const y = foot + (painter.tray ? 0 : depth);
    const pivot = { x, y: y - REACH.pivot * size };
    const shot = painter.reducesMotion ? undefined : this.#shot;
    const isFiring = shot?.seconds === 0;
    if (!painter.reducesMotion) this.#follow(pivot, isFiring, moment);

    const lowered = painter.reducesMotion ? 0 : dip;
    const recoil = shot ? shot.kick * (1 - easeOut(shot.seconds / RECOIL_SECONDS)) : 0;
    const turn = this.#turn + (-1.25 - this.#turn) * lowered;
    const squash = 1 - 0.2 * recoil - 0.25 * lowered;
    const along = (reach: number): Point => ({
      x: pivot.x + Math.sin(turn) * reach * size * squash,
      y: pivot.y - Math.cos(turn) * reach * size * squash,
    });
    const [middle, muzzle] = [along(REACH.barrel), along(REACH.muzzle)];

    if (shot && shot.seconds < TRAIL_SECONDS) {
      const share = shot.seconds / TRAIL_SECONDS;
      drawTrail(
        pointBetween(muzzle, shot.at, share),
        shot.at,
        9 * shot.kick * (1 - share),
        shot.colour,
        painter,
      );
    }
    if (loaded && recoil < 0.1) painter.pose(loaded, muzzle.x, muzzle.y, turn, 1.25 * size);
    painter.pose(BARREL, middle.x, middle.y, turn, size * (1 + 0.16 * recoil), size * squash);
    painter.pose(MOUNT, x, y - REACH.mount * size, 0, size);
    if (isFiring && moment.elapsed > 0) this.#smoke.burst(muzzle, MUZZLE_SMOKE);
    this.#smoke.draw(painter, moment.elapsed);
    if (shot) shot.seconds += moment.elapsed;
  }

  #follow(pivot: Point, isFiring: boolean, { crosshair, elapsed }: Moment): void {
    const aim = isFiring ? this.#aim : (crosshair ?? this.#aim);
    const wanted = clamp(Math.atan2(aim.x - pivot.x, pivot.y - aim.y), -WIDEST_TURN, WIDEST_TURN);
    this.#turn += (wanted - this.#turn) * (isFiring ? 1 : Math.min(1, FOLLOW_RATE * elapsed));
  }
}

/** A streak that is widest where the cork has landed. */
function drawTrail(from: Point, to: Point, width: number, colour: string, painter: Painter): void {
  const { context, scale, left, top } = painter;
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  context.beginPath();
  context.moveTo(left + from.x * scale, top + from.y * scale);
  context.arc(
    left + to.x * scale,
    top + to.y * scale,
    width * scale,
    angle - Math.PI / 2,
    angle + Math.PI / 2,
  );
  context.fillStyle = `${colour}a0`;
  context.fill();
}
