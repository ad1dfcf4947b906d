import { phrase } from '../../../../audio/notation';
import { distance, type Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/math';
import { placeAfter, type Thing } from '../../../../core/scene';
import { facing, still } from '../../../../graphics/sprites';
import catWalk from '../../../shared/cast/cat-walk-1.svg';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDazed from '../../../shared/cast/hero-dazed.svg';
import heroDown from '../../../shared/cast/hero-down-0.svg';
import { tinted } from '../../../shared/view/tints';
import { DOT, drawTrail, KEEP_OFF } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { tossed } from '../../view/toss';
import clippers from './art/clippers.svg';
import head from './art/head.svg';
import horns from './art/horns.svg';
import legs from './art/legs.svg';
import shorts from './art/shorts.svg';
import tuft from './art/tuft.svg';
import twig from './art/twig.svg';
import { FLEECE_Y, type Shearing } from './rules';

const MOUSE = {
  calm: still(heroDown, 130),
  won: still(heroCheer, 130),
  lost: still(heroDazed, 170),
};
const PROPS = {
  tuft: still(tuft, 200),
  head: still(head, 240),
  blushing: tinted(still(head, 240), '#ff4d6d70'),
  horns: still(horns, 320),
  legs: still(legs, 400),
  clippers: still(clippers, 120),
};
/** What the wool was hiding, and where it stands from the middle of the fleece. */
const BODIES = { ewe: facing(shorts, 540), ram: facing(twig, 560), pair: facing(catWalk, 270) };
const STANCES = {
  ewe: { across: 20, y: FLEECE_Y + 10 },
  ram: { across: 60, y: FLEECE_Y + 120 },
  pair: { across: 128, y: FLEECE_Y + 5 },
};
const FALL_SECONDS = 0.45;

/** The pair are two cats on stilts. */
function drawBody({ animal, x, noses }: Shearing, frame: RoundFrame): void {
  const { painter, outcome } = frame;
  const shiver = outcome ? 5 * sway(frame, 9) : 0;
  const trot = animal === 'ewe' || outcome ? 0 : 6 * sway(frame, 4);
  if (animal !== 'ram') painter.draw(PROPS.legs, 0, x, 720 + trot);
  for (const nose of noses) {
    const side = Math.sign(nose.x - x);
    const { across, y } = STANCES[animal];
    painter.draw(
      BODIES[animal],
      Number(side > 0 !== (animal === 'pair')),
      x + side * across + shiver,
      y + trot,
    );
  }
}

/** It trembles as the clippers come near. The pair's are only masks, and drop off. */
function drawHead({ animal, x, clippers: blades }: Shearing, nose: Thing, frame: RoundFrame): void {
  const { painter, outcome, since } = frame;
  const side = Math.sign(nose.x - x);
  const fear = outcome ? 0 : clamp(2 - distance(blades, nose) / 130, 0, 1);
  const sneeze = outcome === 'lost' ? Math.sin(Math.PI * Math.min(1, since / 0.3)) : 0;
  const fall = outcome && animal === 'pair' ? ease(since - 0.15, 0.35) : 0;
  const across = nose.x - side * 20 + 6 * fear * sway(frame, 10);
  const y = nose.y - 48 + 370 * fall;
  const [turn, size] = [side * (0.4 * sneeze + 1.4 * fall), 1 + 0.4 * sneeze];
  if (animal === 'ram') painter.pose(PROPS.horns, across, y - 40, turn, size);
  const isAshamed = outcome === 'won' && animal !== 'pair';
  painter.pose(isAshamed ? PROPS.blushing : PROPS.head, across, y, turn, size);
  if (!outcome) painter.pose(KEEP_OFF, nose.x, nose.y + 95, 0, 0.6 + 0.3 * fear);
}

function drawWool({ tufts }: Shearing, ball: Point, frame: RoundFrame): void {
  const { painter, time, outcome, since } = frame;
  for (const { id, x, y, cutAt } of tufts) {
    const fallen = cutAt === undefined ? 0 : (time - cutAt) / FALL_SECONDS;
    const heap = { x: x + (x - 500) * 0.6 + 40 * ((id % 3) - 1), y: 905 + 8 * (id % 3) };
    const lying = tossed({ x, y }, heap, 160, fallen);
    const size = cutAt === undefined ? 1 : 0.5;
    if (outcome === 'lost') {
      const stuck = { x: ball.x + 85 * Math.cos(id * 2.4), y: ball.y + 85 * Math.sin(id * 2.4) };
      const place = tossed(lying, stuck, 100, (since - 0.1) / 0.25);
      painter.pose(PROPS.tuft, place.x, place.y, id, size + (0.65 - size) * ease(since, 0.3));
    } else if (cutAt === undefined) painter.draw(PROPS.tuft, 0, x, y + 3 * sway(frame, 2, id / 5));
    else painter.pose(PROPS.tuft, lying.x, lying.y, 3 * Math.min(1, fallen), size);
  }
}

export const view: MicrogameView<Shearing> = {
  sprites: [...[MOUSE, PROPS, BODIES].flatMap((set) => Object.values(set)), KEEP_OFF, DOT],
  sounds: {
    buzz: { notes: [{ wave: 'saw', hertz: 130, to: 190, length: 0.1 }], level: 0.7 },
    won: { notes: phrase('saw', 0.05, '. . . A4 G4 A4 G4 A4 G4 F4 -', 0.7) },
    lost: {
      notes: [
        { wave: 'saw', hertz: 350, to: 700, length: 0.12 },
        { wave: 'noise', hertz: 9000, to: 900, at: 0.12, length: 0.35 },
      ],
    },
  },

  draw(shearing, frame) {
    const { painter, fraction, outcome, since } = frame;
    const blades = placeAfter(shearing.clippers, fraction);
    // At the end the mouse lands clear of the animal. The ram butts it sky-high.
    const isButted = outcome === 'lost' && shearing.animal === 'ram';
    const rest = outcome === 'lost' ? { x: 500, y: isButted ? 230 : 800 } : { x: 500, y: 790 };
    const { x, y } = tossed(blades, rest, 120, since / 0.45);
    drawBody(shearing, frame);
    drawWool(shearing, { x, y }, frame);
    for (const nose of shearing.noses) drawHead(shearing, nose, frame);
    if (outcome === 'lost') {
      painter.pose(MOUSE.lost, x, y, isButted ? 7 * since : 0.2 * sway(frame, 2));
      return;
    }
    if (!outcome && shearing.tufts.every(({ cutAt }) => cutAt === undefined))
      drawTrail(blades, { x: blades.x, y: 620 }, 0, 30, frame);
    const leap = outcome ? 30 * hop(frame) : 0;
    painter.draw(PROPS.clippers, 0, x + 2 * sway(frame, 14), y + 45 - leap);
    painter.draw(MOUSE[outcome ?? 'calm'], 0, x + 68, y + 72 - leap);
  },
};
