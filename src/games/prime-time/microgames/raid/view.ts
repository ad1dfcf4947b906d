import { phrase } from '../../../../audio/notation';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import { still } from '../../../../graphics/sprites';
import blast from '../../../shared/cast/blast.svg';
import catSit from '../../../shared/cast/cat-sit.svg';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDazed from '../../../shared/cast/hero-dazed.svg';
import heroSide0 from '../../../shared/cast/hero-side-0.svg';
import heroSide1 from '../../../shared/cast/hero-side-1.svg';
import heroSide2 from '../../../shared/cast/hero-side-2.svg';
import smoke from '../../../shared/cast/smoke.svg';
import duckling from '../../art/fluffy-duckling.svg';
import fish from '../cross/art/fish.svg';
import boot from '../../../shared/cast/boot.svg';
import { byTier } from '../../rules/parts';
import { dropOn } from '../../view/gags';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { DOT, drawTrail } from '../../view/hints';
import cheese from './art/cheese.svg';
import hole from './art/hole.svg';
import joint from './art/joint.svg';
import paw from './art/paw.svg';
import robot from './art/robot.svg';
import shadow from './art/shadow.svg';
import slot from './art/slot.svg';
import torso from './art/torso.svg';
import { CHEESES, DOWN_SECONDS, type Raid } from './rules';

const RUN = [heroSide0, heroSide1, heroSide0, heroSide2].map((url) => still(url, 150));
const MOUSE = { won: still(heroCheer, 190), lost: still(heroDazed, 170) };
const PROPS = {
  robot: still(robot, 460),
  torso: still(torso, 480),
  paw: still(paw, 240),
  joint: still(joint, 70),
  shadow: still(shadow, 240),
  cheese: still(cheese, 130),
  hole: still(hole, 240),
  smoke: still(smoke, 110),
  blast: still(blast, 520),
  cat: still(catSit, 220),
  duckling: still(duckling, 200),
  fish: still(fish, 270),
  boot: still(boot, 260),
  wholeCheese: still(cheese, 360),
  slot: still(slot, 130),
  dot: DOT,
};
const [ROBOT_X, SHOULDER_Y, JOINTS, SLAM_SECONDS] = [560, 370, 9, 0.12];

function drawRobot({ stored, storedAt }: Raid, frame: RoundFrame): void {
  const { painter, tier, time, outcome, since } = frame;
  // Won, its head blows off and shows who was driving. Lost, it rocks with laughter.
  const blown = outcome === 'won' ? ease(since, 0.7) : 0;
  const rage = 1 - ease(time - storedAt, 0.7);
  if (blown > 0) {
    painter.pose(PROPS.blast, ROBOT_X, 250, 0, 0.4 + blown, 0.4 + blown, 3 - 3 * since);
    const pilot = byTier(tier, PROPS.cat, PROPS.duckling, PROPS.fish);
    const flap = tier === 3 ? 0.2 * sway(frame, 5) - 1.2 : 0;
    painter.pose(pilot, ROBOT_X - 15, 350 - 100 * blown, flap);
  }
  painter.draw(PROPS.torso, 0, ROBOT_X, 385);
  // It steams from one more ear for each cheese that it loses.
  for (let puff = 0; puff < 3 * Math.min(2, stored); puff++) {
    const share = (time * 1.2 + puff / 3) % 1;
    const side = puff < 3 ? 1 : -1;
    painter.pose(
      PROPS.smoke,
      ROBOT_X + side * (200 + 130 * share),
      200 - 110 * share,
      0,
      0.4 + share,
      0.4 + share,
      2 - 2 * share,
    );
  }
  const laugh = outcome === 'lost' ? 30 * hop(frame) : 0;
  const tilt = 0.04 * sway(frame, 0.6 + 0.5 * stored) + 0.1 * rage * sway(frame, 5);
  painter.pose(
    PROPS.robot,
    ROBOT_X + 320 * blown,
    225 - laugh - 130 * blown,
    tilt + 2.6 * blown,
    1 + 0.12 * rage - 0.45 * blown,
  );
}

/** It reaches out over its shadow, rears, slams, and goes back to the shoulder. */
function drawArm(
  { paws, warning }: Raid,
  index: number,
  { painter, time, outcome, since }: RoundFrame,
): void {
  const { x, y, slamsAt } = itemAt(paws, index);
  const side = 2 * index - 1;
  const wait = slamsAt - time + since;
  const back = outcome ? ease(since - 0.2, 0.4) : 0;
  const out = ease(warning - wait, 0.35) * (1 - ease(-wait - DOWN_SECONDS, 0.25)) * (1 - back);
  const height = clamp(wait / SLAM_SECONDS, 0, 1) * (300 - 70 * clamp(wait, 0, 1));
  const [fromX, restX] = [ROBOT_X + side * 200, ROBOT_X + side * 255];
  const pawX = restX + (x - restX) * out;
  const pawY = SHOULDER_Y + (y - 25 - height - SHOULDER_Y) * out;
  const size = 0.65 + (0.35 - height / 1500) * out;
  for (let link = 0; link < JOINTS; link++) {
    const share = link / JOINTS;
    const arch = 90 * Math.sin(share * Math.PI) * out;
    painter.draw(
      PROPS.joint,
      0,
      fromX + (pawX - fromX) * share,
      SHOULDER_Y + (pawY - 80 * size - SHOULDER_Y) * share - arch,
    );
  }
  painter.pose(PROPS.paw, pawX, pawY, 0, size * (wait < 0 ? 1 + 0.12 * out : 1), size);
}

/** The way home: from the mouse while it carries a cheese, and at the start from the first cheese. */
function drawWayHome(
  { mouse, hole: door, cheeses, isCarrying, stored }: Raid,
  frame: RoundFrame,
): void {
  const from = isCarrying ? mouse : stored === 0 && cheeses[0];
  if (from) drawTrail(from, { x: door.x, y: door.y - 40 }, 0, 50, frame);
}

export const view: MicrogameView<Raid> = {
  sprites: [RUN, MOUSE, PROPS].flatMap((set) => Object.values(set)),
  sounds: {
    grab: { notes: phrase('square', 0.05, 'E5 A5') },
    store: { notes: phrase('square', 0.06, 'C5 E5 G5 C6 -') },
    whirr: { notes: [{ wave: 'saw', hertz: 120, to: 420, length: 0.4 }], level: 0.5 },
    slam: {
      notes: [
        { wave: 'sine', hertz: 140, to: 40, length: 0.25 },
        { wave: 'noise', hertz: 1500, length: 0.12 },
      ],
    },
    won: {
      notes: [
        { wave: 'noise', hertz: 1200, to: 100, length: 0.6 },
        { wave: 'saw', hertz: 900, to: 600, at: 0.7, length: 0.3 },
      ],
    },
    lost: { notes: phrase('square', 0.09, '. . . A3 . G3 . F3 . E3') },
  },

  draw(state, frame) {
    const { painter, time, fraction, outcome, since } = frame;
    const { mouse, hole: door, cheeses, paws, isCarrying, stored, warning } = state;
    painter.draw(PROPS.hole, 0, door.x, 355);
    for (let index = 0; index < CHEESES; index++) {
      const isNext = isCarrying && index === stored;
      const size = 0.5 + (isNext ? 0.08 * sway(frame, 2) : 0);
      painter.pose(
        PROPS.cheese,
        door.x + 68 * (index - 1),
        275,
        0,
        size,
        size,
        index < stored ? 1 : 0.3,
      );
    }
    drawRobot(state, frame);
    for (const { x, y, slamsAt } of paws) {
      if (outcome || time > slamsAt + DOWN_SECONDS) continue;
      // The whole shadow shows at once, and fills as the slam nears.
      painter.pose(PROPS.shadow, x, y, 0, 1, 1, 0.7);
      painter.pose(PROPS.shadow, x, y, 0, clamp(1 - (slamsAt - time) / warning, 0, 1));
    }
    if (!outcome) drawWayHome(state, frame);
    for (const [index, { x, y }] of cheeses.entries()) {
      // With its hands full, the mouse can take no other, so they fade.
      if (isCarrying) painter.pose(PROPS.cheese, x, y - 10, 0, 0.85, 0.85, 0.45);
      else painter.pose(PROPS.cheese, x, y - 10, 0.08 * sway(frame, 1.5, index / 3));
    }

    const x = mouse.x + mouse.vx * fraction;
    const y = mouse.y + mouse.vy * fraction - 35;
    const isRunning = mouse.vx !== 0 || mouse.vy !== 0;
    const facing = (mouse.vx === 0 ? isCarrying : mouse.vx < 0) ? -1 : 1;
    const flat = state.isSquashed ? 1 : ease(since, 0.5);
    if (outcome === 'won') painter.draw(MOUSE.won, 0, x, y + 30 - 60 * hop(frame));
    else if (outcome)
      painter.pose(MOUSE.lost, x, y + 35 * flat, 0, 1 + 0.7 * flat, 1 - 0.45 * flat);
    else
      painter.pose(
        itemAt(RUN, isRunning ? Math.floor(time * 12) % RUN.length : 0),
        x,
        y,
        0,
        facing,
      );
    if (isCarrying && !outcome) painter.pose(PROPS.cheese, x, y - 95, 0.12 * sway(frame, 3), 0.85);
    else if (!outcome) painter.draw(PROPS.slot, 0, x, y - 135);
    drawArm(state, 0, frame);
    drawArm(state, 1, frame);
    if (outcome === 'lost' && frame.tier > 1)
      dropOn(frame.tier === 2 ? PROPS.boot : PROPS.wholeCheese, x, y - 115, 0.45, frame);
  },
};
