import { phrase } from '../../../../audio/notation';
import type { Point } from '../../../../core/geometry';
import { repeated } from '../../../../core/lists';
import { clamp, sum } from '../../../../core/math';
import type { Sound } from '../../../../core/sound';
import type { Painter } from '../../../../core/view';
import { facing, still } from '../../../../graphics/sprites';
import catPounce from '../../../shared/cast/cat-pounce.svg';
import catSit from '../../../shared/cast/cat-sit.svg';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import pigHurt from '../../../shared/cast/pig-hurt.svg';
import smoke from '../../../shared/cast/smoke.svg';
import tin from '../../../shared/cast/tin-1.svg';
import bubble from '../../art/bubble.svg';
import tick from '../../art/tick.svg';
import { byTier } from '../../rules/parts';
import { ease, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { curve, drawCord, drawLine, fillShape, INK } from '../../view/paths';
import counter from './art/counter.svg';
import lever from './art/lever.svg';
import tap from './art/tap.svg';
import { PITCHES, RIM, type Glass, type Pour, type Shape } from './rules';

const SPRITES = {
  cat: facing(catSit, 350),
  fatCat: still(catSit, 560),
  wetCat: facing(catPounce, 350),
  pig: still(pigCalm, 350),
  gladPig: still(pigHappy, 350),
  wetPig: still(pigHurt, 350),
  duck: facing(tin, 350),
  tap: still(tap, 540),
  lever: still(lever, 80),
  counter: still(counter, 1000),
  tick: still(tick, 76),
  bubble: still(bubble, 90),
  smoke: still(smoke, 130),
};
const COUNTER_Y = 850;
const HEIGHT = COUNTER_Y - RIM.y;
const SPOUT_Y = 370;
const CUSTOMER = { x: 815, y: 695 };
/** The cat's size before it drinks, as a share of the picture that it grows into. */
const LEAN = 350 / 560;
const SMALL = 0.3;
const SLICES = 30;

/** Half a glass's width, from its foot at 0 to its rim at 1. */
const PROFILES: Readonly<Record<Shape, (height: number) => number>> = {
  tumbler: (height) => 110 + 40 * height,
  cone: (height) => Math.max(85 - 700 * height, 12 + 170 * height),
  flask: (height) => Math.max(62, 160 * Math.sqrt(Math.max(0, 1 - ((height - 0.28) / 0.34) ** 2))),
  vase: (height) => 108 + 40 * Math.cos(7.4 * (height - 0.17)),
};

/** How high it stands when so much of it is full. It rises faster where the glass is narrow. */
function levelOf(shape: Shape, fullness: number): number {
  const widths = repeated(0, SLICES).map((_, slice) => PROFILES[shape]((slice + 0.5) / SLICES));
  let left = fullness * sum(widths);
  for (const [slice, width] of widths.entries()) {
    if (left < width) return (slice + left / width) / SLICES;
    left -= width;
  }
  return 1;
}

function drawGlass(glass: Glass, x: number, size: number, drink: string, painter: Painter): void {
  const { shape, line, brim, poured } = glass;
  const edge = (height: number, side: number): Point => ({
    x: x + side * size * PROFILES[shape](height),
    y: COUNTER_Y - size * HEIGHT * height,
  });
  const wall = (from: number, to: number, side: number): Point[] =>
    curve(SLICES, (share) => edge(from + (to - from) * share, side));
  const between = (low: number, high: number): Point[] => [
    ...wall(high, low, -1),
    ...wall(low, high, 1),
  ];
  const [mark, level] = [levelOf(shape, line / brim), levelOf(shape, poured / brim)];
  const outline = between(0, 1);
  fillShape(outline, '#ffffff50', painter);
  if (size === 1) fillShape(between(mark, 1), '#6fe07ad0', painter);
  if (level > 0) {
    fillShape(between(0, level), drink, painter);
    drawLine([edge(level, -1), edge(level, 1)], INK, 5 * size, painter);
  }
  drawLine(wall(0.2, 0.55, -0.7), '#ffffffb0', 14 * size, painter);
  drawCord(outline, '#eafaff', 2 + 8 * size, painter);
  if (size < 1) return;
  const [from, to] = [edge(mark, -1), edge(mark, 1)];
  drawCord(
    [
      { ...from, x: from.x - 30 },
      { ...to, x: to.x + 30 },
    ],
    '#ffe14a',
    10,
    painter,
  );
  painter.pose(SPRITES.tick, from.x - 78, from.y - 22, 0, level >= mark ? 1.3 : 1);
}

/** Those to come wait on the left, and those that are served stand before the customer. */
function drawGlasses(
  state: Pour,
  drink: string,
  { painter, time, outcome, since }: RoundFrame,
): void {
  const turn = state.served - 1 + ease(time - state.servedAt, 0.15);
  for (const [index, glass] of state.glasses.entries()) {
    const place = turn - index;
    const near = clamp(place, -1, 1);
    const x = RIM.x + (near < 0 ? 255 : 215) * near + 105 * (place - near);
    const left = outcome === 'won' ? 1 - ease(since - 0.15, 0.3) : 1;
    drawGlass(
      { ...glass, poured: glass.poured * left },
      x,
      1 - (1 - SMALL) * Math.abs(near),
      drink,
      painter,
    );
  }
}

/** Milk fills the cat out, pop floats the pig, and oil sends the tin duck off like a rocket. */
function drawServed({ tier }: Pour, frame: RoundFrame): void {
  const { painter, since } = frame;
  const { x, y } = CUSTOMER;
  const effect = ease(since - 0.15, 0.5);
  if (tier === 1) {
    const tall = 1 + 0.25 * effect;
    painter.pose(
      SPRITES.fatCat,
      x - 170 * effect,
      y + 155 * (1 - tall),
      0,
      -LEAN * (1 + (0.9 + 0.06 * sway(frame, 4)) * effect),
      LEAN * tall,
    );
    return;
  }
  const rise = (tier === 2 ? 260 : 400) * effect;
  for (let index = 0; index < 6; index++) {
    const share = (index / 6 + (painter.reducesMotion ? 0 : since)) % 1;
    const stray = Math.sin(index * 2.4) * share;
    if (tier === 2)
      painter.pose(
        SPRITES.bubble,
        x - 170 - 420 * share,
        y - rise + 150 * stray,
        0,
        effect * (0.5 + share),
      );
    else
      painter.pose(
        SPRITES.smoke,
        x + 90 * stray,
        y - rise + 130 + rise * share,
        index,
        effect * (0.7 + share),
      );
  }
  if (tier === 2) painter.pose(SPRITES.gladPig, x, y - rise, 0.3 * effect);
  else painter.pose(SPRITES.duck, x, y - rise, 0.9 * effect, -1);
}

/** With too little to drink, the customer withers and keels over. */
function drawDrought({ tier }: Pour, { painter, since }: RoundFrame): void {
  const parched = byTier(tier, SPRITES.wetCat, SPRITES.wetPig, SPRITES.duck);
  const [thin, fall] = [1 - 0.55 * ease(since, 0.35), ease(since - 0.45, 0.25)];
  const { x, y } = CUSTOMER;
  painter.pose(parched, x + 30 * fall, y + 85 * fall, 1.57 * fall, tier === 2 ? thin : -thin, 1);
}

function drawFlood({ tier }: Pour, drink: string, frame: RoundFrame): void {
  const { painter, since } = frame;
  const surface = 1010 - 390 * ease(since, 0.6);
  const soaked = byTier(tier, SPRITES.wetCat, SPRITES.wetPig, SPRITES.duck);
  const tilt = ease(since - 0.15, 0.4) * ((tier === 3 ? 2.7 : 0.5) + 0.1 * sway(frame, 2));
  painter.pose(soaked, CUSTOMER.x, Math.min(CUSTOMER.y, surface - 70), tilt, tier === 2 ? 1 : -1);
  const waves = curve(40, (share) => ({
    x: 1000 * share,
    y: surface + 16 * Math.sin(25 * share + 2 * sway(frame, 1)),
  }));
  fillShape([...waves, { x: 1000, y: 1000 }, { x: 0, y: 1000 }], drink, painter);
  drawLine(waves, INK, 8, painter);
  for (const x of [130, 380, 600, 880])
    painter.pose(SPRITES.bubble, x, surface + 110 + (x % 170), 0, 0.7);
}

const GLUGS = repeated(0, PITCHES).map((_, pitch): [string, Sound] => {
  const hertz = 200 * 2 ** (pitch / 6);
  return [
    `glug${pitch}`,
    { notes: [{ wave: 'sine', hertz, to: 1.3 * hertz, length: 0.1 }], level: 0.7 },
  ];
});

export const view: MicrogameView<Pour> = {
  sprites: Object.values(SPRITES),
  sounds: {
    ...Object.fromEntries(GLUGS),
    line: { notes: phrase('triangle', 0.05, 'E7 - -') },
    served: { notes: phrase('triangle', 0.05, 'G6 C7') },
    won: { notes: [{ wave: 'saw', hertz: 150, to: 70, at: 0.35, length: 0.4 }] },
    lost: { notes: [{ wave: 'noise', hertz: 2500, to: 500, length: 0.8 }] },
  },

  draw(state, frame) {
    const { tier, isHeld } = state;
    const { painter, outcome, since } = frame;
    const drink = byTier(tier, '#fffaf0', '#ff9a2e', '#3f2a5c');
    const isBurst = state.glasses.some(({ poured, brim }) => poured > brim);
    const isPouring = isBurst || (isHeld && !outcome);
    painter.draw(SPRITES.counter, 0, 500, 925);
    if (!outcome) {
      const customer = byTier(tier, SPRITES.cat, SPRITES.pig, SPRITES.duck);
      painter.draw(customer, customer.frames - 1, CUSTOMER.x, CUSTOMER.y + 4 * sway(frame, 2));
    }
    drawGlasses(state, drink, frame);
    const glass = state.glasses[state.served];
    if (isPouring && glass) {
      const surface = COUNTER_Y - HEIGHT * levelOf(glass.shape, glass.poured / glass.brim);
      const stream = [SPOUT_Y, surface - 14].map((y) => ({ x: RIM.x, y }));
      drawCord(stream, drink, (isBurst ? 64 : 30) + 4 * sway(frame, 9), painter);
      for (const side of [-1, 1])
        painter.pose(
          SPRITES.bubble,
          RIM.x + 30 * side,
          surface - 8,
          0,
          0.45 + 0.12 * side * sway(frame, 7),
        );
    }
    const flown = isBurst ? Math.min(1, since) : 0;
    painter.pose(
      SPRITES.lever,
      330 + 500 * flown,
      235 - 900 * flown * (1 - flown),
      isPouring ? 1.1 + 12 * flown : 0,
    );
    painter.draw(SPRITES.tap, 0, 230, 290);
    if (outcome === 'won') drawServed(state, frame);
    else if (isBurst) drawFlood(state, drink, frame);
    else if (outcome) drawDrought(state, frame);
  },
};
