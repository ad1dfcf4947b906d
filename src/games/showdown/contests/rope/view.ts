import { phrase } from '../../../../audio/notation';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import { easeOut } from '../../../../graphics/easing';
import { spinning, still } from '../../../../graphics/sprites';
import catSit from '../../../shared/cast/cat-sit.svg';
import us from '../../../shared/cast/us.svg';
import { sway, type ContestView, type Frame, type Show } from '../../view/contestView';
import { CROWN, drawCrown, drawLineup, FLAT_COIN, isLinedUp } from '../../view/lineup';
import { CREAM, drawLine, drawShadow } from '../../view/pen';
import { drawPlayer, type Pose } from '../../view/players';
import bin from './art/bin.svg';
import yard from './art/yard.svg';
import { AIR_SECONDS, GROUND_Y, prizeAt, rules, shareAt, type Jumper, type Rope } from './rules';

const ICON = still(us, 80);
const COIN = spinning(us, 100, '#e09a1a');
const CAT = still(catSit, 190);
const BIN = still(bin, 150);
const SIZE = 155;
const [HANDS_Y, PRIZE_Y] = [560, 190];
const SEGMENTS = 24;
const ROPE = '#ff3d55';
const COILS = 6;

function drawRope(share: number, { painter }: Frame): void {
  const angle = share * 2 * Math.PI;
  const points = Array.from({ length: SEGMENTS + 1 }, (_, index) => {
    const along = (2 * index) / SEGMENTS - 1;
    const swing = 20 + (GROUND_Y - HANDS_Y - 20) * (1 - along ** 6);
    return { x: 500 + 385 * along, y: HANDS_Y + swing * Math.cos(angle) };
  });
  // It is thick and bright as it comes down in front, and thin as it goes up behind.
  const nearness = -Math.sin(angle);
  drawLine(painter, points, nearness > -0.2 ? ROPE : '#b8485e', 13 + 5 * nearness);
  if (nearness > 0) for (const { x, y } of points) painter.fill(CREAM, x - 3, y - 5, 6, 10);
}

function drawJumper(jumpers: readonly Jumper[], player: number, frame: Frame): void {
  const { painter, time } = frame;
  const { x, spring, jumpedAt, trippedAt, gainedAt } = itemAt(jumpers, player);
  const air = clamp((time - jumpedAt) / AIR_SECONDS, 0, 1);
  const coil = 700 * spring;
  const height = (130 + coil) * Math.sqrt(4 * air * (1 - air));
  const fall = 1 - easeOut((time - trippedAt - 0.2) / 0.35);
  const landing = air === 1 ? 1 - easeOut((time - jumpedAt - AIR_SECONDS) / 0.2) : -0.4;
  const feet = GROUND_Y - height - coil;
  drawShadow(painter, { x, y: GROUND_Y }, SIZE - height / 3);
  if (spring > 0) {
    const turns = [0, 1, 2, 3, 4].map((turn) => ({
      x: x + (turn % 2 ? 24 : -24),
      y: feet - 10 + (turn * (coil + 10)) / 4,
    }));
    drawLine(painter, turns, '#dfe6f5', 6);
  }
  const mood = fall > 0 ? 'hurt' : time - gainedAt < 0.45 ? 'glad' : air < 1 ? 'busy' : 'calm';
  const facing = x < 500 ? 1 : -1;
  const pose = { x, y: feet - SIZE * 0.45, size: SIZE, mood, facing } as const;
  drawPlayer(frame, player, {
    ...pose,
    turn: frame.winners ? 0 : 1.4 * fall * facing,
    squash: 0.2 * landing,
  });
  drawCrown(frame, jumpers, player, { x, y: feet - SIZE - 88 });

  const flight = (time - gainedAt) / 0.25;
  if (flight < 1)
    painter.draw(
      COIN,
      12,
      500 + (x - 500) * flight,
      PRIZE_Y + (feet - SIZE - PRIZE_Y) * flight ** 2,
    );
}

/** The rope winds round them. */
function drawLoser(player: number, pose: Pose, age: number, frame: Frame): void {
  const { x, y, size } = pose;
  drawPlayer(frame, player, pose);
  const coils = Array.from({ length: Math.floor(COILS * easeOut(age / 0.4)) }, (_, coil) => ({
    x: x + (coil % 2 ? 0.42 : -0.42) * size,
    y: y + size * (0.42 - 0.085 * coil),
  }));
  drawLine(frame.painter, coils, ROPE, 13);
}

const beat = (note: string): Show => ({
  sound: { notes: phrase('triangle', 0.05, note), level: 0.9 },
});

export const rope: ContestView<Rope> = {
  rules,
  backdrop: yard,
  sprites: [ICON, COIN, CAT, BIN, CROWN, FLAT_COIN],
  demoFrom: 1,
  effects: {
    beat1: beat('C5'),
    beat2: beat('E5'),
    beat3: beat('G5'),
    slap: { sound: { notes: phrase('noise', 0.02, 'tap boom') } },
    jump: { sound: { notes: [{ wave: 'sine', hertz: 300, to: 620, length: 0.1 }], level: 0.4 } },
    coin: {
      sound: { notes: phrase('square', 0.04, 'G5 C6'), level: 0.5 },
      voice: 'glad',
      burst: 'sparks',
    },
    trip: {
      sound: { notes: phrase('saw', 0.06, 'E3 C3'), level: 0.7 },
      voice: 'hurt',
      burst: 'smoke',
    },
  },
  tally: ({ jumpers }, player) => ({ icon: ICON, amount: jumpers[player]?.amount ?? 0 }),

  draw(state, frame) {
    const { painter, time, winners, isReady } = frame;
    const share = winners ? 0 : shareAt(state, time);
    for (const side of [-1, 1]) {
      const lean = 0.1 * side * Math.cos(share * 2 * Math.PI);
      painter.draw(BIN, 0, 500 + side * 435, GROUND_Y - 85);
      painter.pose(CAT, 500 + side * 435, HANDS_Y - 5, -lean, -side);
    }
    if (isLinedUp(frame)) {
      const standing = state.jumpers.map((jumper) => ({ ...jumper, y: GROUND_Y - SIZE / 2 }));
      drawLineup(frame, standing, FLAT_COIN, (...loser) => drawLoser(...loser, frame));
      return;
    }
    if (share < 0.5) drawRope(share, frame);
    for (const player of state.jumpers.keys()) drawJumper(state.jumpers, player, frame);
    if (share >= 0.5) drawRope(share, frame);
    if (winners || isReady) return;
    const prize = prizeAt(state.next);
    const y = PRIZE_Y - 260 * (1 - easeOut(share * 3)) + 8 * sway(frame, 1);
    for (let coin = 0; coin < prize; coin++)
      painter.draw(COIN, Math.floor(time * 24 + coin * 4), 500 + 105 * (coin - (prize - 1) / 2), y);
  },
};
