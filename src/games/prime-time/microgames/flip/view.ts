import { phrase } from '../../../../audio/notation';
import { pointBetween, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import { inCharacter, still } from '../../../../graphics/sprites';
import blast from '../../../shared/cast/blast.svg';
import smoke from '../../../shared/cast/smoke.svg';
import chef from '../../../shared/prizes/chef.svg';
import { tinted } from '../../../shared/view/tints';
import heart from '../../art/heart.svg';
import saucer from '../../art/saucer.svg';
import { catOf, pigOf } from '../../view/cast';
import { SAUCER } from '../../view/gags';
import { DOT, drawDaze, drawTrail, STAR } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { INK } from '../../view/paths';
import fish from '../cross/art/fish.svg';
import maw from './art/maw.svg';
import outline from './art/outline.svg';
import pan from './art/pan.svg';
import pancake from './art/pancake.svg';
import stove from './art/stove.svg';
import { HOB, isFlying, LANDING, leewayOf, LUNGE_SECONDS, secondsOf, type Fry } from './rules';

const PIG = pigOf(250, inCharacter);
const CAT = catOf(320);
const DISHES = [still(pancake, 220), still(fish, 220), still(saucer, 220)].map((golden) => ({
  golden,
  pale: tinted(golden, '#ffffff88'),
  burnt: tinted(golden, '#2a1a30c0'),
}));
const PROPS = {
  stove: still(stove, 600),
  pan: still(pan, 400),
  outline: still(outline, 250),
  maw: still(maw, 300),
  hat: still(chef, 170),
  smoke: still(smoke, 90),
  flame: still(blast, 76),
  heart: still(heart, 80),
  blanket: still(pancake, 385),
  saucer: SAUCER,
};
const MAW: Point = { x: 790, y: 835 };
const GAUGE = { x: 74, y: 816, width: 452, height: 60, unitsASecond: 215 };

/** The needle runs from pale, through golden, to burnt. */
function drawGauge(fry: Fry, time: number, { painter }: RoundFrame): void {
  const { x, y, width, height, unitsASecond } = GAUGE;
  const golden = x + 320;
  const half = leewayOf(fry) * unitsASecond;
  painter.fill('#fff4d6', x, y, width, height);
  painter.fill('#5a3040', golden, y, x + width - golden, height);
  painter.fill('#f59a1a', golden - half, y, 2 * half, height);
  painter.draw(STAR, 0, golden, y + height / 2);
  painter.draw(PROPS.flame, 0, x + width - 34, y + height / 2);
  const needle = isFlying(fry)
    ? x
    : Math.max(x, golden + unitsASecond * (time - fry.began - secondsOf(fry)));
  painter.fill(INK, needle - 12, y - 24, 24, height + 48);
  painter.fill('#fff', needle - 6, y - 18, 12, height + 36);
}

function panAt(fry: Fry, time: number): Point {
  if (fry.stage === 0) return HOB;
  const age = time - fry.lungedAt;
  const back = isFlying(fry)
    ? ease(age - LUNGE_SECONDS / 2, LUNGE_SECONDS / 2)
    : ease(time - fry.began, 0.25);
  return pointBetween(
    HOB,
    { x: LANDING.x, y: HOB.y },
    ease(age, 0.07) * (fry.isCaught ? 1 : 1 - back),
  );
}

/** The saucer hovers at the top of its flight. All slow down over the cat's mouth, as in a nightmare. */
function flightAt(fry: Fry, time: number): Point {
  const seconds = secondsOf(fry);
  const share = (time - fry.began) / seconds;
  if (share > 1) return pointBetween(LANDING, MAW, (0.6 * (share - 1) * seconds) / leewayOf(fry));
  const isSaucer = fry.tier === 3;
  const rise = 1 - (2 * share - 1) ** (isSaucer ? 4 : 2);
  const wobble = isSaucer ? 70 * rise * Math.sin(4 * Math.PI * share) : 0;
  return { x: HOB.x + (LANDING.x - HOB.x) * share + wobble, y: LANDING.y - 310 * seconds * rise };
}

/** The pancake tucks the cat in, the fish slaps it, and the saucer carries it off. */
function drawRevenge({ tier }: Fry, frame: RoundFrame): void {
  const { painter, since } = frame;
  const { golden } = itemAt(DISHES, tier - 1);
  const leap = Math.min(1, since / 0.35);
  const after = ease(since - 0.35, 0.2);
  const y = LANDING.y - 1000 * leap * (1 - leap);
  if (tier === 1) {
    painter.pose(CAT.calm, MAW.x, 790 + 70 * after, 0, -1 - 0.1 * after, 1 - 0.45 * after);
    painter.pose(
      PROPS.blanket,
      LANDING.x + 30 * leap,
      y + 160 * leap,
      2 * Math.PI * leap,
      0.57 + 0.43 * leap,
    );
  } else if (tier === 2) {
    const slap = after * sway(frame, 4);
    painter.pose(CAT.lost, MAW.x + 20 * slap, 790, 0.2 * slap - 0.3, -1);
    painter.pose(golden, LANDING.x - 60 * leap, y + 70 * leap, 0.5 + 0.8 * slap, 1 + 0.4 * leap);
    if (after > 0) drawDaze(MAW.x - 30, 660, 1, frame);
  } else {
    const lift = ease(since - 0.3, 0.8);
    const hull = LANDING.y - 320 * ease(since, 0.3);
    painter.fill('#c8ff8a88', MAW.x - 110 * after, hull, 220 * after, 930 - hull);
    painter.pose(PROPS.saucer, MAW.x, hull, 0, 0.65 + 0.35 * leap);
    painter.pose(CAT.lost, MAW.x, 790 - 300 * lift, 2.6 * lift, 0.35 * lift - 1);
  }
}

function drawDinner(fry: Fry, inPan: Point, frame: RoundFrame): void {
  const { painter, outcome, since } = frame;
  const time = frame.time - since;
  const { pale, golden, burnt } = itemAt(DISHES, fry.tier - 1);
  const late = time - fry.began - secondsOf(fry);
  const leeway = leewayOf(fry);
  const frying = late < -leeway ? pale : late > leeway ? burnt : golden;
  const dish = isFlying(fry) ? golden : frying;
  const from = isFlying(fry)
    ? flightAt(fry, time)
    : { x: inPan.x, y: inPan.y - 44 + 4 * sway(frame, 6) };
  const gulp = outcome ? Math.min(1, since / (isFlying(fry) ? 0.15 : 0.45)) : 0;
  if (gulp === 1) {
    // The cat takes the shape of what it has swallowed.
    const [wide, tall] = itemAt(
      [
        [1.35, 0.8],
        [0.85, 1.2],
        [1.25, 1],
      ] as const,
      fry.tier - 1,
    );
    const float = fry.tier === 3 ? 260 * ease(since - 0.4, 0.8) : 0;
    painter.pose(CAT.won, MAW.x - 20, 930 - 150 * tall - float, float / 900, -wide, tall);
    painter.draw(
      dish === burnt ? PROPS.smoke : PROPS.heart,
      0,
      MAW.x - 150,
      600 - 90 * since - float,
    );
    return;
  }
  painter.draw(PROPS.maw, 0, MAW.x, MAW.y - (isFlying(fry) ? 10 + 10 * sway(frame, 4) : 0));
  const { x, y } = pointBetween(from, MAW, gulp);
  const spin =
    isFlying(fry) && fry.tier < 3 ? 2 * Math.PI * clamp(1 + late / secondsOf(fry), 0, 1) : 0;
  painter.pose(
    dish,
    x,
    y - (isFlying(fry) ? 0 : 1100 * gulp * (1 - gulp)),
    spin + 3 * gulp,
    1 - 0.4 * gulp,
  );
  if (isFlying(fry) || outcome) return;
  for (const side of [-1, 1]) {
    const puff = painter.reducesMotion ? 0.4 : (1.5 * time + side / 4 + 1) % 1;
    if (dish === golden) painter.draw(STAR, 0, x + 110 * side, y - 70);
    else
      painter.pose(
        PROPS.smoke,
        x + 60 * side,
        y - 60 - 110 * puff,
        puff,
        0.5 + puff / 2,
        undefined,
        1 - puff,
      );
  }
}

export const view: MicrogameView<Fry> = {
  sprites: [...[PIG, CAT, ...DISHES, PROPS].flatMap((set) => Object.values(set)), DOT, STAR],
  sounds: {
    golden: { notes: phrase('sine', 0.12, 'A6 -') },
    toss: { notes: [{ wave: 'sine', hertz: 330, to: 1400, length: 0.35 }] },
    fall: { notes: [{ wave: 'sine', hertz: 1400, to: 500, length: 0.25 }], level: 0.7 },
    lunge: { notes: [{ wave: 'noise', hertz: 1200, to: 5000, length: 0.1 }], level: 0.6 },
    sizzle: {
      notes: [
        ...phrase('triangle', 0.05, 'E5 B5'),
        { wave: 'noise', hertz: 11_000, length: 0.45, gain: 0.5 },
      ],
    },
    won: {
      notes: [
        ...phrase('noise', 0.12, '. . . tap'),
        { wave: 'saw', hertz: 760, to: 380, at: 0.42, length: 0.35 },
      ],
    },
    lost: {
      notes: [
        { wave: 'sine', hertz: 420, to: 90, at: 0.2, length: 0.2 },
        { wave: 'saw', hertz: 90, to: 65, at: 0.6, length: 0.3 },
      ],
    },
  },

  draw(fry, frame) {
    const { painter, time, outcome, since } = frame;
    const place =
      outcome === 'won'
        ? pointBetween(panAt(fry, time), HOB, ease(since - 0.1, 0.3))
        : panAt(fry, time);
    const flick = isFlying(fry) ? Math.sin(Math.PI * clamp((time - fry.began) / 0.25, 0, 1)) : 0;
    const [pigX, pigY] = [place.x - 310, 640 - (outcome === 'won' ? 40 * hop(frame) : 0)];
    painter.draw(PROPS.stove, 0, 300, 810);
    drawGauge(fry, time - since, frame);
    if (!outcome && fry.stage === 0) drawTrail({ x: HOB.x, y: 540 }, LANDING, -300, 30, frame);
    if (!outcome && (isFlying(fry) || fry.stage === 0))
      painter.draw(PROPS.outline, 0, LANDING.x, HOB.y - 10);
    painter.pose(PIG[outcome ?? 'calm'], pigX, pigY, -0.15 * flick, -1);
    painter.pose(PROPS.hat, pigX + 20, pigY - 130 - 30 * flick, -0.15 * flick);
    painter.pose(PROPS.pan, place.x - 76, place.y + 10 - 40 * flick, -0.3 * flick);
    if (outcome === 'won') drawRevenge(fry, frame);
    else drawDinner(fry, place, frame);
  },
};
