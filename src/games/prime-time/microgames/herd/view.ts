import { distance, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { still } from '../../../../graphics/sprites';
import { phrase } from '../../../../audio/notation';
import catCrouch from '../../../shared/cast/cat-crouch.svg';
import catWalk1 from '../../../shared/cast/cat-walk-1.svg';
import catWalk2 from '../../../shared/cast/cat-walk-2.svg';
import rubber1 from '../../../shared/cast/rubber-1.svg';
import heart from '../../art/heart.svg';
import drop from '../shelter/art/drop.svg';
import arrow from '../escape/art/arrow.svg';
import mark from '../dodge/art/mark.svg';
import bonnet from './art/bonnet.svg';
import butterfly from './art/butterfly.svg';
import duckling from './art/duckling.svg';
import foot from './art/foot.svg';
import frog from './art/frog.svg';
import pond from './art/pond.svg';
import upended from './art/upended.svg';
import { ease, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { DOT, drawTrail, KEEP_OFF } from '../../view/hints';
import { MIDDLE, type Herd } from './rules';

const PROPS = {
  mother: still(rubber1, 190),
  bonnet: still(bonnet, 190),
  duckling: still(duckling, 115),
  pond: still(pond, 330),
  arrow: still(arrow, 60),
  cat: still(catCrouch, 210),
  reach: still(mark, 280),
  frog: still(frog, 115),
  upended: still(upended, 190),
  foot: still(foot, 80),
  butterfly: still(butterfly, 56),
  heart: still(heart, 44),
  drop: still(drop, 22),
  dot: DOT,
  keepOff: KEEP_OFF,
};
const WALK = [still(catWalk1, 220), still(catWalk2, 220)];

/** Where the frog sits, from the middle of the pond. */
const LILY: Point = { x: 92, y: -52 };
/** How wide of the cat the route keeps. */
const BERTH = 240;

/** One leg of the route. It bows away from the middle, and more so if it would pass the cat. */
function drawLeg(from: Point, to: Point, hasCat: boolean, frame: RoundFrame): void {
  const length = Math.max(1, distance(from, to));
  const across = (to.x - from.x) / length;
  const down = (to.y - from.y) / length;
  const aside = (MIDDLE.y - from.y) * across - (MIDDLE.x - from.x) * down;
  const along = (MIDDLE.x - from.x) * across + (MIDDLE.y - from.y) * down;
  const detour = hasCat && along > 0 && along < length ? BERTH - Math.abs(aside) : 0;
  const bow = Math.max(0.1 * length, detour);
  drawTrail(from, to, aside > 0 ? -bow : bow, 50, frame);
}

function drawRoute({ mother, strays, pond: water, cat }: Herd, frame: RoundFrame): void {
  let from: Point = mother;
  for (const to of [...strays, water]) {
    drawLeg(from, to, cat !== undefined, frame);
    from = to;
  }
}

function drawButterflies(frame: RoundFrame): void {
  for (let index = 0; index < 2; index++) {
    const x = 250 + 500 * index + 90 * sway(frame, 0.23, index / 3);
    const y = 150 + 24 * sway(frame, 0.7, index / 2);
    frame.painter.pose(PROPS.butterfly, x, y, 0.3, 0.7 + 0.3 * sway(frame, 5), 1);
  }
}

/** She dives in and sticks there, tail up and feet kicking. */
function drawCapsized(x: number, y: number, frame: RoundFrame): void {
  const { painter, since } = frame;
  const bob = 5 * sway(frame, 2);
  for (const side of [-1, 1])
    painter.pose(PROPS.foot, x + side * 45, y - 15 + bob, side * 0.8 + 0.45 * sway(frame, 5), 1.15);
  painter.draw(PROPS.upended, 0, x, y + bob);
  const share = (since - 0.3) / 0.6;
  if (share >= 1) return;
  for (let index = -4; index <= 4; index++) {
    const rise = (900 - 90 * Math.abs(index)) * share * (1 - share);
    painter.pose(PROPS.drop, x + 48 * index * share, y + 50 - rise, -0.3 * index, 1.4);
  }
}

function drawDucklings(state: Herd, catX: number, frame: RoundFrame): void {
  const { strays, line, pond: water } = state;
  const { painter, time, fraction, outcome, since } = frame;
  const count = line.length + strays.length;
  const gone = outcome ? ease(since, 0.4) : 0;
  for (let index = count - 1; index >= 0; index--) {
    const isStray = index >= line.length;
    const { x, y, vx } = isStray ? itemAt(strays, index - line.length) : itemAt(line, index);
    const vy = isStray ? 0 : itemAt(line, index).vy;
    const endX =
      outcome === 'won' ? water.x + 72 * (index - (count - 1) / 2) : catX - 150 - 85 * index;
    const endY = outcome === 'won' ? water.y + 50 : MIDDLE.y + 45;
    const skip = isStray && !outcome ? 16 * Math.abs(sway(frame, 1.5, index / 3)) : 0;
    const shownX = x + vx * fraction + (endX - x) * gone;
    const shownY = y + vy * fraction + (endY - y) * gone - 400 * gone * (1 - gone) - skip;
    painter.pose(
      PROPS.duckling,
      shownX,
      shownY,
      0.16 * sway(frame, isStray ? 1.5 : 5, index / 3),
      vx < 0 && !outcome ? -1 : 1,
    );
    // A stray cries. One with somebody to follow is in love, even with a cat.
    const beat = painter.reducesMotion ? 0.5 : (time * 1.4 + index / 3) % 1;
    if (isStray && !outcome) {
      for (const side of [-1, 1])
        painter.pose(
          PROPS.drop,
          x + 12 + side * (34 + 44 * beat),
          shownY - 20 - 130 * beat * (0.8 - beat),
          -side * 1.3,
          0.8,
        );
    } else if (outcome !== 'won') {
      painter.pose(PROPS.heart, shownX + 10, shownY - 70 - 30 * beat, 0, 1, 1, 4 - 4 * beat);
    }
  }
}

export const view: MicrogameView<Herd> = {
  sprites: [...Object.values(PROPS), ...WALK],
  sounds: {
    peep: { notes: phrase('sine', 0.05, 'E6 A6 . E6 A6') },
    won: { notes: phrase('sine', 0.07, 'tap C5 G5 . E4 C5 G3 E4') },
    lost: { notes: phrase('sine', 0.1, 'A6 . E6 . A6 . E6') },
  },

  draw(state, frame) {
    const { mother, strays, pond: water, cat } = state;
    const { painter, time, fraction, outcome, since } = frame;
    drawButterflies(frame);
    painter.draw(PROPS.pond, 0, water.x, water.y);
    if (!outcome) drawRoute(state, frame);
    const croak = 0.05 * sway(frame, 1.2);
    painter.pose(PROPS.frog, water.x + LILY.x, water.y + LILY.y, 0, 1 + croak, 1 - croak);
    if (cat && outcome !== 'lost') {
      const reach = (cat.radius + 30) / 130;
      painter.pose(PROPS.reach, cat.x, cat.y, 0, reach, reach / 0.7, 0.7);
      painter.pose(
        PROPS.cat,
        cat.x,
        cat.y - 15,
        0,
        mother.x < cat.x ? -1 : 1,
        1 + 0.03 * sway(frame, 3),
      );
      if (!outcome) painter.pose(PROPS.keepOff, cat.x + 80, cat.y - 85, 0, 0.75);
    }
    if (strays.length === 0 && !outcome)
      painter.pose(PROPS.arrow, water.x, water.y - 60 + 10 * sway(frame, 2), 0, 1.6);

    const afloat = outcome === 'won' ? Math.min(1, since / 0.3) : 0;
    const x = mother.x + mother.vx * fraction + (water.x - 45 - mother.x) * afloat;
    const y = mother.y + mother.vy * fraction - 25 + (water.y - 20 - mother.y) * afloat;
    const waddle = outcome || (mother.vx === 0 && mother.vy === 0) ? 0 : 0.1 * sway(frame, 4);
    const dive = state.facing * 2.6 * afloat;
    if (afloat === 1) drawCapsized(x, y, frame);
    else
      painter.pose(PROPS.mother, x, y - 500 * afloat * (1 - afloat), waddle + dive, state.facing);

    const catX = MIDDLE.x + 200 * since;
    drawDucklings(state, catX, frame);
    if (outcome === 'lost')
      painter.pose(
        itemAt(WALK, Math.floor(time * 8) % 2),
        catX,
        MIDDLE.y,
        0,
        ease(since + (cat ? 1 : 0), 0.2),
      );

    // Her bonnet goes to the frog in a win, and to the ducklings' new mother in a loss.
    const flight = outcome ? Math.min(1, since / 0.65) : 0;
    const toX = outcome === 'won' ? water.x + LILY.x - 24 : catX + 22;
    const toY = outcome === 'won' ? water.y + LILY.y - 8 : MIDDLE.y - 22;
    painter.pose(
      PROPS.bonnet,
      x + (toX - x) * flight,
      y - 30 + (toY - y + 30) * flight - 700 * flight * (1 - flight),
      waddle + 2 * Math.PI * flight,
      flight > 0.5 ? 1 : state.facing,
    );
  },
};
