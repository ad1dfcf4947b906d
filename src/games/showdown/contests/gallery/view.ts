import { phrase } from '../../../../audio/notation';
import { distance, pointBetween, type Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/math';
import { easeOut, overshoot } from '../../../../graphics/easing';
import { still } from '../../../../graphics/sprites';
import decoy from '../../../shared/cast/decoy-0.svg';
import us from '../../../shared/cast/us.svg';
import { RAYS } from '../../../shared/view/celebration';
import { CENTRE, directionOf, pointFrom } from '../../rules/ring';
import { sway, type ContestView, type Frame } from '../../view/contestView';
import { CROWN, drawCrown, drawLineup, FLAT_COIN, isLinedUp } from '../../view/lineup';
import { CREAM, drawLine, INK, withPen } from '../../view/pen';
import { colourOf, drawBadge, drawPlayer } from '../../view/players';
import booth from './art/booth.svg';
import goose from './art/goose.svg';
import mallard from './art/mallard.svg';
import plunger from './art/plunger.svg';
import {
  aimOf,
  CUP,
  DAZE_SECONDS,
  divesAt,
  isLoaded,
  MUZZLE,
  rules,
  tipOf,
  type Bird,
  type Gallery,
  type Gun,
} from './rules';

const ICON = still(us, 80);
const PLUNGER = still(plunger, 130);
const BIRDS = { duck: still(mallard, 138), goose: still(goose, 205), decoy: still(decoy, 134) };
const LAMPS = { count: 24, radius: 346, colours: ['#ffe14d', '#fff4d6'] };

/** Round the pond, swelling in a wave. */
function drawLamps(frame: Frame): void {
  withPen(frame.painter, (pen) => {
    for (let lamp = 0; lamp < LAMPS.count; lamp++) {
      const { x, y } = pointFrom(CENTRE, lamp / LAMPS.count, LAMPS.radius);
      pen.beginPath();
      pen.arc(x, y, 15 + 5 * sway(frame, 0.8, lamp / 6), 0, 2 * Math.PI);
      Object.assign(pen, {
        fillStyle: LAMPS.colours[lamp % 2],
        strokeStyle: INK,
        lineWidth: 5,
      }).fill();
      pen.stroke();
    }
  });
}

/** A ring spreads from a swimmer, and quickly from one that struggles. */
function drawRipple({ x, y, lane, hookedBy }: Bird, size: number, frame: Frame): void {
  const rate = hookedBy === null ? 0.8 : 2.5;
  const share = frame.painter.reducesMotion ? 0.4 : (frame.time * rate + lane / 50) % 1;
  const width = size * (55 + 45 * share);
  withPen(frame.painter, (pen) => {
    pen.ellipse(x, y + 38, width, 0.36 * width, 0, 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: '#d9f7ff', lineWidth: 8, globalAlpha: 1 - share }).stroke();
  });
}

function drawBird(bird: Bird, frame: Frame): void {
  const { painter, time, ahead } = frame;
  const { kind, vx, vy, hookedBy, surfacesAt, lane } = bird;
  if (time < surfacesAt) return;
  const [x, y] = [bird.x + vx * ahead, bird.y + vy * ahead];
  const isFree = hookedBy === null;
  const size = isFree ? overshoot(Math.min(time - surfacesAt, divesAt(bird) - time) / 0.3) : 1.1;
  const turn = isFree ? 0.08 * sway(frame, 1, lane / 50) : 0.3 * sway(frame, 4);
  drawRipple({ ...bird, x, y }, Math.max(0, size), frame);
  if (kind === 'goose') painter.pose(RAYS, x, y, 0.3 * sway(frame, 0.2), 0.8 * size);
  // One that is hooked faces away, and paddles for its life.
  painter.pose(BIRDS[kind], x, y, turn, vx < 0 === isFree ? -size : size);
}

/** Its line of fire, in dots that end at the player's shape. */
function drawSights(gun: Gun, player: number, frame: Frame): void {
  const aim = aimOf(gun, frame.ahead);
  const from = pointFrom(gun, aim, MUZZLE + 30);
  const to = pointFrom(gun, aim, distance(gun, CENTRE) - 40);
  withPen(frame.painter, (pen) => {
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
    pen.setLineDash([0, 32]);
    Object.assign(pen, { strokeStyle: INK, lineWidth: 25 }).stroke();
    Object.assign(pen, { strokeStyle: colourOf(frame, player), lineWidth: 17 }).stroke();
  });
  drawBadge(frame, player, to, 50);
}

/** `tip` is the middle of its cup. */
function drawPlunger(tip: Point, aim: number, size: number, { painter }: Frame): void {
  const { x, y } = pointFrom(tip, aim, -42);
  painter.pose(PLUNGER, x, y, 2 * Math.PI * aim, 0.8, size);
}

function drawGun(gun: Gun, player: number, frame: Frame): void {
  const aim = aimOf(gun, isLoaded(gun) ? frame.ahead : 0);
  const colour = colourOf(frame, player);
  if (!isLoaded(gun)) drawLine(frame.painter, [gun, tipOf(gun)], colour, 9);
  drawPlunger(pointFrom(gun, aim, gun.length), aim, 0.55 + (0.35 * gun.cup) / CUP, frame);
  drawLine(frame.painter, [gun, pointFrom(gun, aim, 72)], CREAM, 36);
  drawLine(frame.painter, [gun, gun], colour, 112);
}

function drawGunner(guns: readonly Gun[], gun: Gun, player: number, frame: Frame): void {
  const { time, isReady } = frame;
  const { x, y, ahead, gainedAt, hurtAt, isFlying } = gun;
  const facing = directionOf(ahead).x;
  const isReeling = !isFlying && !isLoaded(gun);
  const isHurt = time - hurtAt < DAZE_SECONDS;
  const mood = isHurt ? 'hurt' : time - gainedAt < 0.6 ? 'glad' : isReeling ? 'busy' : 'calm';
  const turn = isReeling ? -0.35 * facing + 0.12 * sway(frame, 4) : 0;
  drawPlayer(frame, player, { x, y: y - 6, size: 165, mood, facing, turn, hasBadge: false });
  // Beside it, since above it is either the gun or the edge of the field.
  drawBadge(frame, player, pointFrom(gun, ahead + 0.24, 112), isReady ? 96 : 64);
  drawCrown(frame, guns, player, { x, y: Math.max(30, y - 98) });
}

export const gallery: ContestView<Gallery> = {
  rules,
  backdrop: booth,
  sprites: [ICON, PLUNGER, CROWN, FLAT_COIN, ...Object.values(BIRDS)],
  demoFrom: 3.8,
  hasPlayersAtEdge: true,
  effects: {
    fire: { sound: { notes: [{ wave: 'square', hertz: 700, to: 200, length: 0.1 }], level: 0.45 } },
    stick: { sound: { notes: [{ wave: 'sine', hertz: 220, to: 700, length: 0.07 }] } },
    steal: {
      sound: { notes: phrase('square', 0.05, 'G5 E5 A5 G5 - E5'), level: 0.7 },
      burst: 'sparks',
    },
    clash: { sound: { notes: phrase('noise', 0.04, 'tap tap') }, burst: 'sparks' },
    honk: { sound: { notes: phrase('saw', 0.08, 'F4 . F4 -') } },
    duck: { sound: { notes: phrase('square', 0.04, 'G5 C6 -'), level: 0.6 } },
    goose: {
      sound: { notes: phrase('square', 0.05, 'C5 E5 G5 C6 E6 G6 -') },
      voice: 'glad',
      burst: 'sparks',
    },
    decoy: {
      sound: { notes: phrase('noise', 0.05, 'boom tap boom') },
      voice: 'hurt',
      burst: 'blast',
    },
  },
  tally: ({ guns }, player) => ({ icon: ICON, amount: guns[player]?.amount ?? 0 }),

  draw({ guns, birds }, frame) {
    if (isLinedUp(frame)) {
      drawLineup(frame, guns, FLAT_COIN, (player, pose, age) => {
        const flight = clamp(age / 0.2, 0, 1);
        const twang = 1 - easeOut((age - 0.2) / 1.2);
        const head = { x: pose.x, y: pose.y - 62 };
        const tip = pointBetween({ x: pose.x, y: 200 }, head, flight);
        const aim = 0.25 + 0.06 * twang * sway(frame, 5, player / 3);
        drawPlayer(frame, player, { ...pose, squash: flight < 1 ? 0 : 0.2 * twang });
        if (age <= 0) return;
        const stick = pointFrom(tip, aim, -45);
        const perch = pointFrom(tip, aim, -140);
        frame.painter.pose(PLUNGER, stick.x, stick.y, 2 * Math.PI * aim, 1, 1.3);
        frame.painter.pose(BIRDS.duck, perch.x, perch.y, 0, pose.x > 500 ? -1 : 1);
      });
      return;
    }
    drawLamps(frame);
    for (const [player, gun] of guns.entries()) if (isLoaded(gun)) drawSights(gun, player, frame);
    for (const bird of birds.toReversed()) drawBird(bird, frame);
    for (const [player, gun] of guns.entries()) drawGun(gun, player, frame);
    for (const [player, gun] of guns.entries()) drawGunner(guns, gun, player, frame);
  },
};
