import type { Point } from '../../../../core/geometry';
import { TICKS_PER_SECOND } from '../../../../core/time';
import type { Moment, Painter } from '../../../../core/view';
import { Particles, type Burst } from '../../../../graphics/particles';
import { frameAt } from '../../../../graphics/sprites';
import { AIRSHIP, ARRIVAL_TICKS, type Boss } from '../../rules/carnival/bosses';
import { placeOnFlight, type Flight } from '../../rules/carnival/flight';
import type { Carnival } from '../../rules/carnival/state';
import type { Target } from '../../rules/carnival/targets';
import { WATERLINE } from '../../rules/carnival/tuning';
import { FIELD } from '../../rules/tuning';
import type { Impacts } from '../impacts';
import { FAIR_PROPS } from './sprites';

const KRAKEN: Flight = { x: 500, y: 722 };
/** How far each design travels to arrive. */
const ENTRANCES: Readonly<Record<Boss['design'], Point>> = {
  airship: { x: -900, y: 0 },
  kraken: { x: 0, y: 400 },
};
const LINKS = 22;
const REACH_TICKS = 8;
const RETREAT_SECONDS = 0.35;
const FLINCH_SECONDS = 0.18;
const SINKING = { seconds: 1.7, gravity: 1300, shudder: 0.6, secondsPerPuff: 0.17 };
const SMOKE: Burst = { count: 3, speed: 420, lift: 120, seconds: 0.6 };
const HEALTH = { y: 22, width: 600, height: 20 };

/** It curls from the water, on its own side of the body, to the weak point that it holds. */
function drawTentacle(tip: Target, reach: number, fraction: number, painter: Painter): void {
  const side = Math.sign(tip.part.flight.sway?.across ?? 1);
  const root = KRAKEN.x - side * 170;
  const elbow = KRAKEN.x - side * 470;
  const x = tip.x + tip.vx * fraction;
  for (let link = 0; link < LINKS * reach; link++) {
    const along = link / (LINKS - 1);
    const rest = 1 - along;
    painter.draw(
      FAIR_PROPS.tentacle,
      frameAt(FAIR_PROPS.tentacle, along),
      rest * rest * root + 2 * rest * along * elbow + along * along * x,
      rest * WATERLINE + along * tip.y,
    );
  }
}

function drawHealth({ health, fullHealth }: Boss, painter: Painter): void {
  const { y, width, height } = HEALTH;
  const left = (FIELD.width - width) / 2;
  const step = width / fullHealth;
  painter.fill('#2a0f3d', left - 6, y - 5, width + 8, height + 10);
  for (let point = 0; point < fullHealth; point++)
    painter.fill(point < health ? '#ffc933' : '#54428f', left + point * step, y, step - 4, height);
}

/** A boss as it arrives, flinches and sinks. Only its weak points are targets. */
export class BossFigure {
  /** Where it was last drawn, which is where it sinks from. */
  #place: Point = { x: 0, y: 0 };
  readonly #smoke = new Particles(FAIR_PROPS.smoke, 24);
  #sinking: Boss['design'] | undefined;
  /** The weak points last hit, whose tentacles are drawing back. */
  #lost: readonly Target[] = [];
  #secondsSinceHit = Infinity;
  #secondsToPuff = 0;
  readonly #impacts: Impacts;

  constructor(impacts: Impacts) {
    this.#impacts = impacts;
  }

  flinch(lost: readonly Target[]): void {
    this.#lost = lost;
    this.#secondsSinceHit = 0;
  }

  sink(design: Boss['design']): void {
    this.#sinking = design;
    this.#secondsSinceHit = 0;
  }

  draw({ wave, flying, breakTicks }: Carnival, moment: Moment, painter: Painter): void {
    const { boss, pace } = wave;
    this.#secondsSinceHit += moment.elapsed;
    if (this.#sinking) this.#drawSinking(this.#sinking, moment.elapsed, painter);
    this.#smoke.draw(painter, moment.elapsed);
    if (!boss || breakTicks > 0) return;

    const ticks = boss.clock + moment.fraction;
    const flight = boss.design === 'airship' ? AIRSHIP : KRAKEN;
    const place = placeOnFlight(flight, (ticks * pace) / TICKS_PER_SECOND);
    if (!painter.reducesMotion) {
      const toGo = Math.max(0, 1 - ticks / ARRIVAL_TICKS) ** 2;
      const flinch = Math.max(0, 1 - this.#secondsSinceHit / FLINCH_SECONDS);
      place.x += ENTRANCES[boss.design].x * toGo;
      place.y += ENTRANCES[boss.design].y * toGo + 14 * flinch;
    }
    this.#place = place;
    if (boss.design === 'kraken' && moment.showsThings)
      this.#drawTentacles(flying, moment.fraction, painter);
    painter.draw(FAIR_PROPS[boss.design], 0, place.x, place.y);
    drawHealth(boss, painter);
  }

  #drawTentacles(flying: readonly Target[], fraction: number, painter: Painter): void {
    for (const tip of flying) {
      const reach = painter.reducesMotion
        ? 1
        : Math.min(1, (tip.clock - tip.entersAt) / REACH_TICKS);
      if (tip.kind === 'weakPoint') drawTentacle(tip, reach, fraction, painter);
    }
    const left = painter.reducesMotion ? 0 : 1 - this.#secondsSinceHit / RETREAT_SECONDS;
    for (const tip of this.#lost) {
      if (tip.kind === 'weakPoint') drawTentacle(tip, left, 0, painter);
    }
  }

  #drawSinking(design: Boss['design'], elapsed: number, painter: Painter): void {
    const seconds = this.#secondsSinceHit;
    if (seconds > SINKING.seconds || painter.reducesMotion) {
      this.#sinking = undefined;
      return;
    }
    // It shudders as it blows up, and then it keels over.
    const falling = Math.max(0, seconds - SINKING.shudder);
    const x = this.#place.x + (falling > 0 ? 0 : 9 * Math.sin(55 * seconds));
    const y = this.#place.y + (SINKING.gravity * falling * falling) / 2;
    painter.pose(FAIR_PROPS[design], x, y, 0.6 * falling);
    if ((this.#secondsToPuff -= elapsed) > 0) return;
    this.#secondsToPuff = SINKING.secondsPerPuff;
    const blast = { x: x + 240 * Math.sin(23 * seconds), y: y - 60 + 80 * Math.cos(31 * seconds) };
    this.#smoke.burst(blast, SMOKE);
    this.#impacts.add(blast, 0.45);
  }
}
