import { phrase } from '../../../../audio/notation';
import { clamp } from '../../../../core/math';
import { still } from '../../../../graphics/sprites';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import pigHurt from '../../../shared/cast/pig-hurt.svg';
import rubber1 from '../../../shared/cast/rubber-1.svg';
import sleeper from '../../../shared/cast/sleeper.svg';
import penguin from '../dodge/art/penguin.svg';
import { byTier } from '../../rules/parts';
import { dropOn } from '../../view/gags';
import { ease, hop, type MicrogameView } from '../../view/microgameView';
import claw from './art/claw.svg';
import flatCoin from './art/flat-coin.svg';
import outline from './art/outline.svg';
import { CLAW_Y, clawFor, FALL_SECONDS, topAt, type Stack } from './rules';

const PIG = { calm: still(pigCalm, 260), won: still(pigHappy, 260), lost: still(pigHurt, 260) };
const PROPS = {
  coin: still(flatCoin, 220),
  outline: still(outline, 220),
  claw: still(claw, 280),
  duck: still(rubber1, 180),
  penguin: still(penguin, 170),
  cat: still(sleeper, 460),
};
const [PILE, THICKNESS, BASE_Y] = [7, 34, 735];

export const view: MicrogameView<Stack> = {
  sprites: [PIG, PROPS].flatMap((set) => Object.values(set)),
  sounds: {
    drop: { notes: [{ wave: 'sine', hertz: 1100, to: 500, length: FALL_SECONDS }], level: 0.6 },
    clink: { notes: phrase('triangle', 0.04, 'A6 E7 - -') },
    won: { notes: [{ wave: 'saw', hertz: 520, to: 330, at: 0.4, length: 0.16 }] },
    lost: { notes: phrase('triangle', 0.06, 'E7 B6 D7 G6 A6 D6 F6 B5 boom') },
  },

  draw(state, frame) {
    const { painter, tier, time, outcome, since } = frame;
    const { landed, landedAt, droppedAt, claws } = state;
    // Won, the pile stands to attention for a guest. Lost, it flies apart.
    const steady = outcome === 'won' ? ease(since, 0.3) : 0;
    const spill = outcome === 'lost' ? Math.min(1, since / 0.7) : 0;
    const lean = (topAt(state, time - since) - 500) * (1 - steady);
    const squash = 1 - ease(time - landedAt, 0.3);
    const count = PILE + landed.length;
    const burden = outcome === 'won' && tier === 3 ? ease(since - 0.4, 0.15) : 0;
    const thickness = THICKNESS * (1 - 0.12 * squash - 0.55 * burden);
    const summit = BASE_Y - count * thickness;
    painter.pose(
      PIG[outcome ?? 'calm'],
      490 + 0.3 * lean,
      835 + 10 * squash,
      lean / 1500,
      1 + 0.1 * squash,
      1 - 0.1 * squash,
    );
    for (let index = 0; index < count; index++) {
      const share = index / (count - 1);
      // The pile shuffles itself straight under a new coin, so the aim is always its middle.
      const offset = index === count - 1 ? (landed.at(-1) ?? 0) * squash : 0;
      const x = 500 + lean * (0.3 + 0.7 * share ** 1.6) + offset;
      const y = BASE_Y - index * thickness;
      const side = index % 2 === 0 ? 1 : -1;
      const floor = 915 - 14 * index;
      painter.pose(
        PROPS.coin,
        x + (500 + side * (390 - 17 * index) - x) * spill,
        y + (floor - y) * spill - 700 * share * spill * (1 - spill),
        (share * lean) / 1600 + side * spill * (6 + 0.07 * index),
      );
    }
    const wanted = outcome ? 0 : claws.length - landed.length;
    for (let index = 0; index < wanted; index++)
      painter.pose(PROPS.outline, 500 + lean, summit - 12 - index * THICKNESS, lean / 1600);

    const from = clawFor(state, landed.length - 1);
    const to = clawFor(state, landed.length);
    const x = landed.length === 0 ? to : from + (to - from) * ease(time - landedAt, 0.15);
    const fall = droppedAt === undefined ? 0 : clamp((time - droppedAt) / FALL_SECONDS, 0, 1.7);
    if (!outcome && fall === 0)
      for (let y = CLAW_Y + 70; y < summit - 40; y += 36) painter.fill('#fff', x - 5, y, 10, 18);
    const guest = byTier(tier, PROPS.duck, PROPS.penguin, PROPS.cat);
    const height = byTier(tier, 50, 80, 110);
    if (outcome === 'lost' && tier > 1) dropOn(guest, 490, 775 - height, 0.45, frame);
    if (outcome === 'won')
      dropOn(guest, 500, summit - height - 20 * hop(frame) * (1 - burden), 0.2, frame);
    else painter.draw(PROPS.coin, 0, x, Math.min(915, CLAW_Y + (summit - CLAW_Y) * fall * fall));
    painter.pose(
      PROPS.claw,
      x,
      CLAW_Y - 115 - 300 * steady,
      0,
      1 + 0.25 * Math.min(1, 4 * fall),
      1,
    );
  },
};
