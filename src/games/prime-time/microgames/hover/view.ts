import { phrase } from '../../../../audio/notation';
import { pointBetween, type Point } from '../../../../core/geometry';
import { minBy } from '../../../../core/math';
import { inCharacter, still } from '../../../../graphics/sprites';
import catPounce from '../../../shared/cast/cat-pounce.svg';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import pigHurt from '../../../shared/cast/pig-hurt.svg';
import sleeper from '../../../shared/cast/sleeper.svg';
import duckling from '../../art/fluffy-duckling.svg';
import { byTier } from '../../rules/parts';
import { DOT, drawDaze, drawTrail, STAR } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { drawCord } from '../../view/paths';
import bat from './art/bat.svg';
import cake from './art/cake.svg';
import cream from './art/cream.svg';
import crocodile from './art/crocodile.svg';
import hive from './art/hive.svg';
import nest from './art/nest.svg';
import rotor from './art/rotor.svg';
import spider from './art/spider.svg';
import stump from './art/stump.svg';
import water from './art/water.svg';
import { FINISH_AT, hasCrocodile, hasHanger, PIG_X, placeOf, type Hover } from './rules';

const PIG = {
  flying: inCharacter(still(pigCalm, 170)),
  won: inCharacter(still(pigHappy, 230)),
  lost: inCharacter(still(pigHurt, 200)),
};
/** Each tier's hanging peril, what waits on the stump, and what the landing sends flying. */
const TRIPS = [
  { hanger: still(hive, 170), perch: still(nest, 290), scattered: still(duckling, 130) },
  { hanger: still(spider, 170), perch: still(cake, 290), scattered: still(cream, 110) },
  { hanger: still(bat, 170), perch: still(sleeper, 290), scattered: still(catPounce, 290) },
] as const;
const SPRITES = {
  crocodile: still(crocodile, 200),
  rotor: still(rotor, 190),
  stump: still(stump, 300),
  water: still(water, 1200),
  dot: DOT,
  star: STAR,
};
/** From the edge of a gap to the middle of the picture that bounds it. */
const [TO_CROCODILE, TO_HANGER] = [320, 125];
const PERCH_AT = FINISH_AT + 1;
const PERCH_Y = 690;
const WAVE = 200;

function drawRotor({ x, y }: Point, rate: number, frame: RoundFrame): void {
  const spin = rate === 0 ? 1 : 0.65 + 0.35 * sway(frame, rate, 0.25);
  frame.painter.pose(SPRITES.rotor, x, y, 0, spin, 1);
}

function drawCourse(state: Hover, frame: RoundFrame): void {
  const { painter, time, outcome, since } = frame;
  const now = time - since;
  const thief = minBy(state.gaps, (gap) =>
    outcome === 'lost' && hasCrocodile(gap) ? Math.abs(gap.at - now) : Infinity,
  );
  for (const gap of state.gaps) {
    const x = placeOf(gap.at, now);
    if (x < -110 || x > 1110) continue;
    if (hasHanger(gap)) {
      const lowest = gap.top - TO_HANGER;
      drawCord(
        [0, lowest].map((y) => ({ x, y })),
        '#5fbf4a',
        10,
        painter,
      );
      // They hang all the way up, since there is no way over.
      for (let y = lowest; y > -50; y -= 165)
        painter.draw(byTier(state.tier, ...TRIPS).hanger, 0, x, y);
    }
    if (hasCrocodile(gap) && gap !== thief)
      painter.draw(SPRITES.crocodile, 0, x, gap.bottom + TO_CROCODILE + 6 * sway(frame, 2, gap.at));
  }
  if (!thief) return;
  // The nearest crocodile has always wanted to fly.
  const from = { x: placeOf(thief.at, now), y: thief.bottom + TO_CROCODILE };
  const { x, y } = pointBetween(from, { x: 560, y: 500 }, ease(since - 0.1, 0.7));
  painter.pose(SPRITES.crocodile, x, y, 0.08 * sway(frame, 1.5));
  drawRotor(pointBetween(state.pig, { x, y: y - 290 }, ease(since, 0.25)), 9, frame);
}

function drawPerch({ tier, pig }: Hover, frame: RoundFrame): void {
  const { painter, time, outcome, since } = frame;
  const { perch, scattered } = byTier(tier, ...TRIPS);
  const x = placeOf(PERCH_AT, time - since);
  if (x > 1150) return;
  const landed = outcome === 'won' ? ease(since - 0.25, 0.4) : 0;
  painter.draw(SPRITES.stump, 0, x, PERCH_Y + 150);
  if (tier < 3 || landed === 0)
    painter.pose(perch, x, PERCH_Y + 35 * landed, 0, 1 + 0.15 * landed, 1 - 0.45 * landed);
  if (outcome !== 'won') return;
  const flown = Math.min(1, since / 0.25);
  const seat = pointBetween(pig, { x, y: PERCH_Y - (tier === 3 ? 25 : 75) }, flown);
  painter.pose(PIG.won, seat.x, seat.y - 15 * hop(frame), 0, -1);
  drawRotor({ x: seat.x, y: seat.y - 115 - 15 * hop(frame) }, 0, frame);
  if (landed === 0) return;
  for (const turn of tier === 3 ? [0.9] : [0.25, 0.85, 1.55, 2.3, 2.9])
    painter.pose(
      scattered,
      x + 280 * landed * Math.cos(turn),
      PERCH_Y - 370 * landed * Math.sin(turn),
      0.3 * sway(frame, 3, turn),
      turn < 1.6 ? 1 : -1,
    );
}

export const view: MicrogameView<Hover> = {
  sprites: [PIG, SPRITES, ...TRIPS].flatMap((set) => Object.values(set)),
  sounds: {
    buzz: { notes: [{ wave: 'saw', hertz: 110, to: 150, length: 0.1 }], level: 0.4 },
    snap: { notes: phrase('square', 0.04, 'tap C4'), level: 0.7 },
    won: { notes: phrase('triangle', 0.06, '. . . . boom A6 C7 A6 E7') },
    lost: {
      notes: [
        ...phrase('square', 0.05, 'tap boom'),
        { wave: 'saw', hertz: 110, to: 420, at: 0.25, length: 0.6 },
      ],
    },
  },

  draw(state, frame) {
    const { pig, speed, isHeld, gaps } = state;
    const { painter, time, fraction, outcome, since } = frame;
    const y = pig.y + pig.vy * fraction;
    const [first] = gaps;
    if (first && time < first.at - 0.6)
      drawTrail(
        { x: PIG_X, y },
        { x: placeOf(first.at, time) + 60, y: first.bottom - 130 },
        -90,
        90,
        frame,
      );
    drawCourse(state, frame);
    drawPerch(state, frame);
    if (outcome === 'lost') {
      const sunk = y + (840 - y) * Math.min(1, since / 0.4) ** 2;
      painter.pose(PIG.lost, PIG_X, sunk, 0, -1);
      drawDaze(PIG_X, sunk - 90, 0.8, frame);
    } else if (!outcome) {
      painter.pose(PIG.flying, PIG_X, y, speed / 2400, -1);
      drawRotor({ x: PIG_X, y: y - 82 }, isHeld ? 9 : 0, frame);
    }
    const drift = painter.reducesMotion ? 0 : (PIG_X - placeOf(0, time - since)) % WAVE;
    painter.draw(SPRITES.water, 0, 600 - drift, 930);
  },
};
