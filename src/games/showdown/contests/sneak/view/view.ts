import { phrase } from '../../../../../audio/notation';
import { pointBetween, type Point } from '../../../../../core/geometry';
import { itemAt } from '../../../../../core/lists';
import { easeOut, overshoot } from '../../../../../graphics/easing';
import { still } from '../../../../../graphics/sprites';
import burrow from '../../../../shared/cast/burrow.svg';
import eye from '../../../../shared/cast/sleeper-eye.svg';
import snore from '../../../../shared/cast/snore.svg';
import { DANGER } from '../../../../shared/view/tints';
import { cornerOf } from '../../../rules/places';
import { sway, type ContestView, type Frame, type Show } from '../../../view/contestView';
import { drawLine, drawShadow, INK, withPen } from '../../../view/pen';
import { colourOf, drawBadge, drawPlayer } from '../../../view/players';
import creak from '../art/creak.svg';
import paw from '../art/paw.svg';
import rug from '../art/rug.svg';
import skate from '../art/skate.svg';
import { CAT, CHEESE, drawEnd } from './ending';
import {
  CHEESES,
  DAZE_SECONDS,
  GAZE_SPEED,
  hasCheese,
  paceOf,
  placeOf,
  rules,
  type Sneak,
  type Thief,
} from '../rules';

const PROPS = {
  cat: CAT,
  eye: still(eye, 96),
  snore: still(snore, 70),
  cheese: CHEESE,
  burrow: still(burrow, 190),
  paw: still(paw, 150),
  skate: still(skate, 120),
  creak: still(creak, 120),
};
const MIDDLE: Point = { x: 500, y: 500 };
const SIZE = 145;
const METER_RADIUS = 200;
const [SWAT_SECONDS, CREAK_SECONDS] = [0.12, 0.5];

function drawGaze(age: number, { painter }: Frame): void {
  withPen(painter, (pen) => {
    pen.arc(MIDDLE.x, MIDDLE.y, age * GAZE_SPEED, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: `${DANGER}47`, strokeStyle: DANGER, lineWidth: 16 }).fill();
    pen.stroke();
  });
}

/** The noise fills a ring round the cat. */
function drawMeter(noise: number, { painter }: Frame): void {
  const colour = noise === 1 ? DANGER : noise > 0.65 ? '#ffb01f' : '#9fe3ff';
  withPen(painter, (pen) => {
    pen.arc(MIDDLE.x, MIDDLE.y, METER_RADIUS, 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: INK, lineWidth: 38 }).stroke();
    pen.beginPath();
    pen.arc(MIDDLE.x, MIDDLE.y, METER_RADIUS, -Math.PI / 2, (2 * noise - 0.5) * Math.PI);
    Object.assign(pen, { strokeStyle: colour, lineWidth: 24 }).stroke();
  });
}

function drawCat({ noise, wokeAt }: Sneak, frame: Frame): void {
  const { painter, time } = frame;
  const isAwake = wokeAt !== undefined;
  const scale = isAwake ? 0.58 + 0.1 * overshoot((time - wokeAt) / 0.15) : 0.58;
  const x = MIDDLE.x + (isAwake ? 0 : 5 * noise ** 3 * sway(frame, 8));
  const y = MIDDLE.y - 15;
  painter.pose(PROPS.cat, x, y, 0, scale, scale * (1 + (isAwake ? 0 : 0.03 * sway(frame, 0.9))));
  if (isAwake) {
    for (const side of [-1, 1])
      painter.pose(
        PROPS.eye,
        x + side * 68 * scale,
        y + 28 * scale,
        0,
        -side * scale * 1.2,
        scale * 1.45,
      );
    return;
  }
  if (noise > 0.65)
    painter.pose(PROPS.eye, x - 68 * scale, y + 32 * scale, 0, scale, scale * (noise - 0.3));
  for (let index = 0; index < 3; index++) {
    const rise = (index / 3 + 0.2 + (painter.reducesMotion ? 0 : time * 0.6)) % 1;
    const size = (0.5 + rise) * (1 - 0.6 * noise);
    painter.pose(PROPS.snore, x + 40 * rise, y - 90 - 230 * rise, -0.2, size, size, 8 * (1 - rise));
  }
}

/** How large a thief's cheese is drawn, by the trip that fetches it. */
function bulkOf({ weights }: Thief, trip: number): number {
  return 0.2 + 0.72 * (weights[Math.floor(trip)] ?? 0);
}

/** A creak travels to the cat in its maker's colour, so that all can see whose fault it is. */
function drawCreak(at: Point, age: number, player: number, frame: Frame): void {
  if (age >= CREAK_SECONDS) return;
  const { painter } = frame;
  const towards = Math.atan2(MIDDLE.y - at.y, MIDDLE.x - at.x);
  for (const wave of [0, 1, 2]) {
    const radius = 70 + 34 * wave + 130 * easeOut(age / CREAK_SECONDS);
    const arc = [-0.4, -0.2, 0, 0.2, 0.4].map((side) => ({
      x: at.x + radius * Math.cos(towards + side),
      y: at.y + radius * Math.sin(towards + side),
    }));
    drawLine(painter, arc, colourOf(frame, player), 12);
  }
  painter.pose(
    PROPS.creak,
    at.x + 95 * Math.sign(at.x - 500),
    at.y - 30,
    0.2,
    overshoot(age / 0.15),
  );
}

/** The lane, with the cheese at one end, and at the other the hole and what has been brought to it. */
function drawLane(thief: Thief, player: number, frame: Frame): void {
  const { seat, trips } = thief;
  const { painter } = frame;
  const [home, plate] = [placeOf(seat, 0), cornerOf(seat, 150)];
  for (let dot = 1; dot < 7; dot++) {
    const at = pointBetween(home, plate, dot / 7);
    drawLine(painter, [at, { x: at.x + 0.1, y: at.y }], colourOf(frame, player), 12);
  }
  painter.draw(PROPS.burrow, 0, home.x - 25 * Math.sign(500 - home.x), home.y - 5);
  if (!hasCheese(trips)) painter.pose(PROPS.cheese, plate.x, plate.y, 0, bulkOf(thief, trips));
  for (let index = 0; index < CHEESES; index++) {
    const { x, y } = cornerOf(seat, 255 - 66 * index, 452);
    const size = 0.25 + 0.3 * bulkOf(thief, index);
    painter.pose(PROPS.cheese, x, y, 0, size, size, index < Math.floor(trips) ? 1 : 0.2);
  }
}

function drawThief(thief: Thief, player: number, frame: Frame): void {
  const { painter, time, ahead, entrants } = frame;
  const { seat, isWalking, swat, creakedAt } = thief;
  const trips = thief.trips + (isWalking ? paceOf(thief) * ahead : 0);
  const sinceSwat = time - swat.at;
  const caught = placeOf(seat, swat.trips);
  const thrown = easeOut((sinceSwat - SWAT_SECONDS) / 0.35);
  const at = pointBetween(caught, placeOf(seat, trips), thrown);
  const isLaden = hasCheese(trips);
  const facing = (at.x < 500 ? 1 : -1) * (isLaden ? -1 : 1);
  const stride = isWalking && !painter.reducesMotion ? Math.sin(trips * 10 * Math.PI) : 0;
  const y = at.y - 16 * Math.abs(stride);
  drawShadow(painter, { x: at.x, y: at.y + 66 }, 120);
  // It is dragged behind, where it hides nobody.
  const bulk = bulkOf(thief, trips);
  if (isLaden)
    painter.pose(PROPS.cheese, at.x - (55 + 40 * bulk) * facing, at.y + 25, 0.1 * stride, bulk);
  if (itemAt(entrants, player).help > 0) painter.pose(PROPS.skate, at.x, y + 72, 0, facing, 1);
  drawPlayer(frame, player, {
    x: at.x,
    y,
    size: SIZE,
    facing,
    mood: sinceSwat < DAZE_SECONDS ? 'hurt' : stride > 0 ? 'busy' : 'calm',
    turn: 0.14 * stride + (painter.reducesMotion ? 0 : 2 * Math.PI * thrown),
    squash: isWalking ? -0.06 : 0.1,
    hasBadge: false,
  });
  const badge = frame.isReady ? 96 : 62;
  drawBadge(frame, player, { x: at.x, y: Math.max(badge / 2, y - 105) }, badge);
  drawCreak(at, time - creakedAt, player, frame);

  const reach = Math.min(sinceSwat / SWAT_SECONDS, (0.55 - sinceSwat) / 0.25, 1);
  if (reach <= 0) return;
  const shoulder = cornerOf(seat, 95);
  const tip = pointBetween(shoulder, caught, reach);
  drawLine(painter, [shoulder, tip], '#f7902b', 62);
  painter.pose(PROPS.paw, tip.x, tip.y, Math.atan2(caught.x - 500, 500 - caught.y));
}

const rumble = (note: string): Show => ({
  sound: { notes: phrase('triangle', 0.09, note), level: 0.7 },
});

export const sneak: ContestView<Sneak> = {
  rules,
  backdrop: rug,
  sprites: Object.values(PROPS),
  hasOwnTieBreak: true,
  demoFrom: 1,
  effects: {
    step: { sound: { notes: phrase('sine', 0.03, 'G4'), level: 0.3 } },
    creak: {
      sound: { notes: [{ wave: 'square', hertz: 130, to: 210, length: 0.16 }], level: 0.6 },
    },
    noise1: rumble('C3'),
    noise2: rumble('F3'),
    noise3: rumble('Bb3'),
    noise4: rumble('Eb4 E4'),
    wake: {
      sound: {
        notes: [
          { wave: 'saw', hertz: 650, to: 1150, length: 0.16 },
          { wave: 'saw', hertz: 1150, to: 600, at: 0.14, length: 0.28 },
        ],
      },
    },
    sleep: {
      sound: {
        notes: [
          { wave: 'saw', hertz: 70, to: 110, length: 0.3 },
          { wave: 'sine', hertz: 1300, to: 800, at: 0.05, length: 0.3, gain: 0.4 },
        ],
      },
    },
    cheese: { sound: { notes: phrase('triangle', 0.05, 'E5 G5'), level: 0.6 } },
    home: {
      sound: { notes: phrase('square', 0.05, 'C5 E5 G5 C6'), level: 0.6 },
      voice: 'glad',
      burst: 'sparks',
    },
    swat: {
      sound: { notes: phrase('noise', 0.04, 'tap boom tap') },
      voice: 'hurt',
      burst: 'smoke',
    },
  },
  tally: ({ thieves }, player) => ({
    icon: PROPS.cheese,
    amount: Math.floor(itemAt(thieves, player).trips),
  }),

  draw(state, frame) {
    const { thieves, wokeAt, noise } = state;
    if (frame.winners) {
      drawEnd(state, frame.winners, frame);
      return;
    }
    if (wokeAt !== undefined) drawGaze(Math.max(0, frame.time - wokeAt), frame);
    drawMeter(noise, frame);
    for (const [player, thief] of thieves.entries()) drawLane(thief, player, frame);
    drawCat(state, frame);
    for (const [player, thief] of thieves.entries()) drawThief(thief, player, frame);
  },
};
