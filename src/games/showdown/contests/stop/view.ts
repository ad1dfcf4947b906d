import { phrase } from '../../../../audio/notation';
import { pointBetween, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import type { Lettering } from '../../../../core/view';
import { easeOut, overshoot } from '../../../../graphics/easing';
import { still } from '../../../../graphics/sprites';
import boot from '../../../shared/cast/boot.svg';
import us from '../../../shared/cast/us.svg';
import sack from '../../art/money-bag.svg';
import { sway, type ContestView, type Frame } from '../../view/contestView';
import { CROWN, drawCrown, drawLineup, FLAT_COIN, isLinedUp } from '../../view/lineup';
import { CREAM, drawLine, INK, withPen } from '../../view/pen';
import { colourOf, drawBadge, drawPlayer } from '../../view/players';
import fair from './art/fair.svg';
import wheel from './art/wheel.svg';
import {
  BOOT_SECONDS,
  HALT_SECONDS,
  rules,
  turnOf,
  WEDGES,
  worthOf,
  type Punter,
  type Wheel,
} from './rules';

const WHEEL = still(wheel, 766);
const ITEMS = { sack: still(sack, 135), coin: still(us, 100), boot: still(boot, 130) };
const GLOWS = { sack: '#fff07a', coin: '#9fe3ff' };
const FIGURE: Lettering = { size: 84, colour: '#ffc933' };
const WEDGE = (2 * Math.PI) / WEDGES;
const [HUB, ITEM_RADIUS, FACE, RIM] = [133, 258, 334, 390];
const FLIGHT_SECONDS = 0.25;

function pointAt(place: number, out: number): Point {
  return { x: 500 + out * Math.sin(place * WEDGE), y: 500 - out * Math.cos(place * WEDGE) };
}

function fillShape(frame: Frame, colour: string, trace: (pen: CanvasPath) => void): void {
  withPen(frame.painter, (pen) => {
    trace(pen);
    pen.closePath();
    Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineWidth: 8 }).fill();
    pen.stroke();
  });
}

function drawWedge(frame: Frame, place: number, colour: string): void {
  const [from, to] = [(place - 3.5) * WEDGE, (place - 2.5) * WEDGE];
  fillShape(frame, colour, (pen) => {
    pen.arc(500, 500, FACE, from, to);
    pen.lineTo(500, 500);
  });
}

function drawWheel(state: Wheel, frame: Frame): void {
  const { painter, time, ahead, since } = frame;
  const turn = turnOf(state, time - ahead - since, ahead);
  painter.pose(WHEEL, 500, 500, turn * WEDGE);
  for (let wedge = 0; wedge < WEDGES; wedge++) {
    const prize = state.prizes.find((one) => one.wedge === wedge && one.dueAt <= time);
    const taker = state.punters.findIndex(
      ({ last }) => last.wedge === wedge && time - last.at < HALT_SECONDS,
    );
    const place = wedge + turn;
    const { x, y } = pointAt(place, ITEM_RADIUS);
    if (taker >= 0) drawWedge(frame, place, colourOf(frame, taker));
    else if (prize) {
      drawWedge(frame, place, GLOWS[prize.kind]);
      painter.pose(
        ITEMS[prize.kind],
        x,
        y,
        place * WEDGE,
        1.15 * overshoot((time - prize.dueAt) / 0.2),
      );
    } else painter.pose(ITEMS.boot, x, y, place * WEDGE, 0.64);
  }
  fillShape(frame, '#b3162c', (pen) => pen.arc(500, 500, HUB, 0, 2 * Math.PI));
  // Arrows on the hub say which way it will go, while it stands still too.
  for (const place of [1.5, 4.5, 7.5, 10.5]) {
    const arrow = [-13, 0, 13].map((out) =>
      pointAt(place + state.way * (out ? -0.15 : 0.25), 107 + out),
    );
    drawLine(painter, arrow, CREAM, 7);
  }
  painter.pose(ITEMS.sack, 500, 452, 0, 0.6);
  painter.write(worthOf(state, 'sack', time - since), FIGURE, 500, 535);
}

/** It takes a prize whose wedge touches a prong, so help is seen as a wider fork. */
function drawPointer(
  { at, place, reach, readyAt, last }: Punter,
  player: number,
  frame: Frame,
): void {
  const { painter, time } = frame;
  const colour = time < readyAt ? '#8f86a8' : colourOf(frame, player);
  const jab = 35 * (1 - easeOut((time - last.at) / HALT_SECONDS));
  const head = pointAt(place, RIM - jab);
  const prongs = reach > 0.5 ? [place - reach + 0.5, place + reach - 0.5, place] : [place];
  drawLine(painter, [at, head], colour, 14);
  for (const prong of prongs)
    fillShape(frame, colour, (pen) => {
      const heels = [-0.24, 0.24].map((side) => pointAt(prong + side, RIM - jab));
      for (const { x, y } of [pointAt(prong, 290 - jab), ...heels]) pen.lineTo(x, y);
    });
  fillShape(frame, INK, (pen) => pen.arc(head.x, head.y, 38, 0, 2 * Math.PI));
  drawBadge(frame, player, head, frame.isReady ? 100 : 72);
}

function drawPunter({ at, place, last }: Punter, player: number, frame: Frame): void {
  const { painter, time } = frame;
  const age = time - last.at;
  const isBooted = last.kind === 'boot' && age < BOOT_SECONDS;
  const flight = clamp(age / FLIGHT_SECONDS, 0, 1);
  const bonk = flight < 1 ? 0 : 1 - easeOut((age - FLIGHT_SECONDS) / 0.3);
  const facing = at.x < 500 ? 1 : -1;
  const mood = isBooted ? 'hurt' : age < 0.8 ? 'glad' : 'calm';
  const squash = 0.3 * bonk + 0.03 * sway(frame, 1.6, player / 3);
  drawPlayer(frame, player, { ...at, size: 160, facing, mood, squash, hasBadge: false });
  if (!isBooted && age > 0.7) return;
  const { x, y } = pointBetween(
    pointAt(place, ITEM_RADIUS),
    { x: at.x, y: Math.max(50, at.y - 75) + 30 * bonk },
    flight,
  );
  painter.pose(ITEMS[last.kind], x, y, isBooted ? Math.PI * flight : 0, facing, 1);
}

/** The wheel has nothing left but boots, and the losers get them. */
function drawEnd({ punters }: Wheel, frame: Frame): void {
  const players = punters.map((punter) => ({ ...punter, ...punter.at }));
  drawLineup(frame, players, FLAT_COIN, (player, pose, age) => {
    drawPlayer(frame, player, pose);
    for (const index of [0, 1, 2]) {
      const fall = clamp((age + 0.4 - 0.25 * index - 0.06 * player) / 0.35, 0, 1);
      const lean = index * 9 * sway(frame, 1, player / 3);
      const y = pose.y - 75 - 66 * index - 900 * (1 - fall ** 2);
      const turn = index ? lean / 90 : Math.PI;
      frame.painter.pose(ITEMS.boot, pose.x + lean, y, turn, index % 2 ? -0.8 : 0.8, 0.8);
    }
  });
}

export const stop: ContestView<Wheel> = {
  rules,
  backdrop: fair,
  sprites: [CROWN, FLAT_COIN, WHEEL, ...Object.values(ITEMS)],
  demoFrom: 1,
  effects: {
    clack: { sound: { notes: [{ wave: 'noise', hertz: 3000, length: 0.03 }], level: 0.35 } },
    refill: {
      sound: { notes: [{ wave: 'sine', hertz: 500, to: 1100, length: 0.07 }], level: 0.4 },
    },
    spared: { sound: { notes: phrase('triangle', 0.05, 'C4'), level: 0.5 } },
    coin: { sound: { notes: phrase('square', 0.04, 'G5 C6 -'), level: 0.6 }, burst: 'sparks' },
    sack: {
      sound: { notes: phrase('square', 0.05, 'C5 E5 G5 C6 E6 -') },
      voice: 'glad',
      burst: 'sparks',
    },
    boot: {
      sound: {
        notes: [
          { wave: 'sine', hertz: 900, to: 300, length: 0.2 },
          { wave: 'saw', hertz: 120, to: 60, at: FLIGHT_SECONDS, length: 0.2 },
        ],
      },
      voice: 'hurt',
    },
  },
  tally: ({ punters }, player) => ({ icon: ITEMS.coin, amount: itemAt(punters, player).amount }),

  draw(state, frame) {
    drawWheel(state, frame);
    if (isLinedUp(frame)) {
      drawEnd(state, frame);
      return;
    }
    for (const [player, punter] of state.punters.entries()) drawPointer(punter, player, frame);
    for (const [player, punter] of state.punters.entries()) {
      drawPunter(punter, player, frame);
      const { x, y } = punter.at;
      drawCrown(frame, state.punters, player, { x: x + (x < 500 ? 115 : -115), y: y - 30 });
    }
  },
};
