import { phrase } from '../../../../audio/notation';
import { pointBetween, type Box, type Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/math';
import type { Painter } from '../../../../core/view';
import { inCharacter, still } from '../../../../graphics/sprites';
import balloons from '../../../shared/prizes/balloons.svg';
import party from '../../../shared/prizes/party.svg';
import duckling from '../../art/fluffy-duckling.svg';
import heart from '../../art/heart.svg';
import { byTier } from '../../rules/parts';
import { catOf, mouseOf, pigOf } from '../../view/cast';
import { DOT, drawDaze, drawTrail, KEEP_OFF, STAR } from '../../view/hints';
import { ease, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { INK } from '../../view/paths';
import seat from '../repeat/art/rest.svg';
import parrot from '../weigh/art/parrot.svg';
import camera from './art/camera.svg';
import corner from './art/corner.svg';
import rump from './art/rump.svg';
import trampoline from './art/trampoline.svg';
import { holdOf, poseNearest, type Sitting } from './rules';

const PIG = pigOf(290, inCharacter);
const MOUSE = mouseOf(210);
const CAT = catOf(380);
const PROPS = {
  rump: still(rump, 290),
  duckling: still(duckling, 140),
  parrot: still(parrot, 130),
  balloons: still(balloons, 170),
  corner: still(corner, 110),
  camera: still(camera, 210),
  trampoline: still(trampoline, 240),
  seat: still(seat, 140),
  hat: still(party, 130),
  heart: still(heart, 90),
};
const FRAME: Box = { x: 210, y: 250, width: 540, height: 460 };
const BORDER = 30;
const HALF_OUT = 0.6;
const PIG_AT: Point = { x: 580, y: 590 };
/** Where each belongs in the photo, and where it waits. */
const PLACES = {
  mouse: [
    { x: 325, y: 580 },
    { x: 325, y: 815 },
  ],
  duckling: [
    { x: 670, y: 400 },
    { x: 880, y: 330 },
  ],
  parrot: [
    { x: 340, y: 360 },
    { x: 100, y: 340 },
  ],
  cat: [
    { x: 490, y: 500 },
    { x: 950, y: 730 },
  ],
} as const;

/** How far each is from its place in the photo, from 0 to 1. */
interface Scatter {
  family: number;
  mouse: number;
  cat: number;
  /** At 1 the pig has its back to the camera. */
  turn: number;
}

function scatterAt(sitting: Sitting, time: number, isSpoilt: boolean): Scatter {
  const { at, flaw } = poseNearest(sitting, time);
  const [off, hold] = [Math.abs(time - at), holdOf(sitting)];
  const moving = clamp((off - hold) / (0.6 - hold), 0, 1);
  // However near or far it was, a mistimed photo cuts everyone in half.
  const family = isSpoilt && off > hold ? HALF_OUT : 1 - (1 - moving) ** 2;
  // A flaw shows before the rest are in place.
  const flawed = 1 - clamp((off - 0.35) / 0.3, 0, 1);
  const isLate = isSpoilt && sitting.takenAt === undefined;
  return {
    family: isLate ? 1 : family,
    mouse: flaw === 'mouse' ? Math.max(HALF_OUT, family) : family,
    cat: isLate ? 0 : 1 - (flaw === 'cat' ? flawed : 0),
    turn: flaw === 'pig' ? flawed : 0,
  };
}

/** Fills `margin` units round the frame, and `below` more under it. */
function surround(colour: string, margin: number, below: number, painter: Painter): void {
  const { x, y, width, height } = FRAME;
  painter.fill(colour, x - margin, y - margin, width + 2 * margin, margin);
  painter.fill(colour, x - margin, y + height, width + 2 * margin, margin + below);
  painter.fill(colour, x - margin, y - 1, margin, height + 2);
  painter.fill(colour, x + width, y - 1, margin, height + 2);
}

function drawFamily({ family, mouse, turn }: Scatter, frame: RoundFrame): void {
  const { painter, tier, outcome } = frame;
  const isPosing = family === 0;
  const mood = isPosing ? 'won' : 'calm';
  const pig = turn > 0.5 ? PROPS.rump : PIG[outcome === 'lost' ? 'lost' : mood];
  painter.pose(pig, PIG_AT.x, PIG_AT.y, 0, Math.max(0.1, Math.abs(1 - 2 * turn)), 1);
  const guests = byTier(tier, [], ['duckling'] as const, ['duckling', 'parrot'] as const);
  for (const name of ['mouse', ...guests] as const) {
    const [home, wings] = PLACES[name];
    const away = name === 'mouse' ? mouse : family;
    const { x, y } = pointBetween(home, wings, away);
    if (away > 0 && !outcome) {
      painter.pose(PROPS.seat, home.x, home.y, 0, 1, 1, 0.7);
      drawTrail({ x, y }, home, 0, 70, frame);
    }
    if (name === 'duckling') painter.draw(PROPS.balloons, 0, x, y - 130);
    painter.draw(name === 'mouse' ? MOUSE[away === 0 ? 'won' : 'calm'] : PROPS[name], 0, x, y);
  }
}

/** The album's page closes in round the photo. Won, the cat arrives just too late. */
function drawPhoto(frame: RoundFrame): void {
  const { painter, tier, outcome, since } = frame;
  const late = ease(since - 0.3, 0.25);
  if (outcome === 'won' && tier === 2)
    painter.pose(PROPS.hat, PIG_AT.x - 50, PIG_AT.y - 140, -0.3, late);
  surround(
    byTier(tier, '#7a2450', '#1f6f86', '#4a3ca8'),
    painter.reducesMotion ? 300 : 300 * ease(since, 0.3),
    0,
    painter,
  );
  surround('#fffbf0', BORDER, 90, painter);
  if (outcome === 'lost') {
    painter.pose(KEEP_OFF, 480, 770, 0, 0.85 * late);
    return;
  }
  for (let index = 0; index < tier; index++)
    painter.pose(PROPS.heart, 480 + 100 * index - 50 * (tier - 1), 770, 0, late);
  const flat = ease(since - 0.3, 0.08);
  const [x, y] = [
    1150 - 225 * Math.min(1, since / 0.3) - 70 * flat,
    440 + 220 * ease(since - 0.5, 1.2),
  ];
  painter.pose(CAT.lost, x, y, 0, 0.6 * flat - 1, 1 + 0.15 * flat);
  if (flat > 0) drawDaze(x + 10, y - 150, 0.7, frame);
}

export const view: MicrogameView<Sitting> = {
  sprites: [...[PIG, MOUSE, CAT, PROPS].flatMap((set) => Object.values(set)), DOT, KEEP_OFF, STAR],
  sounds: {
    boing: { notes: [{ wave: 'triangle', hertz: 180, to: 720, length: 0.3 }] },
    mouse: { notes: [{ wave: 'triangle', hertz: 180, to: 120, length: 0.3 }] },
    cat: { notes: [{ wave: 'saw', hertz: 760, to: 420, length: 0.35 }] },
    pig: { notes: [0, 0.14].map((at) => ({ wave: 'saw', hertz: 150, to: 100, at, length: 0.1 })) },
    shutter: { notes: phrase('noise', 0.05, 'tap tss tap') },
    won: {
      notes: [
        ...phrase('noise', 0.3, '. boom'),
        { wave: 'sine', hertz: 1500, to: 500, at: 0.5, length: 0.6, gain: 0.4 },
      ],
    },
    lost: { notes: [{ wave: 'saw', hertz: 110, to: 130, at: 0.1, length: 0.45 }], level: 0.7 },
  },

  draw(sitting, frame) {
    const { painter, time, outcome, since } = frame;
    const scatter = scatterAt(sitting, sitting.takenAt ?? time - since, outcome === 'lost');
    const { x, y, width, height } = FRAME;
    painter.draw(PROPS.trampoline, 0, PLACES.mouse[1].x, 905);
    drawFamily(scatter, frame);
    const cat = pointBetween(PLACES.cat[0], PLACES.cat[1], scatter.cat);
    if (scatter.cat < 1)
      painter.pose(CAT.lost, cat.x, cat.y, 0, (outcome ? -1.3 : -1) + 0.3 * scatter.cat);
    else if (!outcome) {
      painter.pose(CAT.calm, cat.x - 60, cat.y, 0.04 * sway(frame, 3), -0.65);
      painter.pose(KEEP_OFF, cat.x - 60, cat.y - 140, 0, 0.7);
    }
    if (outcome) {
      drawPhoto(frame);
      return;
    }
    surround(INK, 6, 0, painter);
    for (const across of [0, 1])
      for (const down of [0, 1])
        painter.pose(
          PROPS.corner,
          x + 36 + across * (width - 72),
          y + 36 + down * (height - 72),
          0,
          1 - 2 * across,
          1 - 2 * down,
        );
    painter.draw(PROPS.camera, 0, 620, 830);
  },
};
