import { pointBetween, type Point } from '../../../core/geometry';
import { itemAt } from '../../../core/lists';
import { placeAfter } from '../../../core/scene';
import type { Moment, Painter, Sprite } from '../../../core/view';
import { Particles, type Burst } from '../../../graphics/particles';
import { facing, fading, frameAt, posed, still, turning } from '../../../graphics/sprites';
import cheer from '../../shared/cast/hero-cheer.svg';
import dazed from '../../shared/cast/hero-dazed.svg';
import down0 from '../../shared/cast/hero-down-0.svg';
import down1 from '../../shared/cast/hero-down-1.svg';
import down2 from '../../shared/cast/hero-down-2.svg';
import side0 from '../../shared/cast/hero-side-0.svg';
import side1 from '../../shared/cast/hero-side-1.svg';
import side2 from '../../shared/cast/hero-side-2.svg';
import up0 from '../../shared/cast/hero-up-0.svg';
import up1 from '../../shared/cast/hero-up-1.svg';
import up2 from '../../shared/cast/hero-up-2.svg';
import dust from '../art/dust.svg';
import type { Fate } from '../rules/coinCollectorGame';
import { isStill, type Player } from '../rules/player';

const WIDTH = 96;
/** Its feet, not its middle, stand on the player's place. */
const LIFT = 12;
const SQUEEZE = 0.68;
const FALL_SECONDS = 0.7;

/** Stride, stand, the other stride, stand. */
function gait(standing: string, left: string, right: string): Sprite[] {
  const stand = facing(standing, WIDTH);
  return [stand, facing(left, WIDTH), stand, facing(right, WIDTH)];
}

const GAITS = {
  down: gait(down0, down1, down2),
  up: gait(up0, up1, up2),
  side: gait(side0, side1, side2),
};
const CHEER = still(cheer, WIDTH * 1.1);
const DAZED = still(dazed, WIDTH);
const FALLING = posed(dazed, WIDTH, 20, 1.2, (context, share) => {
  context.rotate(share * 9);
  context.scale(1 - share, 1 - share);
});
const SKIDDING = turning(dazed, WIDTH, 12);
const LEAVING = posed(up0, WIDTH, 10, 1, (context, share) => {
  context.globalAlpha = 1 - share * share;
  context.scale(1 - share / 2, 1 - share / 2);
});
const DUST = fading(dust, 24, 1, 1.6);
const FOOTFALL: Burst = { count: 1, speed: 30, seconds: 0.35 };

export const HERO_SPRITES: readonly Sprite[] = [
  ...new Set(Object.values(GAITS).flat()),
  CHEER,
  DAZED,
  FALLING,
  SKIDDING,
  LEAVING,
  DUST,
];

/** The mouse: it faces the way it runs, and acts out how the run ended. */
export class Hero {
  readonly #dust = new Particles(DUST, 12);
  #gait = GAITS.down;
  #mirror = 0;
  #stride = 0;

  run(player: Player, ticks: number, { fraction, elapsed }: Moment, painter: Painter): void {
    const { vx, vy } = player;
    const stride = isStill(player) ? 0 : Math.floor(ticks / 5) % 4;
    if (!isStill(player)) {
      const isSideways = Math.abs(vx) > Math.abs(vy) * 0.9;
      const upOrDown = vy < 0 ? GAITS.up : GAITS.down;
      this.#gait = isSideways ? GAITS.side : upOrDown;
      // Going straight up or down, it keeps its side, since a duck has only a side to show.
      if (vx !== 0) this.#mirror = vx < 0 ? 1 : 0;
    }
    if (stride !== this.#stride && stride % 2 === 1) {
      this.#dust.burst({ x: player.x, y: player.y + 26 }, FOOTFALL);
    }
    this.#stride = stride;

    this.#dust.draw(painter, elapsed);
    const { x, y } = placeAfter(player, fraction);
    painter.draw(itemAt(this.#gait, stride), this.#mirror, x, y - LIFT - (stride % 2) * 4);
  }

  /** It makes itself small in a pipe. */
  squeeze({ x, y }: Point, painter: Painter): void {
    const width = this.#mirror === 0 ? SQUEEZE : -SQUEEZE;
    painter.pose(itemAt(this.#gait, 0), x, y, 0, width);
  }

  /** It spins once in a slide. */
  skid({ x, y }: Point, share: number, painter: Painter): void {
    painter.draw(SKIDDING, painter.reducesMotion ? 0 : frameAt(SKIDDING, share), x, y - LIFT);
  }

  /** It is `share` of the way into the gate. */
  leave(from: Point, gate: Point, share: number, painter: Painter): void {
    const { x, y } = pointBetween(from, gate, Math.min(1, share * 2));
    painter.draw(LEAVING, frameAt(LEAVING, share), x, y - LIFT);
  }

  /** `seconds` have passed since it met its fate at `place`. */
  meet(fate: Fate, place: Point, player: Player, seconds: number, painter: Painter): void {
    if (fate === 'pothole') {
      const share = seconds / FALL_SECONDS;
      const { x, y } = pointBetween(player, place, Math.min(1, share * 3));
      if (share < 1) painter.draw(FALLING, frameAt(FALLING, share), x, y);
    } else if (fate === 'won') {
      const hop = painter.reducesMotion ? 0 : Math.abs(Math.sin(seconds * 7)) * 22;
      painter.draw(CHEER, 0, player.x, player.y - LIFT - hop);
    } else {
      painter.draw(DAZED, 0, player.x, player.y - LIFT);
    }
  }
}
