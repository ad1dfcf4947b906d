import { itemAt } from '../../../../core/lists';
import { facing, still } from '../../../../graphics/sprites';
import { phrase } from '../../../../audio/notation';
import catCrouch from '../../../shared/cast/cat-crouch.svg';
import catPounce from '../../../shared/cast/cat-pounce.svg';
import catSit from '../../../shared/cast/cat-sit.svg';
import tin0 from '../../../shared/cast/tin-0.svg';
import tin2 from '../../../shared/cast/tin-2.svg';
import arrow from '../escape/art/arrow.svg';
import fish from './art/fish.svg';
import lane from './art/lane.svg';
import puffer from './art/puffer.svg';
import skateboard from '../catch/art/skateboard.svg';
import { byTier } from '../../rules/parts';
import { dropOn } from '../../view/gags';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { DOT, drawTrail } from '../../view/hints';
import { DUCK_SPEED, FISH, ROW, type Crossing } from './rules';

const CAT = {
  calm: still(catSit, 160),
  leaping: still(catPounce, 170),
  hit: still(catCrouch, 170),
};
const DUCKS = [facing(tin0, 140), facing(tin2, 140)];
const PROPS = {
  lane: still(lane, 1000),
  fish: still(fish, 230),
  puffer: still(puffer, 360),
  whopper: still(fish, 620),
  skateboard: still(skateboard, 230),
  arrow: still(arrow, 80),
  dot: DOT,
};
const LIFT = 25;

/** The hops that are left, from kerb to kerb. */
function drawHops({ cat, lanes }: Crossing, frame: RoundFrame): void {
  let from = cat.y;
  for (let y = cat.y - ROW; y >= FISH.y; y -= ROW) {
    if (lanes.some((road) => road.y === y)) continue;
    drawTrail({ x: cat.x, y: from }, { x: cat.x, y }, 75, 0, frame);
    from = y;
  }
}

function drawTraffic(
  { lanes }: Crossing,
  { painter, time, fraction, outcome, since }: RoundFrame,
): void {
  const sprite = itemAt(DUCKS, Math.floor(time * 8) % 2);
  for (const { y } of lanes) painter.draw(PROPS.lane, 0, 500, y);
  for (const { y, direction, ducks } of lanes.toReversed()) {
    for (const duck of ducks) {
      const x = duck.x + duck.vx * fraction;
      if (outcome === 'won') {
        const flip = ease(since - x / 3000, 0.4);
        painter.pose(
          sprite,
          x,
          y - LIFT - 280 * flip * (1 - flip),
          direction * Math.PI * flip,
          direction,
        );
      } else {
        painter.draw(
          sprite,
          direction > 0 ? 0 : 1,
          x + direction * DUCK_SPEED * 0.5 * since,
          y - LIFT,
        );
      }
    }
  }
}

/** The cat gets a fish, then a pufferfish that lifts it off its feet, then more than it bargained for. */
function drawCatch(x: number, y: number, frame: RoundFrame): void {
  const { painter, tier, since } = frame;
  const swell = tier === 2 ? ease(since - 0.15, 0.35) : 0;
  const flat = tier === 3 ? ease(since - 0.5, 0.1) : 0;
  const top = y + 190 * swell + 190 * flat - 40 * hop(frame) * (1 - swell) * (1 - flat);
  const dangle = 0.3 * swell * sway(frame, 1.5);
  painter.pose(CAT.calm, x, top + 70 * swell, dangle, 1.3 + 0.7 * flat, 1.3 - 0.7 * flat);
  painter.pose(
    tier === 2 ? PROPS.puffer : PROPS.fish,
    FISH.x + (x + 30 - FISH.x) * ease(since, 0.15),
    top + 25 - 150 * swell,
    0.25 * sway(frame, 4) * (1 - swell),
    tier === 2 ? 0.4 + 0.6 * swell : 0.8 * (1 - flat),
  );
  if (tier === 3) dropOn(PROPS.whopper, x, y + 50, 0.3, frame);
}

/** In a loss, the fish flops away, floats away or skates away. */
function drawFish(frame: RoundFrame): void {
  const { painter, tier, since } = frame;
  const x = FISH.x + byTier(tier, 380, 150, 420) * since;
  const lift = byTier(tier, 60 * hop(frame), -120 * since, 0);
  if (tier === 3) painter.draw(PROPS.skateboard, 0, x, FISH.y + 55);
  const size = tier === 2 ? 0.45 + 0.55 * ease(since, 0.4) : 1;
  const sprite = tier === 2 ? PROPS.puffer : PROPS.fish;
  painter.pose(sprite, x, FISH.y - 10 - lift, 0.08 * sway(frame, 2), size);
}

export const view: MicrogameView<Crossing> = {
  sprites: [...Object.values(CAT), ...DUCKS, ...Object.values(PROPS)],
  sounds: {
    hop: { notes: [{ wave: 'triangle', hertz: 300, to: 620, length: 0.07 }], level: 0.6 },
    won: { notes: phrase('square', 0.06, 'tap . tap tss tap . tss tap') },
    lost: { notes: phrase('saw', 0.08, 'F4 . F4 - -') },
  },

  draw(state, frame) {
    const { cat, from, hoppedAt, lanes, isHit } = state;
    const { painter, time, outcome, since } = frame;
    const landed = ease(time - hoppedAt, 0.14);
    const x = from.x + (cat.x - from.x) * landed;
    const y = from.y + (cat.y - from.y) * landed - LIFT;
    drawTraffic(state, frame);
    if (!outcome) drawHops(state, frame);

    if (outcome === 'won') {
      drawCatch(x, y, frame);
      return;
    }
    drawFish(frame);
    // A cat that was hit spins off down the road.
    if (isHit) {
      const side = lanes.find((road) => road.y === cat.y)?.direction ?? 1;
      const flung = ease(since, 0.6);
      painter.pose(
        CAT.hit,
        x + side * 190 * since,
        y - 100 * flung - 600 * flung * (1 - flung),
        side * 3 * Math.PI * flung,
        1.2,
      );
      return;
    }
    const squash = 0.15 * (1 - ease(time - hoppedAt - 0.14, 0.15));
    if (landed < 1)
      painter.pose(CAT.leaping, x, y, cat.y < from.y ? -0.7 : 0, cat.x < from.x ? -1 : 1);
    else painter.pose(CAT.calm, x, y + 60 * squash, 0, 1 + squash, 1 - squash);
    if (hoppedAt < 0 && !outcome)
      painter.pose(PROPS.arrow, x - 125, y + 8 * sway(frame, 2), Math.PI);
  },
};
