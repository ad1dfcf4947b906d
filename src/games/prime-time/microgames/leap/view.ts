import { phrase } from '../../../../audio/notation';
import { clamp } from '../../../../core/math';
import type { Painter } from '../../../../core/view';
import { spinning, still } from '../../../../graphics/sprites';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDazed from '../../../shared/cast/hero-dazed.svg';
import heroSide0 from '../../../shared/cast/hero-side-0.svg';
import us from '../../../shared/cast/us.svg';
import cheese from '../../../shared/cast/cheese.svg';
import rubber from '../../../shared/cast/rubber-1.svg';
import wheel from '../catch/art/wheel.svg';
import { dropOn, popUp, scatter } from '../../view/gags';
import { ease, hop, sway, type MicrogameView } from '../../view/microgameView';
import { INK } from '../../view/paths';
import arc from './art/arc.svg';
import cart from './art/cart.svg';
import gap from './art/gap.svg';
import giant from './art/giant.svg';
import jaw from './art/jaw.svg';
import rock from './art/rock.svg';
import spikes from './art/spikes.svg';
import tail from './art/tail.svg';
import tunnel from './art/tunnel.svg';
import {
  CART_X,
  distanceAt,
  FINISH_AT,
  heightAt,
  JUMP_SECONDS,
  PHASE_SECONDS,
  placeOf,
  TRACK_Y,
  type Chase,
} from './rules';

const MOUSE = {
  calm: still(heroSide0, 180),
  won: still(heroCheer, 180),
  lost: still(heroDazed, 180),
};
const OBSTACLES = { rock: still(rock, 150), gap: still(gap, 340), spikes: still(spikes, 280) };
const HEIGHTS = { rock: TRACK_Y - 52, gap: TRACK_Y + 112, spikes: 240 };
const PROPS = {
  cart: still(cart, 190),
  giant: still(giant, 620),
  jaw: still(jaw, 460),
  tail: still(tail, 90),
  tunnel: still(tunnel, 200),
  arc: still(arc, 400),
  coin: spinning(us, 70, '#e09a1a'),
  cheese: still(cheese, 100),
  boulder: still(rock, 360),
  duck: still(rubber, 200),
  wheel: still(wheel, 70),
};
const TUNNEL_AT = FINISH_AT + 0.35;

function drawTrack(distance: number, painter: Painter): void {
  for (let x = -((distance / 2) % 520); !painter.isCalm && x < 1100; x += 520) {
    painter.fill('#17205c', x, 0, 44, TRACK_Y);
    painter.fill('#17205c', x - 70, 130, 184, 36);
  }
  painter.fill(INK, 0, TRACK_Y - 4, 1000, 240);
  painter.fill('#6b4a63', 0, TRACK_Y + 46, 1000, 190);
  painter.fill('#dfe6f5', 0, TRACK_Y + 2, 1000, 10);
  for (let x = -(distance % 125); x < 1000; x += 125)
    painter.fill('#c8763a', x, TRACK_Y + 18, 64, 22);
  for (let x = -(distance % 340); x < 1000; x += 340) {
    painter.fill('#543852', x, TRACK_Y + 84, 110, 14);
    painter.fill('#86627a', x + 190, TRACK_Y + 130, 60, 12);
  }
}

export const view: MicrogameView<Chase> = {
  sprites: [MOUSE, OBSTACLES, PROPS].flatMap((set) => Object.values(set)),
  sounds: {
    jump: { notes: [{ wave: 'square', hertz: 260, to: 780, length: 0.16 }], level: 0.7 },
    land: { notes: phrase('noise', 0.05, 'boom tap'), level: 0.7 },
    roar: {
      notes: [
        { wave: 'saw', hertz: 110, to: 260, length: 0.25 },
        { wave: 'saw', hertz: 260, to: 80, at: 0.22, length: 0.5 },
      ],
    },
    won: { notes: phrase('square', 0.07, '. . . boom boom C6 E6 G6 E6 G6 C7 -') },
    lost: {
      notes: [
        { wave: 'noise', hertz: 2000, length: 0.15 },
        { wave: 'sine', hertz: 420, to: 70, at: 0.45, length: 0.25 },
      ],
    },
  },

  draw(chase, frame) {
    const { painter, tier, outcome, since } = frame;
    const time = frame.time - since;
    drawTrack(distanceAt(time), painter);
    for (const [index, { kind, at }] of chase.course.entries()) {
      const x = placeOf(at, time);
      if (x < -200 || x > 1200) continue;
      painter.draw(OBSTACLES[kind], 0, x, HEIGHTS[kind]);
      if (index === 0) painter.draw(PROPS.arc, 0, x - 90, TRACK_Y - 160);
    }

    // Won, the cat is flattened against a tunnel of the cart's size. Lost, it gulps the mouse.
    const [won, lost] = [outcome === 'won' ? since : 0, outcome === 'lost' ? since : 0];
    const wall = placeOf(TUNNEL_AT, time);
    const roar = Math.sin(Math.PI * clamp((time - chase.phase * PHASE_SECONDS) / 0.8, 0, 1));
    const gain = 25 * Math.max(0, chase.phase - 1 + ease(time - chase.phase * PHASE_SECONDS, 0.8));
    const flat = ease(won - 0.2, 0.12);
    const thin = 1 - 0.5 * flat;
    const catX =
      10 + gain + 30 * roar + 160 * ease(lost, 0.4) + (wall - 370) * ease(won, 0.22) + 125 * flat;
    const catY =
      400 + (outcome ? 0 : 22 * sway(frame, 2 + chase.phase / 2)) + 90 * ease(won - 0.5, 1);
    const gape = outcome
      ? 1 - ease(since - 0.35, 0.1)
      : 0.7 + 0.3 * sway(frame, 2, 0.25) + 0.4 * roar;
    painter.pose(PROPS.jaw, catX + 20 * thin, catY + 140 + 125 * gape, 0.08 * gape, thin, 1);
    if (lost > 0.45) painter.pose(PROPS.tail, catX + 130, catY + 290, 0.25 * sway(frame, 3));
    painter.pose(PROPS.giant, catX, catY, -0.12 * roar, thin, 1 + 0.2 * flat);

    const airborne = clamp((time - chase.jumpedAt) / JUMP_SECONDS, 0, 1);
    const squash =
      0.22 * (airborne === 1 ? 1 - ease(time - chase.jumpedAt - JUMP_SECONDS, 0.25) : -0.4);
    const tilt = airborne < 1 ? 0.6 * (airborne - 0.5) : 0.015 * sway(frame, 7);
    const x = CART_X + 480 * ease(won, 0.5);
    const y = TRACK_Y - heightAt(chase, frame.time) - 62 * (1 - squash);
    const gulp = Math.min(1, lost / 0.4);
    const mouseY =
      y - 85 + 120 * squash - (won > 0 ? 50 * hop(frame) : 0) - 800 * gulp * (1 - gulp);
    if (gulp < 1)
      painter.pose(
        MOUSE[outcome ?? 'calm'],
        x + 60 * tilt - 80 * gulp,
        mouseY,
        tilt - 5 * gulp,
        1 - 0.4 * gulp,
      );
    // The second cat eats the cart too, and spits out the wheels. The third leaves a duck to drive it.
    const tumble = tier === 1 ? ease(lost, 0.7) : 0;
    const eaten = tier === 2 ? gulp : 0;
    const roll = tier === 3 ? 420 * ease(lost, 0.9) : 0;
    if (roll > 0) popUp(PROPS.duck, x + roll, y - 95, 0.45, frame);
    painter.pose(
      PROPS.cart,
      x + 260 * tumble - 80 * eaten + roll,
      y - 200 * Math.sin(Math.PI * tumble) - 100 * eaten,
      tilt + Math.PI * tumble - 4 * eaten,
      (1 + squash) * (1 - eaten),
      (1 - squash) * (1 - eaten),
    );
    if (eaten === 1) scatter(PROPS.wheel, catX + 260, catY + 240, 0.5, frame);
    if (won > 0 && tier === 3) dropOn(PROPS.boulder, catX, catY - 290, 0.45, frame);
    if (wall < 1100) painter.draw(PROPS.tunnel, 0, wall, 388);
    for (let index = 0; index < 12; index++) {
      const fall = (won * 900 + index * 263) % 760;
      if (fall < (won - 0.25) * 1400)
        painter.draw(
          tier === 2 ? PROPS.cheese : PROPS.coin,
          Math.floor(won * 24 + index * 7),
          710 + index * 23,
          fall,
        );
    }
  },
};
