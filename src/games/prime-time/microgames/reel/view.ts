import { phrase } from '../../../../audio/notation';
import { pointBetween, type Point } from '../../../../core/geometry';
import type { Sprite } from '../../../../core/view';
import { still } from '../../../../graphics/sprites';
import blast from '../../../shared/cast/blast.svg';
import boot from '../../../shared/cast/boot.svg';
import catPounce from '../../../shared/cast/cat-pounce.svg';
import catSit from '../../../shared/cast/cat-sit.svg';
import rubber from '../../../shared/cast/rubber-1.svg';
import sack from '../../../shared/cast/sack.svg';
import bubble from '../../art/bubble.svg';
import { byTier } from '../../rules/parts';
import { DOT, drawTrail, KEEP_OFF } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { curve, drawCord } from '../../view/paths';
import boat from './art/boat.svg';
import carp from './art/carp.svg';
import crank from './art/crank.svg';
import puffer from './art/puffer.svg';
import scowl from './art/scowl.svg';
import shark from './art/shark.svg';
import { BED, isPulling, type Reel } from './rules';

/** Each tier's fish, and what it has swallowed. All have their eye and mouth where the scowl does. */
const CATCHES = [
  { fish: still(carp, 330), swallowed: still(boot, 210) },
  { fish: still(puffer, 330), swallowed: still(rubber, 210) },
  { fish: still(shark, 330), swallowed: still(sack, 210) },
] as const;
const SPRITES = {
  cat: still(catSit, 260),
  wetCat: still(catPounce, 260),
  boat: still(boat, 440),
  crank: still(crank, 90),
  scowl: still(scowl, 330),
  bubble: still(bubble, 60),
  fray: still(blast, 170),
  keepOff: KEEP_OFF,
  dot: DOT,
};
const SURFACE_Y = 440;
const SEAT = { x: 175, y: 275 };
const BUTT = { x: 270, y: 350 };
const KEEL = { x: 300, y: 470 };
const NOSE = 140;

function catchOf({ tier }: Reel): Record<'fish' | 'swallowed', Sprite> {
  return byTier(tier, ...CATCHES);
}

function placeOf({ reeled, length }: Reel): Point {
  return pointBetween(BED, { x: BED.x, y: SURFACE_Y + 40 }, reeled / length);
}

/** Returns its tip. */
function drawRod(bend: number, turn: number, { painter }: RoundFrame): Point {
  const pointAt = (share: number): Point => ({
    x: BUTT.x + (370 - 50 * bend * share) * share,
    y: BUTT.y - 220 * share + 210 * bend * share ** 3,
  });
  drawCord(curve(10, pointAt), '#ffc933', 10, painter);
  painter.pose(SPRITES.crank, BUTT.x + 50, BUTT.y - 18, turn);
  return pointAt(1);
}

/** It hangs nose up while it is tired, and turns tail to pull. */
function drawFight(state: Reel, frame: RoundFrame): void {
  const { tier, isHeld, reeled, pulledAt, strain } = state;
  const { painter, time } = frame;
  const isAngry = isPulling(state);
  const dive = isAngry ? ease(time - pulledAt, 0.1) : 0;
  const place = placeOf(state);
  const [x, y] = [place.x + 40 * dive + 12 * dive * sway(frame, 8), place.y + 30 * dive];
  const turn = isAngry ? 0.55 + 0.16 * sway(frame, 7) : 0.45 + 0.05 * sway(frame, 1.5);
  const side = isAngry ? 1 : -1;
  const size = byTier(tier, 1, isAngry ? 1.25 : 0.85, 1.25);
  const hook = {
    x: x + side * size * NOSE * Math.cos(turn),
    y: y + side * size * NOSE * Math.sin(turn),
  };
  const isStrained = isAngry && isHeld;
  painter.draw(SPRITES.cat, 0, SEAT.x + (isStrained ? 40 * strain : 0), SEAT.y);
  const tip = drawRod(isHeld ? 0.3 + 0.7 * strain : 0, 14 * reeled, frame);
  const slack = isHeld ? 7 * strain * sway(frame, 14) : -45;
  const line = curve(10, (share) => {
    const point = pointBetween(tip, hook, share);
    return { ...point, x: point.x + slack * Math.sin(Math.PI * share) };
  });
  drawCord(line, isStrained ? '#ff5d6c' : '#fff', 4, painter);
  painter.pose(catchOf(state).fish, x, y, turn, side * size);
  if (!isAngry) {
    if (reeled < state.length / 4) drawTrail({ x: x - 170, y }, KEEL, -70, 40, frame);
    return;
  }
  painter.pose(SPRITES.scowl, x, y, turn, size);
  for (let index = 0; index < 4; index++) {
    const share = (index / 4 + (painter.reducesMotion ? 0 : 2 * time)) % 1;
    painter.pose(
      SPRITES.bubble,
      x - 170 - 110 * share,
      y - 60 + 70 * Math.sin(5 * index),
      0,
      1.2 - share,
    );
  }
  const fray = pointBetween(tip, hook, 0.25);
  if (isHeld) painter.pose(SPRITES.fray, fray.x, fray.y, 0.2 * sway(frame, 6), 0.3 + strain);
  painter.draw(SPRITES.keepOff, 0, BUTT.x + 120, BUTT.y - 130);
}

/** The fish leaps into the boat, whoever has won. */
function drawBoarding(state: Reel, frame: RoundFrame): void {
  const { painter, outcome, since } = frame;
  const { fish, swallowed } = catchOf(state);
  const leap = Math.min(1, since / 0.35);
  const { x, y } = pointBetween(placeOf(state), { x: outcome === 'won' ? 450 : 250, y: 285 }, leap);
  const arch = 4 * leap * (1 - leap);
  if (outcome === 'won') {
    const spit = ease(since - 0.35, 0.3);
    painter.draw(SPRITES.cat, 0, SEAT.x, SEAT.y + 24 * spit);
    painter.pose(fish, x, y - 200 * arch, 0.7 - 0.15 * hop(frame), -1);
    const prize = pointBetween({ x: 340, y: 220 }, { x: SEAT.x + 35, y: 135 }, spit);
    if (spit > 0) painter.pose(swallowed, prize.x, prize.y, -0.15, spit);
    return;
  }
  painter.pose(fish, x, y - 150 * arch, -0.9 * leap);
  const tip = drawRod(0.3, 0, frame);
  const cat = pointBetween(SEAT, { x: 640, y: 660 }, ease(since, 0.45));
  if (leap === 1) drawCord([tip, cat], '#fff', 4, painter);
  painter.pose(SPRITES.wetCat, cat.x, cat.y, leap * (1.2 + 0.2 * sway(frame, 3)));
  for (const index of [1, 2, 3])
    painter.pose(
      SPRITES.bubble,
      cat.x + 120 + 22 * index,
      cat.y + 30 - 55 * index,
      0,
      (leap * index) / 2.5,
    );
}

export const view: MicrogameView<Reel> = {
  sprites: [SPRITES, ...CATCHES].flatMap((set) => Object.values(set)),
  sounds: {
    click: { notes: phrase('square', 0.02, 'tap A5'), level: 0.4 },
    pull: { notes: [{ wave: 'saw', hertz: 160, to: 620, length: 0.55 }] },
    tired: { notes: [{ wave: 'sine', hertz: 700, to: 260, length: 0.18 }] },
    won: { notes: [{ wave: 'square', hertz: 180, to: 700, at: 0.35, length: 0.12 }] },
    lost: {
      notes: [
        { wave: 'triangle', hertz: 1500, to: 200, length: 0.2 },
        { wave: 'noise', hertz: 2200, at: 0.25, length: 0.45 },
      ],
    },
  },

  draw(state, frame) {
    const { painter, outcome } = frame;
    // Without the backdrop there must still be water.
    if (painter.isCalm) painter.fill('#1f7fc4', 0, SURFACE_Y, 1000, 1000 - SURFACE_Y);
    if (outcome) drawBoarding(state, frame);
    else drawFight(state, frame);
    painter.draw(SPRITES.boat, 0, 270, SURFACE_Y - 25 + 3 * sway(frame, 1));
  },
};
