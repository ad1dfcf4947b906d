import { phrase } from '../../../../audio/notation';
import { itemAt } from '../../../../core/lists';
import type { Sound } from '../../../../core/sound';
import { still } from '../../../../graphics/sprites';
import feather from '../../../shared/cast/feather.svg';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDazed from '../../../shared/cast/hero-dazed.svg';
import heroSide from '../../../shared/cast/hero-side-0.svg';
import us from '../../../shared/cast/us.svg';
import thought from '../../art/thought.svg';
import cheese from '../../../shared/cast/cheese.svg';
import burglar from '../guard/art/burglar.svg';
import butterfly from '../herd/art/butterfly.svg';
import fishbone from '../follow/art/fishbone.svg';
import { byTier } from '../../rules/parts';
import { popUp } from '../../view/gags';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { drawDaze, STAR } from '../../view/hints';
import bar from './art/bar.svg';
import crown from '../guard/art/crown.svg';
import heap from './art/heap.svg';
import lantern from './art/lantern.svg';
import parrot from './art/parrot.svg';
import purse from './art/purse.svg';
import spring from './art/spring.svg';
import stand from './art/stand.svg';
import weight from './art/weight.svg';
import { heightOf, MIDDLE, type Weighing } from './rules';

const MOUSE = {
  calm: still(heroSide, 220),
  won: still(heroCheer, 220),
  lost: still(heroDazed, 220),
};
const PROPS = {
  purse: still(purse, 200),
  spring: still(spring, 80),
  bar: still(bar, 700),
  stand: still(stand, 200),
  thought: still(thought, 230),
  weight: still(weight, 150),
  coin: still(us, 80),
  feather: still(feather, 90),
  parrot: still(parrot, 135),
  heap: still(heap, 340),
  crown: still(crown, 110),
  lantern: still(lantern, 200),
  star: STAR,
  moth: still(butterfly, 100),
  fishbone: still(fishbone, 150),
  cheese: still(cheese, 110),
  burglar: still(burglar, 220),
};
const SCALES = { small: 0.82, middling: 0.98, large: 1.14 };
const [RAIL_Y, MOUSE_X, MOUSE_Y] = [150, 120, 820];
/** From a purse's place up to what holds it. */
const CLASP = 80;
const SPRING_LENGTH = 300;

function boing(hertz: number): Sound {
  return { notes: [{ wave: 'triangle', hertz: 700, to: hertz, length: 0.3 }] };
}

function drawStuffing(x: number, y: number, { painter, tier, since }: RoundFrame): void {
  const spread = ease(since, 0.8);
  for (let index = 0; index < 9; index++) {
    const rise = 180 + 70 * ((index * 2) % 5);
    painter.pose(
      byTier(tier, PROPS.feather, PROPS.moth, PROPS.fishbone),
      x + (index - 4) * 55 * spread,
      y - rise * spread + 90 * since * since,
      index + 4 * since,
      ease(since, 0.15),
    );
  }
}

/** Gold pours from the purse in an arc, on to the heap that lifts the mouse. */
function drawPour(x: number, y: number, frame: RoundFrame): void {
  const { painter, tier, since } = frame;
  // The second purse holds cheese as well, and the third its own thief.
  if (tier === 3) popUp(PROPS.burglar, x, y - 110, 0.3, frame);
  for (let index = 0; index < 16; index++) {
    const share = (since - 0.045 * index) / 0.4;
    if (share <= 0 || share >= 1) continue;
    const toX = MOUSE_X + 45 * (((index * 3) % 5) - 1.5);
    const arc = (900 + 160 * (index % 4)) * share * (1 - share);
    const loot = tier === 2 && index % 2 === 0 ? PROPS.cheese : PROPS.coin;
    painter.pose(loot, x + (toX - x) * share, y + (860 - y) * share - arc, index + 6 * share);
  }
}

/** It keeps to the middle, so that it gives nothing away, and rides the heavy purse down in a loss. */
function drawParrot({ purses }: Weighing, frame: RoundFrame): void {
  const { painter, outcome, since } = frame;
  const isBalance = purses.length === 2;
  const y = isBalance ? (itemAt(purses, 0).y + itemAt(purses, 1).y) / 2 - CLASP - 115 : 865;
  const flight = outcome === 'lost' ? ease(since - 0.35, 0.45) : 0;
  const leap = outcome ? 18 * hop(frame) : 0;
  painter.pose(
    PROPS.parrot,
    MIDDLE + (MOUSE_X + 10 - MIDDLE) * flight,
    y + (610 - y) * flight - 500 * flight * (1 - flight) - leap,
    0.1 * sway(frame, outcome ? 4 : 1),
    flight > 0.9 ? -1 : 1,
  );
}

function drawScales({ purses }: Weighing, { painter, time }: RoundFrame): void {
  if (purses.length === 2) {
    const left = itemAt(purses, 0);
    const right = itemAt(purses, 1);
    const pivot = (left.y + right.y) / 2 - CLASP - 10;
    painter.draw(PROPS.stand, 0, MIDDLE, pivot + 200);
    painter.pose(PROPS.bar, MIDDLE, pivot, Math.atan2(right.y - left.y, right.x - left.x), 0.8, 1);
    return;
  }
  for (const one of purses) {
    const length = heightOf(one, time) - CLASP - RAIL_Y;
    painter.pose(PROPS.spring, one.x, RAIL_Y + length / 2, 0, 1, length / SPRING_LENGTH);
  }
  painter.draw(PROPS.bar, 0, MIDDLE, RAIL_Y);
}

export const view: MicrogameView<Weighing> = {
  sprites: [...Object.values(MOUSE), ...Object.values(PROPS)],
  sounds: {
    boing1: boing(520),
    boing2: boing(330),
    boing3: boing(200),
    boing4: boing(110),
    won: { notes: phrase('square', 0.05, 'E6 C6 G6 E6 C6 G6 E6', 0.5) },
    lost: { notes: phrase('sine', 0.1, 'G5 E5 C5 . boom') },
  },

  draw(weighing, frame) {
    const { painter, time, outcome, since } = frame;
    painter.pose(PROPS.lantern, 120, 0, 0.18 * sway(frame, 0.5));
    drawScales(weighing, frame);
    // Lost, the purse that was picked holds only stuffing, and the heavy one comes down on the mouse.
    const fall = outcome === 'lost' ? Math.min(1, since / 0.4) : 0;
    const squash = outcome === 'lost' ? ease(since - 0.4, 0.12) : 0;
    const riches = outcome === 'won' ? ease(since - 0.3, 0.6) : 0;
    const leap = outcome === 'won' ? 25 * hop(frame) + 125 * riches : 0;
    const face = outcome === 'won' || squash > 0 ? outcome : undefined;
    painter.pose(
      MOUSE[face ?? 'calm'],
      MOUSE_X,
      MOUSE_Y - leap + 45 * squash,
      0,
      1 + 0.15 * squash,
      1 - 0.45 * squash,
    );
    if (riches > 0) {
      painter.pose(PROPS.heap, MOUSE_X + 25, 945 - 92 * riches, 0, 0.6 + 0.4 * riches, riches);
      const drop = 1 - ease(since - 0.5, 0.3);
      painter.pose(
        PROPS.crown,
        MOUSE_X,
        MOUSE_Y - leap - 95 - 200 * drop,
        -0.15,
        1,
        1,
        3 - 3 * drop,
      );
    }
    if (!outcome) {
      painter.draw(PROPS.thought, 0, 135, 600);
      painter.draw(PROPS.weight, 0, 138, 574 + 5 * sway(frame, 1.5));
    }

    drawParrot(weighing, frame);
    for (const one of weighing.purses) {
      const scale = SCALES[one.size];
      const y = heightOf(one, time) - CLASP + 85 * scale;
      const spent = one.id === weighing.picked ? 0.4 * ease(since, 0.8) : 0;
      const flight = one.id === weighing.heaviest ? fall : 0;
      const arc = 1200 * flight * (1 - flight);
      painter.pose(
        PROPS.purse,
        one.x + (MOUSE_X - one.x) * flight,
        y + (680 + 70 * squash - y) * flight - arc,
        0.07 * sway(frame, 0.5, one.id / 9),
        scale * (1 - spent),
        scale,
      );
      if (one.id !== weighing.picked) continue;
      if (outcome === 'won') drawPour(one.x, y - 60, frame);
      else drawStuffing(one.x, y, frame);
    }
    if (squash > 0) drawDaze(MOUSE_X, MOUSE_Y + 10, squash, frame);
  },
};
