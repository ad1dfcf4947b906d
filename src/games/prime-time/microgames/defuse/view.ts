import { clamp, minBy } from '../../../../core/math';
import type { Sprite } from '../../../../core/view';
import { inCharacter, still } from '../../../../graphics/sprites';
import { phrase } from '../../../../audio/notation';
import blast from '../../../shared/cast/blast.svg';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import pigHurt from '../../../shared/cast/pig-hurt.svg';
import smoke from '../../../shared/cast/smoke.svg';
import { tinted } from '../../../shared/view/tints';
import drop from '../shelter/art/drop.svg';
import alarm from './art/alarm.svg';
import bomb from './art/bomb.svg';
import can from './art/can.svg';
import cord from './art/cord.svg';
import flower from './art/flower.svg';
import gladBomb from './art/glad-bomb.svg';
import helmet from './art/helmet.svg';
import puddle from './art/puddle.svg';
import scorch from './art/scorch.svg';
import { DANGER } from '../../../shared/view/tints';
import duckling from '../../art/fluffy-duckling.svg';
import frog from '../herd/art/frog.svg';
import { byTier } from '../../rules/parts';
import { scatter } from '../../view/gags';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import type { Bomb, Defuse } from './rules';

const PIG = {
  calm: inCharacter(still(pigCalm, 190)),
  won: inCharacter(still(pigHappy, 190)),
  lost: tinted(inCharacter(still(pigHurt, 190)), '#2a1a3080'),
};
const PROPS = {
  bomb: still(bomb, 170),
  cord: still(cord, 26),
  spark: still(blast, 84),
  blast: still(blast, 420),
  smoke: still(smoke, 110),
  can: still(can, 175),
  hotBomb: tinted(still(bomb, 170), `${DANGER}80`),
  gladBomb: still(gladBomb, 170),
  alarm: still(alarm, 290),
  helmet: still(helmet, 130),
  drop: still(drop, 22),
  puddle: still(puddle, 230),
  scorch: still(scorch, 380),
  flower: still(flower, 130),
  duckling: still(duckling, 125),
  frog: still(frog, 130),
};
/** A fuse is drawn as this many twists for each second that it has left. */
const TWISTS_A_SECOND = 4;
const TWIST = 14;
/** No bomb lies here. */
const CLEARING = { x: 500, y: 820 };

/** What the bombs turn out to have in them. */
function cropOf({ tier }: RoundFrame): Sprite {
  return byTier(tier, PROPS.flower, PROPS.duckling, PROPS.frog);
}

/** It sprouts once it is watered, and throws up a whole bunch in a win. */
function drawWatered({ id, x, y }: Bomb, age: number, frame: RoundFrame): void {
  const { painter, outcome, since } = frame;
  const y0 = y + 15 - (outcome === 'won' ? 22 * hop(frame) : 0);
  painter.pose(PROPS.puddle, x, y + 72, 0, ease(age, 0.3));
  for (let stem = -1; stem <= 1; stem++) {
    const sprout = stem === 0 ? 0.45 * ease(age - 0.1, 0.3) : 0;
    const bloom = outcome === 'won' ? ease(since - 0.12 * Math.abs(stem), 0.3) : 0;
    const size = sprout + 0.95 * bloom;
    const lean = 0.85 * stem + 0.1 * sway(frame, 2, id / 3);
    const reach = 80 * size;
    painter.pose(
      cropOf(frame),
      x + reach * Math.sin(lean),
      y0 - 62 - reach * Math.cos(lean),
      lean,
      size,
    );
  }
  painter.pose(PROPS.gladBomb, x, y0, 0, 0.92, 0.85);
  painter.pose(PROPS.smoke, x, y - 80 - 160 * age, age, 1, 1, 1 - 2 * age);
}

function drawBomb(one: Bomb, isMarked: boolean, frame: RoundFrame): void {
  const { x, y, fuse, snuffedAt } = one;
  const { painter, time, since } = frame;
  if (fuse <= 0) {
    const size = 0.4 + 0.8 * ease(since, 0.2);
    painter.draw(PROPS.scorch, 0, x, y + 50);
    painter.pose(PROPS.smoke, x, y - 60 * since, since, 2.4 * size);
    painter.pose(PROPS.blast, x, y, 0, size, size, 4 - 5 * since);
    if (frame.tier > 1) scatter(cropOf(frame), x, y, 0.05, frame);
    return;
  }
  if (snuffedAt !== undefined) {
    drawWatered(one, time - snuffedAt, frame);
    return;
  }
  const top = y - 80;
  if (isMarked) painter.pose(PROPS.alarm, x, y + 10, 0, 1 + 0.05 * sway(frame, 2));
  const twists = fuse * TWISTS_A_SECOND;
  for (let twist = 0; twist < twists; twist++)
    painter.draw(PROPS.cord, 0, x + 12 * Math.sin(twist / 2), top - twist * TWIST);
  const panic = clamp(1.5 - fuse, 0, 1);
  const shake = 0.12 * panic * sway(frame, 7) + 0.05 * sway(frame, 1.5, one.id / 3);
  const size = 1 + 0.2 * panic;
  painter.pose(PROPS.bomb, x, y, shake, size);
  painter.pose(PROPS.hotBomb, x, y, shake, size, size, 1.5 * panic);
  const sweat = painter.reducesMotion ? 0.5 : (time * 2.5) % 1;
  for (const side of [-1, 1])
    painter.pose(
      PROPS.drop,
      x + side * (70 + 50 * sweat),
      y - 50 - 120 * sweat * (0.8 - sweat),
      -side * 1.4,
      1,
      1,
      Number(isMarked || panic > 0),
    );
  painter.pose(
    PROPS.spark,
    x + 12 * Math.sin(twists / 2),
    top - twists * TWIST - 12,
    0.4 * sway(frame, 3),
  );
}

/** Only the first to go is marked. The order of the rest must be read from their fuses. */
function markedIn(bombs: readonly Bomb[]): Bomb | undefined {
  if (bombs.some(({ snuffedAt }) => snuffedAt !== undefined)) return undefined;
  return minBy(bombs, ({ fuse }) => fuse);
}

/** Water falls from the can's rose in three streams. */
function drawSprinkle(x: number, y: number, side: number, { painter, time }: RoundFrame): void {
  for (let index = 0; index < 9; index++) {
    const share = (index / 9 + (painter.reducesMotion ? 0 : time * 2)) % 1;
    const reach = 20 + 26 * (index % 3);
    painter.pose(
      PROPS.drop,
      x + side * reach * share,
      y + 95 * share * share,
      -side * (1 - share),
      0.5 + 0.4 * share,
    );
  }
}

export const view: MicrogameView<Defuse> = {
  sprites: [PIG, PROPS].flatMap((set) => Object.values(set)),
  sounds: {
    hiss: { notes: [{ wave: 'noise', hertz: 9000, to: 2500, length: 0.25 }] },
    won: { notes: phrase('sine', 0.06, 'C5 E5 G5 C6 E6') },
    lost: { notes: [{ wave: 'noise', hertz: 1400, to: 80, length: 0.6 }] },
  },

  draw({ pig, facing: side, bombs }, frame) {
    const { painter, fraction, outcome, since } = frame;
    const marked = outcome ? undefined : markedIn(bombs);
    for (const one of bombs) drawBomb(one, one === marked, frame);
    // Won, the pig steps back and waters itself into flower too. Lost, its helmet lands on its feet.
    const blown = outcome === 'lost' ? Math.min(1, since / 0.5) : 0;
    const bow = outcome === 'won' ? ease(since, 0.35) : 0;
    const x = pig.x + pig.vx * fraction + (CLEARING.x - pig.x) * bow;
    const ground = pig.y + pig.vy * fraction + (CLEARING.y - pig.y) * bow;
    const y = ground - 900 * blown * (1 - blown);
    const trot = outcome || (pig.vx === 0 && pig.vy === 0) ? 0 : 0.1 * sway(frame, 6);
    const bloom = outcome === 'won' ? ease(since - 0.5, 0.25) : 0;
    if (bloom > 0)
      painter.pose(cropOf(frame), x, y - 50 - 75 * bloom, 0.15 * sway(frame, 2), bloom);
    painter.pose(PIG[outcome ?? 'calm'], x, y, trot + 3 * Math.PI * blown, -side);

    const flight = outcome === 'lost' ? Math.min(1, since / 0.8) : 0;
    const hatY = ground - 72 - 20 * flight - 1500 * flight * (1 - flight) - 135 * bloom;
    painter.pose(
      PROPS.helmet,
      x + side * 22 * (1 - bloom),
      hatY,
      trot + 4 * Math.PI * flight,
      -side * (1 - 0.3 * bloom),
    );

    const canX = x + side * (112 - 262 * bow + 130 * blown);
    const canY = ground + 15 - 190 * bow + 30 * blown - 1100 * blown * (1 - blown);
    painter.pose(PROPS.can, canX, canY, side * (0.4 + 0.3 * bow + 2.7 * blown) + trot, side);
    if (outcome !== 'lost') drawSprinkle(canX + side * 84, canY + 26 * bow, side, frame);
  },
};
