import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import { still } from '../../../../graphics/sprites';
import { phrase } from '../../../../audio/notation';
import blast from '../../../shared/cast/blast.svg';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import pigHurt from '../../../shared/cast/pig-hurt.svg';
import smoke from '../../../shared/cast/smoke.svg';
import bomb from './art/bomb.svg';
import can from './art/can.svg';
import cord from './art/cord.svg';
import flower from './art/flower.svg';
import warehouse from './art/warehouse.svg';
import { ease, hop, sway, type Act, type Shot } from '../../view/act';
import { rules, type Bomb, type Defuse } from './rules';

const PIG = { calm: still(pigCalm, 190), won: still(pigHappy, 190), lost: still(pigHurt, 190) };
const PROPS = {
  bomb: still(bomb, 170),
  cord: still(cord, 26),
  spark: still(blast, 84),
  blast: still(blast, 420),
  smoke: still(smoke, 110),
  can: still(can, 140),
  flower: still(flower, 130),
};
/** A fuse is drawn as this many twists for each second that it has left. */
const TWISTS_A_SECOND = 4;
const TWIST = 14;

function drawBomb({ x, y, fuse, snuffedAt }: Bomb, shot: Shot): void {
  const { painter, time, outcome, since } = shot;
  if (fuse <= 0) {
    const size = 0.4 + 0.8 * ease(since, 0.2);
    painter.pose(PROPS.smoke, x, y - 60 * since, since, 2.4 * size);
    painter.pose(PROPS.blast, x, y, 0, size, size, 4 - 5 * since);
    return;
  }
  const top = y - 80;
  if (snuffedAt !== undefined) {
    const age = time - snuffedAt;
    const growth = outcome === 'won' ? 1.3 * ease(since, 0.35) : 0;
    painter.pose(PROPS.flower, x, top + 30 - 85 * growth, 0.1 * sway(shot, 2), growth);
    painter.pose(PROPS.bomb, x, y + 15, 0, 0.9, 0.8, outcome ? 1 : 0.45);
    painter.pose(PROPS.smoke, x, top - 160 * age, age, 1, 1, 1 - 2 * age);
    return;
  }
  const twists = fuse * TWISTS_A_SECOND;
  for (let twist = 0; twist < twists; twist++)
    painter.draw(PROPS.cord, 0, x + 12 * Math.sin(twist / 2), top - twist * TWIST);
  const panic = clamp(1.5 - fuse, 0, 1);
  painter.pose(PROPS.bomb, x, y, 0.12 * panic * sway(shot, 7), 1 + 0.2 * panic);
  painter.pose(
    PROPS.spark,
    x + 12 * Math.sin(twists / 2),
    top - twists * TWIST - 12,
    0.4 * sway(shot, 3),
  );
}

export const defuse: Act<Defuse> = {
  rules,
  backdrop: warehouse,
  picture: bomb,
  sprites: [PIG, PROPS].flatMap((set) => Object.values(set)),
  sounds: {
    hiss: { notes: [{ wave: 'noise', hertz: 9000, to: 2500, length: 0.25 }] },
    won: { notes: phrase('sine', 0.06, 'C5 E5 G5 C6 E6') },
    lost: { notes: [{ wave: 'noise', hertz: 1400, to: 80, length: 0.6 }] },
  },

  draw({ pig, facing: side, bombs }, shot) {
    const { painter, fraction, outcome, since } = shot;
    for (let index = 0; index < bombs.length; index++) drawBomb(itemAt(bombs, index), shot);
    const blown = outcome === 'lost' ? Math.min(1, since / 0.5) : 0;
    const leap = outcome === 'won' ? 40 * hop(shot) : 900 * blown * (1 - blown);
    const x = pig.x + pig.vx * fraction;
    const y = pig.y + pig.vy * fraction - leap;
    const trot = outcome || (pig.vx === 0 && pig.vy === 0) ? 0 : 0.1 * sway(shot, 6);
    painter.pose(PIG[outcome ?? 'calm'], x, y, trot + 3 * Math.PI * blown, -side);
    painter.pose(
      PROPS.can,
      x + side * 105 * (1 - blown),
      y + 25 - 150 * blown,
      side * (0.3 + 2.5 * blown) + trot,
      side,
    );
  },
};
