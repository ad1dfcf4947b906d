import { phrase } from '../../../../audio/notation';
import { pointBetween, type Point } from '../../../../core/geometry';
import { still } from '../../../../graphics/sprites';
import blast from '../../../shared/cast/blast.svg';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDazed from '../../../shared/cast/hero-dazed.svg';
import heroSide from '../../../shared/cast/hero-side-0.svg';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import sleeper from '../../../shared/cast/sleeper.svg';
import { byTier } from '../../rules/parts';
import { DOT } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { curve, drawCord, drawLine, INK } from '../../view/paths';
import balloon from './art/balloon.svg';
import cactus from './art/cactus.svg';
import elephant from './art/elephant.svg';
import hedgehog from './art/hedgehog.svg';
import mace from './art/mace.svg';
import outline from './art/outline.svg';
import pump from './art/pump.svg';
import rag from './art/rag.svg';
import { balloonOf, NOZZLE, onSwing, PIVOT, swingAt, type Inflate } from './rules';

const FULL = balloonOf(1);
/** A balloon's picture is this much wider than the balloon. */
const ROOM = 1.2;
const TIED_SIZE = 0.34;
const [cat, jumbo] = [still(sleeper, 290), still(elephant, 290)];
/** Each tier's spikes, and its passenger on the ground and in the air. */
const PARTIES = [
  { spikes: still(cactus, 170), waiting: still(pigCalm, 240), flying: still(pigHappy, 240) },
  { spikes: still(hedgehog, 170), waiting: cat, flying: cat },
  { spikes: still(mace, 170), waiting: jumbo, flying: jumbo },
] as const;
const SPRITES = {
  balloon: still(balloon, 2 * ROOM * FULL.radius),
  outline: still(outline, 2 * ROOM * FULL.radius),
  tied: still(balloon, 2 * ROOM * FULL.radius * TIED_SIZE),
  wanted: still(outline, 2 * ROOM * FULL.radius * TIED_SIZE),
  pump: still(pump, 400),
  rag: still(rag, 200),
  blast: still(blast, 400),
  mouse: still(heroSide, 190),
  gladMouse: still(heroCheer, 190),
  dazedMouse: still(heroDazed, 190),
  dot: DOT,
};
const PASSENGER = { x: 845, y: 850 };
const MOUSE = { x: 175, y: 715 };
const SWING_PATH = curve(18, (share) => onSwing(2 * share - 1));

function drawPassenger({ tier, wanted, tied, tiedAt }: Inflate, frame: RoundFrame): void {
  const { painter, time, outcome, since } = frame;
  const { waiting, flying } = byTier(tier, ...PARTIES);
  const rise = outcome === 'won' ? ease(since - 0.1, 0.9) : 0;
  const { x, y } = pointBetween(PASSENGER, { x: 600, y: 470 }, rise);
  for (let index = 0; index < wanted; index++) {
    const aside = index - (wanted - 1) / 2;
    const slot = { x: x + 85 * aside, y: y - 175 - 20 * aside };
    if (index >= tied || outcome === 'lost') {
      painter.draw(SPRITES.wanted, 0, slot.x, slot.y);
      continue;
    }
    const arrived = index === tied - 1 ? ease(time - tiedAt, 0.25) : 1;
    const place = pointBetween(
      FULL,
      { ...slot, y: slot.y + 5 * sway(frame, 1, index / 3) },
      arrived,
    );
    drawLine([place, { x, y }], INK, 5, painter);
    if (arrived === 1) painter.draw(SPRITES.tied, 0, place.x, place.y);
    else painter.pose(SPRITES.balloon, place.x, place.y, 0, 1 + (TIED_SIZE - 1) * arrived);
  }
  // The cat sleeps on, and the elephant goes up by its tail.
  const tilt = rise * (byTier(tier, 0, 0, -0.9) + 0.12 * sway(frame, 1.2));
  painter.pose(rise > 0 ? flying : waiting, x, y, tilt);
}

function drawSpikes(state: Inflate, { painter, time, outcome, since }: RoundFrame): void {
  const hung = onSwing(swingAt(state, time - since));
  const gone = outcome ? ease(since, 0.45) : 0;
  // At a loss they come off their rope, and land on the pump. At a win they are hauled away.
  const end: Point = outcome === 'lost' ? { x: NOZZLE.x, y: NOZZLE.y - 70 } : { ...PIVOT, y: -150 };
  const { x, y } = pointBetween(hung, end, gone);
  drawCord(
    [PIVOT, outcome === 'lost' ? pointBetween(hung, PIVOT, gone / 2) : { x, y }],
    '#e8b56a',
    6,
    painter,
  );
  const turn = Math.atan2(PIVOT.x - hung.x, hung.y - PIVOT.y) * (1 - gone);
  painter.pose(byTier(state.tier, ...PARTIES).spikes, x, y, turn);
}

function drawMouse({ isHeld }: Inflate, frame: RoundFrame): void {
  const { painter, outcome, since } = frame;
  const push = isHeld && !outcome ? 22 + 22 * sway(frame, 5) : 0;
  const handle = MOUSE.y + 85 + push;
  drawCord(
    [handle, 880].map((y) => ({ x: MOUSE.x, y })),
    '#cfd6e6',
    14,
    painter,
  );
  drawCord(
    [-60, 60].map((x) => ({ x: MOUSE.x + x, y: handle })),
    '#ff5d6c',
    16,
    painter,
  );
  painter.draw(SPRITES.pump, 0, 310, 880);
  if (outcome === 'won') painter.draw(SPRITES.gladMouse, 0, MOUSE.x, MOUSE.y - 40 * hop(frame));
  else painter.draw(outcome ? SPRITES.dazedMouse : SPRITES.mouse, 0, MOUSE.x, MOUSE.y + push);
  if (outcome !== 'lost') return;
  const flung = ease(since, 0.4);
  for (const [index, end] of [
    { ...MOUSE, y: MOUSE.y - 60 },
    { x: PASSENGER.x - 20, y: PASSENGER.y - 75 },
  ].entries()) {
    const { x, y } = pointBetween(FULL, end, flung);
    painter.pose(SPRITES.rag, x, y, 4 * (1 - flung), index === 0 ? 1 : -1.1);
  }
  if (since < 0.4)
    painter.pose(SPRITES.blast, FULL.x, FULL.y, 0, 0.5 + 0.6 * flung, undefined, 4 - 10 * since);
}

export const view: MicrogameView<Inflate> = {
  sprites: [...new Set([SPRITES, ...PARTIES].flatMap((set) => Object.values(set)))],
  sounds: {
    puff: {
      notes: [{ wave: 'noise', hertz: 1500, to: 3500, attack: 0.05, length: 0.13 }],
      level: 0.5,
    },
    leak: { notes: [{ wave: 'saw', hertz: 420, to: 140, length: 0.25 }], level: 0.5 },
    swish: { notes: [{ wave: 'noise', hertz: 6000, to: 1200, length: 0.2 }], level: 0.6 },
    tied: { notes: [{ wave: 'triangle', hertz: 700, to: 1500, length: 0.12 }] },
    won: { notes: [{ wave: 'sine', hertz: 400, to: 1400, at: 0.2, length: 0.7 }] },
    lost: {
      notes: [
        { wave: 'noise', hertz: 7000, length: 0.12 },
        ...phrase('saw', 0.09, 'boom . . G3 F3 D3 -'),
      ],
    },
  },

  draw(state, frame) {
    const { painter, outcome } = frame;
    if (!outcome) {
      painter.draw(SPRITES.outline, 0, FULL.x, FULL.y);
      for (const { x, y } of SWING_PATH) painter.pose(SPRITES.dot, x, y, 0, 0.7);
      const { x, y, radius } = balloonOf(state.size);
      painter.pose(SPRITES.balloon, x, y, 0, radius / FULL.radius);
    }
    drawSpikes(state, frame);
    drawPassenger(state, frame);
    drawMouse(state, frame);
  },
};
