import { phrase } from '../../../../audio/notation';
import { pointBetween, type Point } from '../../../../core/geometry';
import { still } from '../../../../graphics/sprites';
import blast from '../../../shared/cast/blast.svg';
import catPounce from '../../../shared/cast/cat-pounce.svg';
import catSit from '../../../shared/cast/cat-sit.svg';
import cheese from '../../../shared/cast/cheese.svg';
import explosive from '../../../shared/cast/explosive.svg';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDazed from '../../../shared/cast/hero-dazed.svg';
import heroSide from '../../../shared/cast/hero-side-1.svg';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import pigHurt from '../../../shared/cast/pig-hurt.svg';
import smoke from '../../../shared/cast/smoke.svg';
import us from '../../../shared/cast/us.svg';
import { byTier } from '../../rules/parts';
import { DOT, drawDaze, drawTrail, STAR } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import fish from '../cross/art/fish.svg';
import cactus from '../inflate/art/cactus.svg';
import barrel from './art/barrel.svg';
import carriage from './art/carriage.svg';
import goldHoop from './art/gold-hoop.svg';
import spikedHoop from './art/spiked-hoop.svg';
import {
  aimAfter,
  CANNON,
  FLIGHT_SECONDS,
  hoopInSights,
  LIFT_SECONDS,
  swayAt,
  type Launch,
} from './rules';

/** Each tier's star, what it is after, and what it had better miss. */
const ACTS = [
  {
    star: still(heroSide, 190),
    won: still(heroCheer, 260),
    lost: still(heroDazed, 260),
    prize: still(cheese, 160),
    peril: still(catSit, 165),
  },
  {
    star: still(catPounce, 200),
    won: still(catSit, 260),
    lost: still(catPounce, 260),
    prize: still(fish, 175),
    peril: still(cactus, 150),
  },
  {
    star: still(pigCalm, 190),
    won: still(pigHappy, 280),
    lost: still(pigHurt, 280),
    prize: still(us, 140),
    peril: still(explosive, 160),
  },
] as const;
const SPRITES = {
  barrel: still(barrel, 440),
  carriage: still(carriage, 250),
  goldHoop: still(goldHoop, 240),
  spikedHoop: still(spikedHoop, 240),
  smoke: still(smoke, 170),
  blast: still(blast, 340),
  dot: DOT,
  star: STAR,
};
const RANGE = 700;
const MUZZLE = 235;
/** In radians: from one hoop to the next, and how far the idle barrel droops. */
const [HOOP_ANGLE, DROOP] = [0.345, 0.12];
const RING = { x: 520, y: 760 };

function angleOf(place: number): number {
  return -HOOP_ANGLE * place;
}

function along(angle: number, range: number): Point {
  return { x: CANNON.x + range * Math.cos(angle), y: CANNON.y + range * Math.sin(angle) };
}

function placeOf(state: Launch, hoop: number, { time, since }: RoundFrame): Point {
  return along(angleOf(hoop + swayAt(state, time - since)), RANGE);
}

function drawHoops(state: Launch, frame: RoundFrame): void {
  const { painter, outcome, since } = frame;
  const act = byTier(state.tier, ...ACTS);
  const aimedAt = outcome ? undefined : hoopInSights(state);
  for (const [hoop, kind] of state.hoops.entries()) {
    const { x, y } = placeOf(state, hoop, frame);
    const size = hoop === aimedAt ? 1.15 : 1;
    painter.pose(kind === 'peril' ? SPRITES.spikedHoop : SPRITES.goldHoop, x, y, 0, size);
    if (kind === 'empty' || (outcome && hoop === state.shot?.hoop)) continue;
    // The perils fall out of their hoops at a win.
    const fall = outcome === 'won' ? since : 0;
    painter.pose(
      act[kind],
      x,
      y + 1500 * fall * fall,
      5 * fall + 0.06 * sway(frame, 2, hoop / 3),
      size,
    );
  }
}

function drawCannon(state: Launch, frame: RoundFrame): void {
  const { tier, shot, heldFor, dt } = state;
  const { painter, time, fraction, outcome } = frame;
  const held = heldFor > 0 ? heldFor + dt * fraction : 0;
  const lift = Math.min(1, held / LIFT_SECONDS);
  const sinceShot = time - (shot?.at ?? -1);
  const aimed = angleOf(aimAfter(state, held)) + DROOP * (1 - lift);
  const settled = ease(sinceShot - FLIGHT_SECONDS, 0.2);
  const angle = angleOf(shot?.aim ?? 0) * (1 - settled) + aimed * settled;
  const muzzle = along(angle, MUZZLE);
  if (!outcome) {
    if (held > 0)
      drawTrail(along(angle, MUZZLE + (RANGE - MUZZLE - 60) * lift), muzzle, 0, 0, frame);
    else if (!shot)
      drawTrail(muzzle, placeOf(state, state.hoops.indexOf('prize'), frame), 0, 120, frame);
    // The star bounces back into the barrel for the next shot.
    const out = shot ? Math.max(0, 1 - Math.abs(sinceShot / FLIGHT_SECONDS - 1)) : 0;
    const { x, y } = pointBetween(
      along(angle, MUZZLE + 25),
      placeOf(state, shot?.hoop ?? 0, frame),
      out,
    );
    painter.pose(byTier(tier, ...ACTS).star, x, y, angle, tier === 3 ? -1 : 1);
  }
  const breech = along(angle, -40 * (1 - ease(sinceShot, 0.4)));
  painter.pose(SPRITES.barrel, breech.x, breech.y, angle);
  painter.draw(SPRITES.carriage, 0, CANNON.x, CANNON.y + 60);
  if (sinceShot < 0.4)
    painter.pose(
      SPRITES.smoke,
      muzzle.x,
      muzzle.y,
      0,
      0.7 + 2 * sinceShot,
      undefined,
      2 - 5 * sinceShot,
    );
}

/** The star drops into the ring, under a heap of prizes or under the peril. */
function drawBow(state: Launch, frame: RoundFrame): void {
  const { tier, shot, hoops } = state;
  const { painter, outcome, since } = frame;
  const act = byTier(tier, ...ACTS);
  const isHit = shot && (outcome === 'won' || hoops[shot.hoop] === 'peril');
  const from = isHit ? placeOf(state, shot.hoop, frame) : along(0, MUZZLE);
  const drop = ease(since - 0.1, 0.4);
  const { x, y } = pointBetween(from, RING, drop);
  if (outcome === 'won') {
    painter.draw(act.won, 0, x, y - 20 * hop(frame));
    for (let index = 0; index < 5; index++) {
      const turn = ((index + 0.5) * Math.PI) / 5 + 0.25 * sway(frame, 1.5);
      painter.pose(
        act.prize,
        x + 210 * drop * Math.cos(turn),
        y - 40 - 250 * drop * Math.sin(turn),
        1.5 - turn,
        0.8,
      );
    }
    return;
  }
  if (since < 0.35) painter.pose(SPRITES.blast, from.x, from.y, 0, 0.5 + ease(since, 0.2));
  if (tier === 3)
    for (const side of [-1, 0, 1])
      painter.pose(
        SPRITES.smoke,
        x + 90 * side,
        y - 110 - 130 * since + 40 * side * side,
        side,
        drop,
      );
  painter.pose(act.lost, x, y + 20, 0, 1 + 0.15 * drop, 1 - 0.2 * drop);
  if (tier < 3) painter.pose(act.peril, x, y - 160, 0.1 * sway(frame, 2), 1 + 0.4 * drop);
  drawDaze(x, y - 40, 1.2, frame);
}

export const view: MicrogameView<Launch> = {
  sprites: [SPRITES, ...ACTS].flatMap((set) => Object.values(set)),
  sounds: {
    lift: { notes: [{ wave: 'saw', hertz: 90, to: 220, length: 0.4 }], level: 0.5 },
    notch: { notes: phrase('triangle', 0.03, 'A4'), level: 0.5 },
    fire: {
      notes: [
        ...phrase('sine', 0.1, 'boom'),
        { wave: 'sine', hertz: 600, to: 1500, length: FLIGHT_SECONDS },
      ],
    },
    prize: { notes: phrase('triangle', 0.05, 'C6 E6 G6') },
    empty: { notes: phrase('triangle', 0.06, 'E4 C4'), level: 0.6 },
    won: { notes: phrase('square', 0.07, '. . . . G5 . C6 - -'), level: 0.6 },
    lost: { notes: phrase('saw', 0.1, 'boom . . boom F3 E3 Eb3 -') },
  },

  draw(state, frame) {
    drawHoops(state, frame);
    drawCannon(state, frame);
    if (frame.outcome) drawBow(state, frame);
  },
};
