import { phrase } from '../../../../audio/notation';
import { pointBetween } from '../../../../core/geometry';
import { still } from '../../../../graphics/sprites';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDazed from '../../../shared/cast/hero-dazed.svg';
import heroSide from '../../../shared/cast/hero-side-0.svg';
import rubber from '../../../shared/cast/rubber-1.svg';
import bubble from '../../art/bubble.svg';
import { byTier } from '../../rules/parts';
import { DOT, drawTrail, KEEP_OFF } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { drawCord } from '../../view/paths';
import sight from './art/sight.svg';
import snowball from './art/snowball.svg';
import soap from './art/soap.svg';
import tower from './art/tower.svg';
import { DRAGON, drawDragon, headOf, markHeightOf } from './view/dragon';
import {
  dragonAt,
  FLIGHT_SECONDS,
  HITS,
  HITS_A_STAGE,
  missIn,
  sightAfter,
  type Siege,
} from './rules';

const MISSILES = [still(soap, 100), still(rubber, 110), still(snowball, 90)] as const;
const SPRITES = {
  mouse: still(heroSide, 190),
  gladMouse: still(heroCheer, 210),
  dazedMouse: still(heroDazed, 210),
  tower: still(tower, 290),
  sight: still(sight, 150),
  bubble: still(bubble, 120),
  keepOff: KEEP_OFF,
  dot: DOT,
};
const MOUSE = { x: 105, up: 575, down: 690 };
const FORK = { x: 215, y: 545 };
const LOB = 170;

/** Until its first shot the mouse stands and shows what it is after. There is no fire yet. */
function isShowingHow({ shot, heldFor }: Siege): boolean {
  return !shot && heldFor === 0;
}

/** What comes out of its mouth: fire, or once it is beaten, what it has swallowed. */
function drawBreath(state: Siege, frame: RoundFrame): void {
  const { tier, breath, breathBegan } = state;
  const { painter, time, outcome, since } = frame;
  const isWon = outcome === 'won';
  if (isWon ? tier === 3 : outcome ? since > 0.5 : breath !== 'flaming') return;
  const { x, y } = headOf(state, frame);
  const reached = ease(
    outcome && (isWon || breath !== 'flaming') ? since : time - breathBegan,
    isWon ? 0.5 : 0.08,
  );
  const sprite = isWon ? (tier === 1 ? SPRITES.bubble : MISSILES[1]) : DRAGON.flame;
  for (let index = 0; index < 7; index++) {
    const share =
      reached * ((index / 7 + (painter.reducesMotion ? 0 : (isWon ? 0.7 : 2.5) * time)) % 1);
    const place = pointBetween(
      { x: x - 160, y: y + 65 },
      { x: 0, y: isWon ? 280 : MOUSE.up - 50 },
      share,
    );
    const stray = (isWon ? 150 : 25) * share * Math.sin(2.4 * index);
    painter.pose(
      sprite,
      place.x,
      place.y + stray,
      isWon ? 0 : -Math.PI / 2,
      (isWon ? -1 : 1) * (0.6 + 0.7 * share),
    );
  }
}

function drawMouse(state: Siege, frame: RoundFrame): void {
  const { tier, isHeld, heldFor, breath } = state;
  const { painter, outcome, since } = frame;
  if (outcome === 'won')
    painter.draw(SPRITES.gladMouse, 0, MOUSE.x + 30, MOUSE.up - 40 * hop(frame));
  else if (outcome) {
    painter.draw(SPRITES.dazedMouse, 0, MOUSE.x + 30, MOUSE.up);
    for (const side of [-1, 1]) {
      painter.pose(
        DRAGON.smoke,
        MOUSE.x + 30 + 60 * side,
        MOUSE.up - 170 - 120 * since,
        side,
        0.4 + since / 2,
      );
      painter.pose(
        DRAGON.flame,
        MOUSE.x + 30 + 58 * side,
        MOUSE.up - 95,
        0.15 * sway(frame, 5, side / 4),
        0.45,
      );
    }
  } else {
    if (breath === 'inhaling') painter.draw(SPRITES.keepOff, 0, MOUSE.x, 420);
    const sunk = isHeld || isShowingHow(state) ? 0 : MOUSE.down - MOUSE.up;
    const pouch = { x: FORK.x - 25 - 70 * Math.min(1, heldFor), y: FORK.y + 45 + sunk };
    const prongs = [-28, 28].map((aside) => ({ x: FORK.x + aside, y: FORK.y + sunk }));
    const crotch = { x: FORK.x, y: FORK.y + 65 + sunk };
    painter.draw(SPRITES.mouse, 0, MOUSE.x, MOUSE.up + sunk);
    drawCord([crotch, { ...crotch, y: crotch.y + 70 }], '#c8763a', 14, painter);
    drawCord(prongs.toSpliced(1, 0, crotch), '#c8763a', 14, painter);
    drawCord(prongs.toSpliced(1, 0, pouch), '#ff5d6c', 4, painter);
    painter.pose(byTier(tier, ...MISSILES), pouch.x, pouch.y, 0, 0.7);
  }
  painter.draw(SPRITES.tower, 0, 135, 820);
}

function drawAim(state: Siege, frame: RoundFrame): void {
  const { tier, heldFor, shot, dt, reach } = state;
  const { painter, time, fraction } = frame;
  if (isShowingHow(state)) {
    const mark = { x: dragonAt(state, time), y: markHeightOf(state) };
    drawTrail(FORK, mark, 0, 50, frame);
  } else if (heldFor > 0) {
    const aim = {
      x: sightAfter(heldFor + dt * fraction),
      y: markHeightOf(state),
    };
    drawTrail(FORK, aim, -0.3 * (aim.x - FORK.x), 50, frame);
    painter.pose(SPRITES.sight, aim.x, aim.y, 0, Math.abs(missIn(state, 0)) <= reach ? 1.1 : 0.75);
  }
  if (!shot || (shot.isTrue && !shot.isFlying)) return;
  // One that misses falls on.
  const share = (time - shot.at) / FLIGHT_SECONDS;
  const { x, y } = pointBetween(
    FORK,
    { x: shot.x, y: markHeightOf(state) },
    Math.min(share, 0.8 + 0.2 * share),
  );
  if (share < 2)
    painter.pose(byTier(tier, ...MISSILES), x, y - 4 * LOB * share * (1 - share), 5 * share);
}

/** A flame goes out for each hit. They stand in pairs, a pair to a stage. */
function drawFlames({ hits }: Siege, { painter }: RoundFrame): void {
  for (let index = 0; index < HITS; index++) {
    const x = 300 + 68 * index + 30 * Math.floor(index / HITS_A_STAGE);
    painter.pose(index < HITS - hits ? DRAGON.flame : DRAGON.smoke, x, 175, 0, 0.45);
  }
}

export const view: MicrogameView<Siege> = {
  sprites: [...MISSILES, ...Object.values(DRAGON), ...Object.values(SPRITES)],
  sounds: {
    draw: { notes: [{ wave: 'triangle', hertz: 180, to: 420, length: 0.35 }], level: 0.5 },
    shot: { notes: [{ wave: 'triangle', hertz: 900, to: 250, length: 0.12 }] },
    miss: { notes: phrase('sine', 0.06, 'D4 A3'), level: 0.6 },
    hit: {
      notes: [
        ...phrase('square', 0.05, 'boom G5 C6'),
        { wave: 'noise', hertz: 7000, length: 0.25, gain: 0.4 },
      ],
    },
    roar: {
      notes: [70, 74].map((hertz) => ({
        wave: 'saw',
        hertz,
        to: 2 * hertz,
        at: 0.15,
        length: 0.6,
      })),
    },
    inhaling: { notes: [{ wave: 'saw', hertz: 200, to: 900, attack: 0.05, length: 0.7 }] },
    flaming: { notes: [{ wave: 'noise', hertz: 2400, to: 600, length: 0.55 }] },
    won: {
      notes: [0.3, 0.55, 0.8].map((at) => ({
        wave: 'square',
        hertz: 300,
        to: 900,
        at,
        length: 0.08,
      })),
    },
    lost: {
      notes: [
        { wave: 'noise', hertz: 9000, length: 0.8, gain: 0.5 },
        ...phrase('saw', 0.12, '. . A4 F4 D4 -'),
      ],
    },
  },

  draw(state, frame) {
    drawFlames(state, frame);
    drawDragon(state, frame);
    drawMouse(state, frame);
    drawBreath(state, frame);
    if (!frame.outcome) drawAim(state, frame);
  },
};
