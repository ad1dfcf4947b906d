import type { Point } from '../../../../../core/geometry';
import { still } from '../../../../../graphics/sprites';
import smoke from '../../../../shared/cast/smoke.svg';
import { ease, sway, type RoundFrame } from '../../../view/microgameView';
import body from '../art/body.svg';
import bullseye from '../art/bullseye.svg';
import cheek from '../art/cheek.svg';
import dizzy from '../art/dizzy.svg';
import flame from '../art/flame.svg';
import head from '../art/head.svg';
import ice from '../art/ice.svg';
import maw from '../art/maw.svg';
import wing from '../art/wing.svg';
import { dragonAt, MARK_Y, stageOf, type Siege } from '../rules';

export const DRAGON = {
  body: still(body, 440),
  wing: still(wing, 420),
  bullseye: still(bullseye, 200),
  head: still(head, 360),
  cheek: still(cheek, 190),
  maw: still(maw, 360),
  dizzy: still(dizzy, 360),
  flame: still(flame, 170),
  smoke: still(smoke, 120),
  ice: still(ice, 520),
};
/** From the bullseye up to the head. */
const NECK = 255;

/** The bullseye rises as the dragon takes wing, and the sight with it. */
export function markHeightOf(state: Siege): number {
  return MARK_Y - (stageOf(state) === 2 ? 80 : 0);
}

export function headOf(state: Siege, frame: RoundFrame): Point {
  const { time, since } = frame;
  const hopped = Math.min(1, (time - state.hitAt) / 0.3);
  const bob = (stageOf(state) === 2 ? 14 : 4) * sway(frame, 2);
  return {
    x: dragonAt(state, time - since),
    y: markHeightOf(state) - NECK + bob - 240 * hopped * (1 - hopped),
  };
}

export function drawDragon(state: Siege, frame: RoundFrame): void {
  const { tier, breath, breathBegan, warning, hitAt } = state;
  const { painter, time, outcome } = frame;
  const { x, y } = headOf(state, frame);
  const isFrozen = outcome === 'won' && tier === 3;
  const isAloft = stageOf(state) === 2 && outcome !== 'won';
  const flap = isAloft ? 0.45 * sway(frame, 2.5) - 0.25 : 0.75 - 0.45 * stageOf(state);
  painter.pose(DRAGON.wing, x + 150, y + 170, flap);
  painter.draw(DRAGON.body, 0, x + 100, y + NECK);
  painter.pose(DRAGON.bullseye, x, y + NECK, 0, state.reach / 100);
  painter.draw(DRAGON.head, 0, x, y);
  const isDizzy = outcome === 'won' || time < hitAt + 0.45;
  if (isDizzy) painter.draw(DRAGON.dizzy, 0, x, y);
  if ((outcome || breath === 'flaming') && !isFrozen) painter.draw(DRAGON.maw, 0, x, y);
  else if (!outcome && breath === 'inhaling') {
    const swell = 0.7 + (0.6 * (time - breathBegan)) / warning;
    painter.pose(DRAGON.cheek, x + 20, y + 70, 0, swell + 0.04 * sway(frame, 9));
    painter.pose(DRAGON.flame, x - 185, y + 55, -Math.PI / 2, swell - 0.45);
  } else if (!outcome && stageOf(state) > 0) {
    const rise = painter.reducesMotion ? 0.5 : (1.5 * time) % 1;
    painter.pose(
      DRAGON.smoke,
      x - 140,
      y - 40 - 90 * rise,
      0,
      0.3 + 0.4 * rise,
      undefined,
      3 * (1 - rise),
    );
  }
  if (isFrozen) painter.pose(DRAGON.ice, x + 30, y + 110, 0, ease(frame.since, 0.25));
}
