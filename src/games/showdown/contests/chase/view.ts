import { phrase } from '../../../../audio/notation';
import { pointBetween } from '../../../../core/geometry';
import { clamp } from '../../../../core/math';
import type { Sound } from '../../../../core/sound';
import { easeOut } from '../../../../graphics/easing';
import { still } from '../../../../graphics/sprites';
import catCrouch from '../../../shared/cast/cat-crouch.svg';
import catPounce from '../../../shared/cast/cat-pounce.svg';
import catSit from '../../../shared/cast/cat-sit.svg';
import { DANGER, rimmed } from '../../../shared/view/tints';
import { CENTRE, directionOf } from '../../rules/ring';
import { sway, type ContestView, type Frame } from '../../view/contestView';
import { CROWN, drawCrown, drawLineup, isLinedUp } from '../../view/lineup';
import { drawShadow, withPen } from '../../view/pen';
import { drawPlayer, type Pose } from '../../view/players';
import { asDrawn, drawArrow, drawDisc, drawDiscBadge } from '../../view/spinner';
import nap from './art/nap.svg';
import rug from './art/rug.svg';
import wedge from './art/wedge.svg';
import wheel from './art/wheel.svg';
import {
  CLAWS,
  DAZE_SECONDS,
  rules,
  SAFE_SECONDS,
  WAKES_AT,
  type Chase,
  type Cheese,
  type Runner,
} from './rules';

const WEDGE = still(wedge, 84);
const WHEEL = still(wheel, 160);
const NAP = still(nap, 200);
const CATS = {
  crouch: rimmed(still(catCrouch, 205), DANGER, 0.03),
  pounce: rimmed(still(catPounce, 215), DANGER, 0.03),
  sit: still(catSit, 190),
};
const SPIKES = 14;
const MEW: Sound = {
  notes: [
    { wave: 'saw', hertz: 520, to: 900, length: 0.14, attack: 0.04 },
    { wave: 'saw', hertz: 900, to: 420, at: 0.13, length: 0.3 },
    { wave: 'noise', hertz: 6000, length: 0.2, gain: 0.5 },
  ],
};

function drawCheese({ x, y, value, landsAt }: Cheese, frame: Frame): void {
  const { painter, time } = frame;
  const height = Math.max(0, landsAt - time) / (value > 1 ? 1 : 0.4);
  if (height > 1) return;
  drawShadow(painter, { x, y: y + 36 }, 90 * Math.sqrt(value) * (1 - height));
  const turn = 0.1 * sway(frame, 1, x / 100);
  painter.pose(
    value > 1 ? WHEEL : WEDGE,
    x,
    y - 150 * height,
    turn,
    1 + height,
    undefined,
    2 - 2 * height,
  );
}

/** The cat's reach. It grows as the cat gathers itself. */
function drawClaws({ x, y, reach }: Runner, readiness: number, frame: Frame): void {
  withPen(frame.painter, (pen) => {
    for (let point = 0; point < 2 * SPIKES; point++) {
      const way = directionOf(point / (2 * SPIKES));
      const length = reach + readiness * (CLAWS + (point % 2 ? 4 : 32));
      pen.lineTo(x + way.x * length, y + way.y * length);
    }
    Object.assign(pen, { fillStyle: DANGER }).fill();
  });
}

function poseOf({ x, y, aim, spin, gainedAt }: Runner, frame: Frame): Pose {
  const { time } = frame;
  const facing = directionOf(aim).x;
  const isRunning = spin === 0;
  const gulp = 1 - easeOut((time - gainedAt) / 0.5);
  return {
    x,
    y: y - 12 - (isRunning ? 12 * Math.abs(sway(frame, 3)) : 0),
    size: 140,
    mood: gulp > 0 ? 'glad' : isRunning ? 'busy' : 'calm',
    facing,
    turn: isRunning ? 0.2 * facing : 0,
    squash: 0.2 * gulp,
    hasBadge: frame.isReady,
  };
}

/** A bubble round whoever cannot be caught yet. It thins as their time runs out. */
function drawBubble({ x, y, radius, freedAt }: Runner, { painter, time }: Frame): void {
  const left = 1 - (time - freedAt) / SAFE_SECONDS;
  if (left <= 0) return;
  withPen(painter, (pen) => {
    pen.arc(x, y - 8, radius + 26, 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: '#d9f7ff', lineWidth: 2 + 12 * left }).stroke();
  });
}

/** The player rides it, so that they can still be found. */
function drawCat(runner: Runner, cat: NonNullable<Chase['cat']>, frame: Frame): void {
  const age = frame.time - cat.since;
  const leap = clamp(age / 0.3, 0, 1);
  const { x, y } = pointBetween(cat.from, runner, leap);
  const side = directionOf(runner.aim).x < 0 ? -1 : 1;
  const sprite = runner.spin === 0 || leap < 1 ? CATS.pounce : CATS.crouch;
  const toss = Math.sin(Math.PI * clamp(age / DAZE_SECONDS, 0, 1));
  frame.painter.pose(sprite, x, y - 8, 0, side);
  drawPlayer(frame, cat.player, {
    x: runner.x - 40 * side,
    y: runner.y - 58 - 70 * toss,
    size: 118,
    mood: age < DAZE_SECONDS ? 'hurt' : 'busy',
    facing: side,
    hasBadge: false,
  });
}

export const chase: ContestView<Chase> = {
  rules,
  backdrop: rug,
  sprites: [WEDGE, WHEEL, NAP, CROWN, ...Object.values(CATS)],
  demoFrom: 2.5,
  effects: {
    scurry: { sound: { notes: phrase('triangle', 0.03, 'C5 E5'), level: 0.3 } },
    pounce: { sound: { notes: [{ wave: 'noise', hertz: 5000, length: 0.22 }], level: 0.5 } },
    nibble: { sound: { notes: phrase('square', 0.035, 'E5 . G5'), level: 0.55 } },
    feast: {
      sound: { notes: phrase('square', 0.05, 'C5 E5 G5 C6 E6 -') },
      voice: 'glad',
      burst: 'sparks',
    },
    wake: { sound: MEW },
    caught: { sound: MEW, voice: 'hurt', burst: 'smoke' },
    freed: { sound: { notes: phrase('square', 0.05, '. . . . G5 C6 -'), level: 0.5 } },
  },
  tally: ({ runners }, player) => ({ icon: WEDGE, amount: runners[player]?.amount ?? 0 }),

  draw({ runners, cheeses, cat }, frame) {
    const { painter, time, winners } = frame;
    if (isLinedUp(frame)) {
      drawLineup(frame, runners, WHEEL, (player, pose, age) => {
        const squash = 0.35 * easeOut((age - 0.2) / 0.15);
        const y = pose.y - 150 + 190 * squash - 2500 * Math.max(0, 0.2 - age);
        drawPlayer(frame, player, { ...pose, squash, size: pose.size * (1 - squash / 4) });
        if (age > 0) painter.pose(CATS.sit, pose.x, y, 0, pose.x > 500 ? -1 : 1);
      });
      return;
    }
    const all = [...runners.map((one) => asDrawn(one, frame)).entries()];
    for (const [player, runner] of all) {
      if (player === cat?.player)
        drawClaws(runner, Math.min(1, (time - cat.since) / DAZE_SECONDS), frame);
      drawDisc(frame, player, { ...runner, radius: runner.reach });
    }
    if (!cat && time < WAKES_AT - 0.7)
      painter.pose(NAP, CENTRE.x, CENTRE.y - 15, 0, 1, 1 + 0.04 * sway(frame, 0.7));
    else if (!cat) painter.draw(CATS.crouch, 0, CENTRE.x + 5 * sway(frame, 6), CENTRE.y - 15);
    for (const cheese of cheeses) drawCheese(cheese, frame);
    for (const [player, runner] of all.toSorted(([, one], [, other]) => one.y - other.y)) {
      if (player === cat?.player) drawCat(runner, cat, frame);
      else drawPlayer(frame, player, poseOf(runner, frame));
      drawBubble(runner, frame);
    }
    for (const [player, runner] of all) {
      // Over everyone, so that a player is found in a crowd.
      const disc = { ...runner, radius: runner.reach };
      const y = runner.y - (player === cat?.player ? 136 : 98);
      drawDiscBadge(frame, player, disc);
      drawCrown(frame, runners, player, { x: runner.x - 5, y: Math.max(24, y) });
      if (!winners) drawArrow(frame, player, disc);
    }
  },
};
