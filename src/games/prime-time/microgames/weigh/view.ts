import { phrase } from '../../../../audio/notation';
import { itemAt } from '../../../../core/lists';
import type { Sound } from '../../../../core/sound';
import type { Sprite } from '../../../../core/view';
import { still } from '../../../../graphics/sprites';
import feather from '../../../shared/cast/feather.svg';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDazed from '../../../shared/cast/hero-dazed.svg';
import heroSide from '../../../shared/cast/hero-side-0.svg';
import us from '../../../shared/cast/us.svg';
import thought from '../../art/thought.svg';
import { ease, hop, sway, type Act, type Shot } from '../../view/act';
import bar from './art/bar.svg';
import hold from './art/hold.svg';
import purse from './art/purse.svg';
import spring from './art/spring.svg';
import stand from './art/stand.svg';
import weight from './art/weight.svg';
import { heightOf, MIDDLE, rules, type Weighing } from './rules';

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
};
const SCALES = { small: 0.82, middling: 0.98, large: 1.14 };
const [RAIL_Y, MOUSE_X, MOUSE_Y] = [150, 120, 820];
/** From a purse's place up to what holds it. */
const CLASP = 80;
const SPRING_LENGTH = 300;

function boing(hertz: number): Sound {
  return { notes: [{ wave: 'triangle', hertz: 700, to: hertz, length: 0.3 }] };
}

function drawSpill(
  sprite: Sprite,
  x: number,
  y: number,
  gravity: number,
  { painter, since }: Shot,
): void {
  const spread = ease(since, 0.8);
  for (let index = 0; index < 9; index++) {
    const rise = 180 + 70 * ((index * 2) % 5);
    painter.pose(
      sprite,
      x + (index - 4) * 55 * spread,
      y - rise * spread + gravity * since * since,
      index + 4 * since,
      ease(since, 0.15),
    );
  }
}

function drawScales({ purses }: Weighing, { painter, time }: Shot): void {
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

export const weigh: Act<Weighing> = {
  rules,
  backdrop: hold,
  picture: purse,
  sprites: [...Object.values(MOUSE), ...Object.values(PROPS)],
  sounds: {
    boing1: boing(520),
    boing2: boing(330),
    boing3: boing(200),
    boing4: boing(110),
    won: { notes: phrase('square', 0.05, 'E6 C6 G6 E6 C6 G6 E6', 0.5) },
    lost: { notes: phrase('sine', 0.1, 'G5 E5 C5 . boom') },
  },

  draw(weighing, shot) {
    const { painter, time, outcome, since } = shot;
    drawScales(weighing, shot);
    // Lost, the purse that was picked holds only feathers, and the heavy one comes down on the mouse.
    const fall = outcome === 'lost' ? Math.min(1, since / 0.4) : 0;
    const squash = outcome === 'lost' ? ease(since - 0.4, 0.12) : 0;
    const leap = outcome === 'won' ? 60 * hop(shot) : 0;
    const face = outcome === 'won' || squash > 0 ? outcome : undefined;
    painter.pose(
      MOUSE[face ?? 'calm'],
      MOUSE_X,
      MOUSE_Y - leap + 45 * squash,
      0,
      1 + 0.15 * squash,
      1 - 0.45 * squash,
    );
    if (!outcome) {
      painter.draw(PROPS.thought, 0, 135, 600);
      painter.draw(PROPS.weight, 0, 138, 574 + 5 * sway(shot, 1.5));
    }

    for (const one of weighing.purses) {
      const scale = SCALES[one.size];
      const y = heightOf(one, time) - CLASP + 85 * scale;
      const flight = one.id === weighing.heaviest ? fall : 0;
      const arc = 1200 * flight * (1 - flight);
      painter.pose(
        PROPS.purse,
        one.x + (MOUSE_X - one.x) * flight,
        y + (680 + 70 * squash - y) * flight - arc,
        0.04 * sway(shot, 0.8, one.id / 3),
        scale,
      );
      if (one.id === weighing.picked)
        drawSpill(
          outcome === 'won' ? PROPS.coin : PROPS.feather,
          one.x,
          y,
          outcome === 'won' ? 320 : 90,
          shot,
        );
    }
  },
};
