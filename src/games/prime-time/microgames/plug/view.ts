import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import { still } from '../../../../graphics/sprites';
import catPounce from '../../../shared/cast/cat-pounce.svg';
import rubber from '../../../shared/cast/rubber-1.svg';
import eye from '../../../shared/cast/sleeper-eye.svg';
import sleeper from '../../../shared/cast/sleeper.svg';
import snore from '../../../shared/cast/snore.svg';
import bubbles from '../../../shared/prizes/bubbles.svg';
import { pigOf } from '../../view/cast';
import { DOT, drawTrail, KEEP_OFF } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import fish from '../cross/art/fish.svg';
import whale from '../snip/art/whale.svg';
import bulge from './art/bulge.svg';
import cork from './art/cork.svg';
import jet from './art/jet.svg';
import plate from './art/plate.svg';
import puffer from './art/puffer.svg';
import waves from './art/waves.svg';
import { BULGE_SECONDS, type Hull, type Plate } from './rules';

const PIG = pigOf(250);
/** What the sea brings in with it. */
const VISITORS = [still(rubber, 190), still(fish, 240), still(whale, 380)];
const PROPS = {
  plate: still(plate, 210),
  bulge: still(bulge, 170),
  jet: still(jet, 220),
  cork: still(cork, 140),
  cat: still(sleeper, 250),
  wokenCat: still(catPounce, 300),
  puffer: still(puffer, 190),
  eye: still(eye, 44),
  snore: still(snore, 56),
  waves: still(waves, 1200),
  bubbles: still(bubbles, 90),
};
const PIG_AT = { x: 500, y: 830 };
const [DRY_Y, DROWNED_Y] = [915, 700];

function drawSleeper({ id, x, y, look }: Plate, { woken }: Hull, frame: RoundFrame): void {
  const { painter, since } = frame;
  const rage = id === woken ? ease(since, 0.2) : 0;
  const breath = sway(frame, 0.7, id / 4);
  if (look === 'cat') {
    if (rage > 0) painter.pose(PROPS.wokenCat, x, y, 0.2 * sway(frame, 5), 1 + 0.3 * rage);
    else painter.pose(PROPS.cat, x, y, 0, 1, 1 + 0.04 * breath);
  } else {
    const size = 0.9 + 0.17 * breath * (1 - rage) + 1.3 * rage;
    painter.pose(PROPS.puffer, x, y, 0, size);
    for (const side of rage > 0 ? [-1, 1] : [])
      painter.pose(PROPS.eye, x + 29 * side * size, y - 12 * size, 0, side * size);
  }
  if (rage > 0) return;
  painter.draw(PROPS.snore, 0, x + 85, y - 85 - 10 * breath);
  painter.pose(KEEP_OFF, x - 80, y + 70, 0, 0.55);
}

function drawPlate(one: Plate, hull: Hull, frame: RoundFrame): void {
  const { painter, time } = frame;
  const { id, x, y, look, leaksAt = 0, corkedAt } = one;
  if (look === 'cat' || look === 'puffer') {
    drawSleeper(one, hull, frame);
  } else if (look === 'bulging') {
    const strain = clamp(1 - (leaksAt - time) / BULGE_SECONDS, 0, 1);
    painter.pose(PROPS.bulge, x + 5 * sway(frame, 9), y, 0, 0.8 + 0.4 * strain);
    if (corkedAt !== undefined) painter.pose(PROPS.cork, x, y, 0.3 * sway(frame, 7));
  } else if (look === 'leaking') {
    painter.pose(
      PROPS.jet,
      x,
      y + 62,
      0,
      1 + 0.07 * sway(frame, 6, id / 3),
      0.76 + 0.03 * sway(frame, 5),
    );
  } else if (look === 'corked') {
    painter.pose(PROPS.cork, x, y, 0, 1.9 - 0.8 * ease(time - (corkedAt ?? 0), 0.15));
  }
}

function drawWater(surface: number, colour: string, frame: RoundFrame): void {
  frame.painter.fill(colour, 0, surface, 1000, 1000 - surface);
  frame.painter.draw(PROPS.waves, 0, 500 + 60 * sway(frame, 0.5), surface - 4);
}

export const view: MicrogameView<Hull> = {
  sprites: [...Object.values(PIG), ...VISITORS, ...Object.values(PROPS), DOT, KEEP_OFF],
  sounds: {
    bulging: { notes: [{ wave: 'saw', hertz: 110, to: 240, length: 0.3 }], level: 0.6 },
    leaking: { notes: [{ wave: 'noise', hertz: 3000, to: 8000, length: 0.4 }], level: 0.8 },
    cork: { notes: [{ wave: 'sine', hertz: 900, to: 220, length: 0.09 }] },
    won: {
      notes: [
        { wave: 'noise', hertz: 1500, to: 9000, length: 0.7, attack: 0.2 },
        { wave: 'sine', hertz: 300, to: 1500, length: 0.4 },
      ],
    },
    lost: {
      notes: [0, 0.14, 0.3, 0.42, 0.6].map((at) => ({
        wave: 'sine',
        hertz: 260 - 200 * at,
        to: 620 - 400 * at,
        at,
        length: 0.11,
      })),
    },
  },

  draw(hull, frame) {
    const { painter, outcome, since } = frame;
    const { tier, plates, water } = hull;
    for (const { x, y } of plates) painter.draw(PROPS.plate, 0, x, y);
    // The upper row's water falls in front of the lower row.
    for (const one of plates.toReversed()) if (one.id !== hull.woken) drawPlate(one, hull, frame);

    // Won, the sea comes out of the pig's slot. Lost, it fills the boat.
    const [spout, flood] = [
      outcome === 'won' ? ease(since, 0.4) : 0,
      outcome === 'lost' ? ease(since - 0.1, 0.7) : 0,
    ];
    const level = DRY_Y + (DROWNED_Y - DRY_Y) * Math.min(1, water) * (1 - spout);
    if (outcome === 'lost') {
      drawWater(level + (150 - level) * flood, '#2f9ff0d0', frame);
      for (const one of plates) if (one.id === hull.woken) drawSleeper(one, hull, frame);
    }
    const visitor = itemAt(VISITORS, tier - 1);
    if (spout > 0) {
      painter.pose(
        PROPS.jet,
        PIG_AT.x + 10,
        770 - 150 * spout,
        Math.PI,
        spout * (1.2 + 0.1 * sway(frame, 6)),
        1.5 * spout,
      );
      painter.pose(
        visitor,
        PIG_AT.x + 10,
        740 - 400 * spout - 30 * hop(frame),
        0.1 * sway(frame, 2),
        spout,
      );
    }
    const pigY = PIG_AT.y - 220 * flood + 10 * flood * sway(frame, 1);
    painter.pose(PIG[outcome ?? (water > 0.6 ? 'lost' : 'calm')], PIG_AT.x, pigY, 2.9 * flood);
    if (!outcome) {
      const hand = { x: PIG_AT.x - 165, y: PIG_AT.y - 10 };
      const first = plates.find(({ leaksAt }) => leaksAt === 0);
      if (first) drawTrail(hand, first, 40, 80, frame);
      painter.pose(PROPS.cork, hand.x, hand.y, 0.2 * sway(frame, 2), 0.85);
    }
    if (flood > 0) {
      painter.pose(
        visitor,
        1200 - 400 * ease(since - 0.2, 0.7),
        760,
        0.1 * sway(frame, 2),
        tier === 1 ? -1 : 1,
      );
      painter.draw(PROPS.bubbles, 0, PIG_AT.x + 110, pigY - 160 * since);
    }
    if (outcome !== 'lost') drawWater(level, '#2f9ff088', frame);
  },
};
