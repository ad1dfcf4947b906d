import { phrase } from '../../../../audio/notation';
import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import type { Painter } from '../../../../core/view';
import { still } from '../../../../graphics/sprites';
import smoke from '../../../shared/cast/smoke.svg';
import duckling from '../../art/fluffy-duckling.svg';
import { BEAT_SECONDS } from '../../rules/tuning';
import { catOf, mouseOf, pigOf } from '../../view/cast';
import { drawDaze, STAR } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { curve, drawCord } from '../../view/paths';
import sights from '../guard/art/sights.svg';
import anvil from './art/anvil.svg';
import girder from './art/girder.svg';
import piano from './art/piano.svg';
import scissors from './art/scissors.svg';
import whale from './art/whale.svg';
import { footOf, KNOT_Y, rules, xOf, type Rope, type Tangle } from './rules';

const DUCKLING = still(duckling, 130);
const CAST = {
  cat: catOf(200),
  pig: pigOf(175),
  mouse: mouseOf(170),
  duckling: { calm: DUCKLING, won: DUCKLING, lost: DUCKLING },
};
const WEIGHTS = [still(anvil, 200), still(piano, 180), still(whale, 176)];
const PROPS = {
  girder: still(girder, 1000),
  scissors: still(scissors, 160),
  dust: still(smoke, 90),
  sights: still(sights, 250),
};
const [GIRDER_Y, TANGLE_Y, HOOK_Y, GROUND_Y] = [135, 265, 565, 915];
const PIECES_A_LEVEL = 12;
const DROP = 170;
const FALL_SECONDS = 0.2;

/** It leaves each level of the tangle upright, and comes to the next upright. */
function courseOf({ columns }: Rope, count: number): Point[] {
  const rise = (HOOK_Y - TANGLE_Y) / (columns.length - 1);
  return columns.slice(1).flatMap((column, level) => {
    const [from, to] = [xOf(itemAt(columns, level), count), xOf(column, count)];
    return curve(PIECES_A_LEVEL, (share) => ({
      x: from + (to - from) * share ** 2 * (3 - 2 * share),
      y: TANGLE_Y + rise * (level + share * (1.5 - 1.5 * share + share ** 2)),
    }));
  });
}

/** One that is cut runs out of the tangle, and leaves a stub at each end. */
function drawRope(rope: Rope, count: number, drop: number, painter: Painter): void {
  const top = { x: rope.x, y: GIRDER_Y };
  const hook = { x: xOf(footOf(rope), count), y: HOOK_Y + drop + 20 };
  const lengths =
    rope.cutAt === undefined
      ? [[top, ...courseOf(rope, count), hook]]
      : [
          [top, rope],
          [{ ...hook, y: hook.y - 70 }, hook],
        ];
  for (const length of lengths) drawCord(length, '#ffd98a', 15, painter);
}

function drawBystander({ over }: Rope, x: number, flat: number, frame: RoundFrame): void {
  const { painter, time, outcome } = frame;
  const isCat = over === 'cat';
  const isGlad = outcome === (isCat ? 'lost' : 'won');
  const mood = flat > 0 || (outcome === 'lost' && !isCat) ? 'lost' : isGlad ? 'won' : 'calm';
  // The cat winds itself up as the fuse burns.
  const wiggle =
    isCat && !outcome ? (0.2 * time * sway(frame, 4)) / (rules.beats * BEAT_SECONDS) : 0;
  const tall = 1 - 0.58 * flat;
  const y = GROUND_Y - 80 * tall - (isGlad && flat === 0 ? 30 * hop(frame) : 0);
  const wide = (1 + 0.5 * flat) * (isCat && x > 500 ? -1 : 1);
  if (isCat && flat === 0 && !outcome) painter.draw(PROPS.sights, 0, x, y);
  painter.pose(CAST[over][mood], x, y, flat > 0 ? 0 : wiggle, wide, tall);
}

export const view: MicrogameView<Tangle> = {
  sprites: [
    ...new Set([...Object.values(CAST), PROPS].flatMap((set) => Object.values(set))),
    ...WEIGHTS,
    STAR,
  ],
  sounds: {
    snip: {
      notes: [
        ...phrase('noise', 0.04, 'tss tap'),
        { wave: 'sine', hertz: 1400, to: 500, length: FALL_SECONDS, gain: 0.5 },
        ...phrase('noise', FALL_SECONDS, '. boom'),
        ...phrase('square', FALL_SECONDS, '. F#4', 0.5),
      ],
    },
    won: { notes: [{ wave: 'saw', hertz: 700, to: 250, at: 0.35, length: 0.45 }], level: 0.7 },
    lost: {
      notes: [0.4, 0.52, 0.64].map((at) => ({
        wave: 'saw',
        hertz: 620,
        to: 520,
        at,
        length: 0.08,
      })),
      level: 0.7,
    },
  },

  draw({ ropes }, frame) {
    const { painter, tier, time, outcome, since } = frame;
    // When the fuse has burnt down, the cat lets fall everyone's weight but its own.
    const isTimeUp =
      outcome === 'lost' && ropes.every(({ over, cutAt }) => over === 'cat' || cutAt === undefined);
    const hung = ropes.map((rope) => {
      const cutAt = rope.cutAt ?? (isTimeUp && rope.over !== 'cat' ? time - since : undefined);
      const age = time - (cutAt ?? Infinity);
      return { rope: { ...rope, cutAt }, age, drop: DROP * clamp(age / FALL_SECONDS, 0, 1) ** 2 };
    });
    for (const { rope, drop } of hung) drawRope(rope, ropes.length, drop, painter);
    painter.draw(PROPS.girder, 0, 500, GIRDER_Y);
    for (const { rope, age, drop } of hung) {
      const x = xOf(footOf(rope), ropes.length);
      const flat = clamp((drop - 60) / (DROP - 60), 0, 1);
      drawBystander(rope, x, flat, frame);
      painter.draw(
        itemAt(WEIGHTS, tier - 1),
        0,
        x,
        HOOK_Y + 66 + drop - 40 * Math.sin(Math.PI * ease(age - FALL_SECONDS, 0.3)),
      );
      if (flat === 1) drawDaze(x, 730, 0.7, frame);
      for (const side of flat === 1 && age < 0.7 ? [-1, 1] : [])
        painter.pose(
          PROPS.dust,
          x + side * (70 + 130 * age),
          GROUND_Y + 10,
          age,
          1,
          1,
          2 - 3 * age,
        );
      if (age < 0 && !outcome)
        painter.pose(
          PROPS.scissors,
          rope.x - 24,
          KNOT_Y,
          0,
          1,
          0.9 + 0.1 * sway(frame, 2, rope.id / 5),
        );
    }
  },
};
