import { phrase } from '../../../../audio/notation';
import { distance, pointBetween, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { clamp, sum } from '../../../../core/math';
import type { Painter, Sprite } from '../../../../core/view';
import { overshoot } from '../../../../graphics/easing';
import { still } from '../../../../graphics/sprites';
import catPounce from '../../../shared/cast/cat-pounce.svg';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDown from '../../../shared/cast/hero-down-0.svg';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import rubber from '../../../shared/cast/rubber-1.svg';
import sleeper from '../../../shared/cast/sleeper.svg';
import smoke from '../../../shared/cast/smoke.svg';
import snore from '../../../shared/cast/snore.svg';
import { tinted } from '../../../shared/view/tints';
import { WAYS, type Way } from '../../rules/choices';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { INK } from '../../view/paths';
import { tossed } from '../../view/toss';
import alarm from '../defuse/art/alarm.svg';
import flower from '../defuse/art/flower.svg';
import bath from './art/bath.svg';
import bend from './art/bend.svg';
import mug from './art/mug.svg';
import plate from './art/plate.svg';
import pot from './art/pot.svg';
import straight from './art/straight.svg';
import tank from './art/tank.svg';
import { CELL, TURN_SECONDS, type Liquid, type Pipe, type Plumbing } from './rules';

interface Cast {
  colour: string;
  vessel: Sprite;
  waiting: Sprite;
  served: Sprite;
  blob: Sprite;
  wetCat: Sprite;
}

function castOf(
  colour: string,
  vessel: string,
  waiting: Sprite,
  served: Sprite,
  catWidth = 380,
): Cast {
  return {
    colour,
    vessel: still(vessel, 320),
    waiting,
    served,
    blob: tinted(still(smoke, 76), `${colour}d0`),
    wetCat: tinted(still(catPounce, catWidth), `${colour}60`),
  };
}

const CASTS: Readonly<Record<Liquid, Cast>> = {
  water: castOf('#4dd2ff', bath, still(pigCalm, 220), still(pigHappy, 240)),
  cocoa: castOf('#c9783c', mug, still(heroDown, 200), still(heroCheer, 200)),
  potion: castOf('#8dff4d', pot, still(flower, 90), still(flower, 400), 700),
};
const PROPS = {
  plate: still(plate, CELL),
  alarm: still(alarm, 290),
  straight: still(straight, CELL),
  bend: still(bend, CELL),
  tank: still(tank, 140),
  cat: still(sleeper, 380),
  snore: still(snore, 60),
  foam: still(smoke, 130),
  duck: still(rubber, 120),
};
/** Clockwise, as a pipe turns. */
const SIDES: readonly Way[] = ['right', 'down', 'left', 'up'];
const TANK = { x: 75, y: 100 };
const CAT = { x: 330, y: 790 };
const VESSEL = { x: 835, y: 850 };
/** The supply is drawn as if it were this many pipes long. */
const LEAD = 3.5;
const RUSH_SECONDS = 0.2;

function mouthOf({ x, y }: Point, side: Way): Point {
  return { x: x + (WAYS[side][0] * CELL) / 2, y: y + (WAYS[side][1] * CELL) / 2 };
}

function courseOf(pipe: Pipe): Point[] {
  return [mouthOf(pipe, pipe.from), pipe, mouthOf(pipe, pipe.to)];
}

/** Fills `share` of a route whose legs are level or upright. */
function fillAlong(
  route: readonly Point[],
  share: number,
  colour: string,
  width: number,
  painter: Painter,
): void {
  const legs = route.slice(1).map((to, index) => ({ from: itemAt(route, index), to }));
  let left = clamp(share, 0, 1) * sum(legs.map(({ from, to }) => distance(from, to)));
  for (const { from, to } of legs) {
    if (left <= 0) return;
    const end = pointBetween(from, to, Math.min(1, left / distance(from, to)));
    const [x, y] = [Math.min(from.x, end.x) - width / 2, Math.min(from.y, end.y) - width / 2];
    painter.fill(colour, x, y, Math.abs(end.x - from.x) + width, Math.abs(end.y - from.y) + width);
    left -= distance(from, to);
  }
}

function drawPipe(pipe: Pipe, { painter, time }: RoundFrame): void {
  const { x, y, isAskew, turnedAt = -1 } = pipe;
  const [from, to] = [SIDES.indexOf(pipe.from), SIDES.indexOf(pipe.to)];
  const turned = ease(time - turnedAt, TURN_SECONDS);
  const quarters = ((from + 1) % 4 === to ? from : to) + (isAskew ? turned : 1 - turned);
  painter.pose((from + to) % 2 === 0 ? PROPS.straight : PROPS.bend, x, y, (quarters * Math.PI) / 2);
}

function drawPipes({ liquid, pipes }: Plumbing, flow: number, frame: RoundFrame): void {
  const { painter } = frame;
  const { colour, blob } = CASTS[liquid];
  const first = itemAt(pipes, 0);
  const supply = [TANK, { x: TANK.x, y: first.y }, { x: first.x - CELL / 2 - 16, y: first.y }];
  fillAlong(supply, 1, INK, 68, painter);
  fillAlong(supply, 1, '#e6ecff', 56, painter);
  fillAlong(supply, 1, '#3a2a4d', 34, painter);
  // Only the first tier points a gap out. A groove shows where each pipe should lie.
  const gap = frame.tier === 1 && !frame.outcome && pipes.find(({ isAskew }) => isAskew);
  if (gap) painter.draw(PROPS.alarm, 0, gap.x, gap.y);
  for (const pipe of pipes) painter.draw(PROPS.plate, 0, pipe.x, pipe.y);
  for (const pipe of pipes) fillAlong(courseOf(pipe), 1, '#ff5d6c', 14, painter);
  for (const pipe of pipes) drawPipe(pipe, frame);
  fillAlong(supply, 1 + flow / LEAD, colour, 30, painter);
  for (const pipe of pipes) fillAlong(courseOf(pipe), flow - pipe.id, colour, 30, painter);
  painter.draw(PROPS.tank, 0, TANK.x, TANK.y);
  painter.draw(blob, 0, TANK.x, TANK.y - 4 + 3 * sway(frame, 3));
}

function drawJet(
  blob: Sprite,
  from: Point,
  to: Point,
  height: number,
  since: number,
  painter: Painter,
): void {
  for (let index = 0; index < 10; index++) {
    const age = 4 * since - index / 10;
    if (age < 0) break;
    const share = painter.reducesMotion ? index / 10 : age % 1;
    const { x, y } = tossed(from, { x: to.x + 30 * ((index % 3) - 1), y: to.y }, height, share);
    painter.pose(blob, x, y, index, 0.6 + 0.7 * share);
  }
}

/** The pig rides up on foam, the mouse on cream, and the seedling shoots up. */
function drawCustomer(liquid: Liquid, frame: RoundFrame): void {
  const { painter, outcome, since } = frame;
  const { vessel, waiting, served, blob } = CASTS[liquid];
  const joy = outcome === 'won' ? overshoot((since - RUSH_SECONDS) / 0.4) : 0;
  const rim = VESSEL.y - 70;
  if (joy === 0) painter.draw(waiting, 0, VESSEL.x, rim - 45 + 4 * sway(frame, 1.5));
  else if (liquid === 'potion')
    painter.pose(served, VESSEL.x - 20, rim - 250 * joy, 0.06 * sway(frame, 2), 0.2 + 0.8 * joy);
  else {
    const y = rim - 45 - joy * (130 + 25 * hop(frame));
    painter.draw(served, 0, VESSEL.x, y);
    for (let puff = -2; puff <= 2; puff++) {
      const sprite = liquid === 'cocoa' && puff % 2 === 0 ? blob : PROPS.foam;
      painter.pose(sprite, VESSEL.x + 55 * puff, rim - joy * (70 - 30 * Math.abs(puff)), puff, joy);
    }
    if (liquid === 'water')
      painter.pose(PROPS.duck, VESSEL.x - 10, y - 90 - 40 * hop(frame), 0, joy);
  }
  painter.draw(vessel, 0, VESSEL.x, VESSEL.y);
}

/** Water makes it leap, cocoa bowls it over, and the potion makes a giant of it. */
function drawCat(liquid: Liquid, frame: RoundFrame): void {
  const { painter, outcome, since } = frame;
  if (outcome !== 'lost' || since < 0.25) {
    painter.draw(PROPS.cat, 0, CAT.x, CAT.y);
    painter.draw(PROPS.snore, 0, CAT.x - 150, CAT.y - 110 + 10 * sway(frame, 0.8));
    return;
  }
  const shock = ease(since - 0.25, 0.3);
  const { rise, turn, growth } = {
    water: { rise: 300, turn: -0.6, growth: 0 },
    cocoa: { rise: 0, turn: Math.PI, growth: 0 },
    potion: { rise: 170, turn: 0, growth: 1 },
  }[liquid];
  const x = CAT.x + 60 * growth * shock;
  painter.pose(
    CASTS[liquid].wetCat,
    x,
    CAT.y - 20 - rise * shock,
    turn * shock,
    1 - 0.5 * growth * (1 - shock),
  );
}

export const view: MicrogameView<Plumbing> = {
  sprites: [
    ...Object.values(PROPS),
    ...Object.values(CASTS).flatMap((cast) => [
      cast.vessel,
      cast.waiting,
      cast.served,
      cast.blob,
      cast.wetCat,
    ]),
  ],
  sounds: {
    clunk: { notes: phrase('square', 0.04, 'tap G4 C5') },
    creak: { notes: [{ wave: 'saw', hertz: 260, to: 170, length: 0.15 }] },
    glug: { notes: [{ wave: 'sine', hertz: 180, to: 420, length: 0.09 }], level: 0.7 },
    won: { notes: phrase('sine', 0.05, 'C4 G4 E4 C5 G4 E5 C5 G5') },
    lost: {
      notes: [
        { wave: 'noise', hertz: 7000, to: 2000, length: 0.5 },
        { wave: 'saw', hertz: 600, to: 1500, at: 0.25, length: 0.35 },
      ],
    },
  },

  draw(plumbing, frame) {
    const { liquid, pipes, flow } = plumbing;
    const { painter, outcome, since } = frame;
    const { blob } = CASTS[liquid];
    const rush = outcome === 'won' ? Math.min(1, since / RUSH_SECONDS) : 0;
    drawPipes(plumbing, flow + (pipes.length - flow) * rush, frame);
    if (outcome === 'won')
      drawJet(
        blob,
        mouthOf(itemAt(pipes, pipes.length - 1), 'down'),
        VESSEL,
        0,
        since - RUSH_SECONDS,
        painter,
      );
    drawCustomer(liquid, frame);
    const gap = outcome && pipes.find(({ isAskew }) => isAskew);
    if (gap) drawJet(blob, mouthOf(gap, gap.from), CAT, 130, since, painter);
    drawCat(liquid, frame);
  },
};
