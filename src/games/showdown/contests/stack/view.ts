import { phrase } from '../../../../audio/notation';
import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import type { Painter } from '../../../../core/view';
import { easeOut } from '../../../../graphics/easing';
import { still } from '../../../../graphics/sprites';
import rooftops from '../../../shared/cast/rooftops.svg';
import us from '../../../shared/cast/us.svg';
import { FIELD } from '../../rules/tuning';
import { sway, type ContestView, type Frame } from '../../view/contestView';
import { CROWN, drawCrown, drawLineup, FLAT_COIN, isLinedUp } from '../../view/lineup';
import { CREAM, drawLine, drawShadow, INK, withPen } from '../../view/pen';
import { colourOf, drawBadge, drawPlayer } from '../../view/players';
import magnet from './art/magnet.svg';
import porter from './art/porter.svg';
import pulley from './art/pulley.svg';
import {
  CLIP,
  FALL_SECONDS,
  levelOf,
  loadOf,
  placeOf,
  pursesOf,
  rules,
  topAt,
  type Stack,
} from './rules';

const PROPS = {
  coin: still(us, 80),
  porter: still(porter, 250),
  pulley: still(pulley, 56),
  magnet: still(magnet, 84),
};
const [CABLE_Y, RIDER_Y, LOAD_Y] = [34, 185, 278];
const LOAD_STEP = 17;
const PORTER_Y = 898;

/** Coins lying flat on each other. `x` and `y` are the middle of the top one's face. */
interface Roll extends Point {
  colour: string;
  count: number;
  thickness?: number;
  turn?: number;
}

function drawRoll(painter: Painter, roll: Roll): void {
  const { x, y, colour, count, thickness = 24, turn = 0 } = roll;
  if (count === 0) return;
  withPen(painter, (pen) => {
    pen.translate(x, y);
    pen.rotate(turn);
    // A tall pile's coins are thin, and a full outline would leave nothing of their colour.
    const lineWidth = clamp(thickness / 3, 2.5, 5);
    Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineWidth });
    pen.ellipse(0, 0, 72, 15, 0, Math.PI, 0);
    pen.ellipse(0, count * thickness, 72, 15, 0, 0, Math.PI);
    pen.closePath();
    pen.fill();
    pen.stroke();
    pen.beginPath();
    pen.ellipse(0, 0, 72, 15, 0, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: '#ffffff66' }).fill();
    pen.stroke();
    pen.beginPath();
    pen.ellipse(0, 0, 50, 8, 0, 0, 2 * Math.PI);
    for (let coin = 1; coin < count; coin++) {
      pen.moveTo(72, coin * thickness);
      pen.ellipse(0, coin * thickness, 72, 15, 0, 0, Math.PI);
    }
    Object.assign(pen, { strokeStyle: `${INK}66`, lineWidth: Math.min(4, thickness / 6) }).stroke();
  });
}

function drawLoad(player: number, count: number, { x, y }: Point, frame: Frame): void {
  drawRoll(frame.painter, { x, y, colour: colourOf(frame, player), count, thickness: LOAD_STEP });
}

function drawPile(state: Stack, frame: Frame): void {
  const { painter, time } = frame;
  const { pile, struckAt } = state;
  const top = topAt(state, time);
  const jolt = 1 - easeOut((time - struckAt) / 0.3);
  // The cat staggers after the top, a little behind it.
  const foot = 500 + (top - 500) * (1 - 0.5 * Math.min(1, pile.length / 16));
  drawShadow(painter, { x: foot, y: 982 }, 220);
  painter.pose(
    PROPS.porter,
    foot,
    PORTER_Y + 7 * jolt,
    0.02 * sway(frame, 3),
    1 + 0.08 * jolt,
    1 - 0.08 * jolt,
  );
  const thickness = levelOf(state, 0) - levelOf(state, 1);
  const rolls = [];
  for (let [index, count] = [0, 1]; index < pile.length; index++, count++) {
    const { player, offset } = itemAt(pile, index);
    if (pile[index + 1]?.player === player) continue;
    const share = (index + 1) / pile.length;
    // The top shuffles itself straight, so the aim is always its middle.
    const slip = offset * (0.55 * Math.min(1, (pile.length - 1 - index) / 4) + 0.5 * jolt * share);
    const x = foot + (top - foot) * share ** 1.5 + slip;
    const y = levelOf(state, index + 1) + 24 + 14 * jolt;
    rolls.push({ player, x, y, count, thickness, colour: colourOf(frame, player) });
    count = 0;
  }
  for (const roll of rolls) drawRoll(painter, roll);
  for (const { player, x, y, count } of rolls) {
    const height = count * thickness;
    if (height >= 24)
      drawBadge(frame, player, { x, y: y + 14 + height / 2 }, Math.min(48, height + 8));
  }
  for (let y = LOAD_Y + 80; y < levelOf(state, pile.length) - 10; y += 36)
    painter.fill(CREAM, top - 5, y, 10, 18);
}

function drawRider(state: Stack, player: number, frame: Frame): void {
  const rider = itemAt(state.riders, player);
  const { painter, time, isReady } = frame;
  const x = placeOf(rider, time);
  // They start low, clear of the call.
  const y = RIDER_Y + 200 * (1 - easeOut((time - 0.2) / 0.6));
  const mood =
    time - rider.fumbledAt < 0.7 ? 'hurt' : time - rider.cheeredAt < 0.6 ? 'glad' : 'calm';
  drawLine(
    painter,
    [
      { x, y: CABLE_Y },
      { x, y },
    ],
    colourOf(frame, player),
    8,
  );
  painter.pose(PROPS.pulley, x, CABLE_Y, painter.reducesMotion ? 0 : x / 28);
  drawLoad(player, loadOf(rider, time), { x, y: y + LOAD_Y - RIDER_Y - 14 }, frame);
  const turn = isReady ? 0 : 0.1 + 0.06 * sway(frame, 1.3, rider.lead);
  drawPlayer(frame, player, { x, y, size: 160, mood, turn, hasBadge: false });
  // The cable runs on beyond the field, where the badge waits at the edge.
  const badge = isReady ? 100 : 62;
  const inSight = clamp(x, 0.6 * badge, FIELD.width - 0.6 * badge);
  drawBadge(frame, player, { x: inSight, y: y - 83 - badge / 2 }, badge);
  drawCrown(frame, pursesOf(state), player, { x: x - 66, y: y - 85 });
  if (rider.pull > 1) painter.pose(PROPS.magnet, x + 84, y + 40, 0.3, 0.5 + rider.pull / 4);
}

function drawFalling(state: Stack, frame: Frame): void {
  const { painter, time } = frame;
  for (const { player, count, x, at } of state.drops) {
    const share = clamp((time - at) / FALL_SECONDS, 0, 1);
    const top = topAt(state, at + FALL_SECONDS);
    const pulled =
      Math.abs(x - top) <= CLIP ? top + (x - top) / itemAt(state.riders, player).pull : x;
    const floor = levelOf(state, state.pile.length) - LOAD_STEP * (count - 1);
    const y = LOAD_Y + (floor - LOAD_Y) * share ** 1.5;
    drawLoad(player, count, { x: x + (pulled - x) * share, y }, frame);
  }
  for (const { player, x, y, vx, at } of state.spills) {
    const age = Math.max(0, time - at);
    const fall = age * (1500 * age + (vx === 0 ? 1400 : -450));
    drawRoll(painter, {
      x: x + vx * age,
      y: y + fall,
      colour: colourOf(frame, player),
      count: 1,
      turn: (vx * age) / 50,
    });
  }
}

/** Rid of its load, the cat shoots up like a spring. It comes down tray first on whoever has least. */
function drawEnd(state: Stack, frame: Frame): void {
  const { painter, since } = frame;
  const players = pursesOf(state).map((purse) => ({
    ...purse,
    x: 500,
    y: levelOf(state, state.pile.length),
  }));
  const scores = rules.scores(state);
  painter.pose(PROPS.porter, 500, PORTER_Y - 3000 * (since - 0.3), 0, 0.85, 1.25);
  drawLineup(frame, players, FLAT_COIN, (player, pose, age) => {
    const fall = player === scores.indexOf(Math.min(...scores)) ? clamp(age / 0.35, 0, 1) : 0;
    drawPlayer(frame, player, { ...pose, squash: fall === 1 ? 0.3 : 0 });
    const y = pose.y - 115 - 900 * (1 - fall ** 2);
    painter.pose(PROPS.porter, pose.x, y, Math.PI + 0.1 * sway(frame, 2));
  });
}

export const stack: ContestView<Stack> = {
  rules,
  backdrop: rooftops,
  sprites: [CROWN, FLAT_COIN, ...Object.values(PROPS)],
  demoFrom: 6,
  effects: {
    rattle: { sound: { notes: phrase('noise', 0.03, 'tss'), level: 0.4 } },
    drop: {
      sound: { notes: [{ wave: 'sine', hertz: 1100, to: 500, length: FALL_SECONDS }], level: 0.4 },
    },
    clink: { sound: { notes: phrase('triangle', 0.04, 'A5 E6 - -'), level: 0.8 } },
    bullseye: {
      sound: { notes: phrase('square', 0.04, 'A5 C#6 E6 A6 -'), level: 0.7 },
      voice: 'glad',
      burst: 'sparks',
    },
    clip: {
      sound: { notes: phrase('triangle', 0.05, 'boom E6 B5 D6 G5 A5 D5 boom') },
      burst: 'smoke',
    },
    knocked: { voice: 'hurt' },
    miss: { sound: { notes: [{ wave: 'sine', hertz: 500, to: 120, length: 0.35 }], level: 0.6 } },
  },
  tally: (state, player) => ({ icon: PROPS.coin, amount: itemAt(pursesOf(state), player).amount }),

  draw(state, frame) {
    drawLine(
      frame.painter,
      [
        { x: 0, y: CABLE_Y },
        { x: 1000, y: CABLE_Y },
      ],
      '#dfe6f5',
      5,
    );
    if (isLinedUp(frame)) {
      drawEnd(state, frame);
      return;
    }
    drawPile(state, frame);
    drawFalling(state, frame);
    for (const player of state.riders.keys()) drawRider(state, player, frame);
  },
};
