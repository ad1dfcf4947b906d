import { phrase } from '../../../../audio/notation';
import { spinning, still } from '../../../../graphics/sprites';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import pigHurt from '../../../shared/cast/pig-hurt.svg';
import us from '../../../shared/cast/us.svg';
import cheese from '../../../shared/cast/cheese.svg';
import rubber from '../../../shared/cast/rubber-1.svg';
import frog from '../herd/art/frog.svg';
import { byTier } from '../../rules/parts';
import { popUp } from '../../view/gags';
import { ease, hop, sway, type MicrogameView } from '../../view/microgameView';
import { INK } from '../../view/paths';
import boot from '../../../shared/cast/boot.svg';
import pointer from './art/pointer.svg';
import starWedge from './art/star-wedge.svg';
import wheel from './art/wheel.svg';
import { WEDGES, type Wheel } from './rules';

const PIG = { calm: still(pigCalm, 270), won: still(pigHappy, 270), lost: still(pigHurt, 270) };
const PROPS = {
  wheel: still(wheel, 660),
  star: still(starWedge, 240),
  pointer: still(pointer, 130),
  boot: still(boot, 190),
  hugeBoot: still(boot, 440),
  smallBoot: still(boot, 100),
  coin: spinning(us, 80, '#e09a1a'),
  cheese: still(cheese, 130),
  duck: still(rubber, 130),
  frog: still(frog, 150),
};
const [HUB_X, HUB_Y, PIG_X, PIG_Y] = [410, 540, 850, 830];
const WEDGE = (2 * Math.PI) / WEDGES;

export const view: MicrogameView<Wheel> = {
  sprites: [PIG, PROPS].flatMap((set) => Object.values(set)),
  sounds: {
    clack: { notes: [{ wave: 'noise', hertz: 3000, length: 0.03 }], level: 0.5 },
    ding: { notes: phrase('triangle', 0.05, 'E6 -'), level: 0.7 },
    won: { notes: phrase('square', 0.05, 'C6 G6 E6 G6 C6 G6 E6 G6 C7 -') },
    lost: {
      notes: [
        { wave: 'sine', hertz: 900, to: 300, length: 0.3 },
        { wave: 'saw', hertz: 120, to: 60, at: 0.35, length: 0.2 },
      ],
    },
  },

  draw({ stars, gap, stride, way, pointer: mark, pointerShare }, frame) {
    const { painter, tier, time, fraction, outcome, since } = frame;
    const step = stride * fraction;
    const aim = way * WEDGE * (mark - step * pointerShare);
    const first = aim - way * WEDGE * (gap - step) - (WEDGE * (stars - 1)) / 2;
    painter.fill(INK, HUB_X - 46, HUB_Y, 92, 400);
    painter.fill('#c8763a', HUB_X - 38, HUB_Y, 76, 392);
    painter.pose(PROPS.wheel, HUB_X, HUB_Y, first);
    for (let index = WEDGES - 1; index >= 0; index--) {
      const turn = first + index * WEDGE;
      const out = index < stars ? 180 : 215;
      const prize = index < stars ? PROPS.star : PROPS.smallBoot;
      painter.pose(prize, HUB_X + out * Math.sin(turn), HUB_Y - out * Math.cos(turn), turn);
    }
    const flick =
      outcome || painter.reducesMotion ? 0 : ((gap - step + WEDGES + stars / 2) % 1) ** 3;
    painter.pose(
      PROPS.pointer,
      HUB_X + 345 * Math.sin(aim),
      HUB_Y - 345 * Math.cos(aim),
      aim - 0.35 * way * flick,
    );

    // Won, the hub pours prizes on the pig. Lost, it fires the boot, which lands as a hat.
    const flight = outcome === 'lost' ? Math.min(1, since / 0.35) : 0;
    const bonk = flight === 1 ? 0.12 + 0.25 * (1 - ease(since - 0.35, 0.3)) : 0;
    const girth = outcome === 'won' ? 1 + 0.2 * ease(since, 1) : 1;
    const face = outcome === 'won' ? PIG.won : PIG[flight === 1 ? 'lost' : 'calm'];
    const leap = outcome === 'won' ? 30 * hop(frame) : 0;
    painter.pose(
      face,
      PIG_X,
      PIG_Y + 110 * bonk - leap,
      0.15 + 0.04 * sway(frame, 2),
      girth + bonk / 2,
      girth - bonk,
    );
    if (outcome === 'lost') {
      const y = HUB_Y + (160 + 150 * bonk) * flight - 1100 * flight * (1 - flight);
      // The second boot is somebody's home, and the third is a giant's.
      const growth = tier === 3 ? flight : 0;
      const x = HUB_X + (PIG_X - HUB_X) * flight;
      if (tier === 2) popUp(PROPS.frog, x + 45, y - 125, 0.5, frame);
      const [sprite, size] = tier === 3 ? [PROPS.hugeBoot, 0.4 + 0.6 * growth] : [PROPS.boot, 1];
      painter.pose(sprite, x - 90 * growth, y - 110 * growth, 6.4 * flight, size);
    }
    const coins = outcome === 'won' ? Math.min(7, since * 12) : 0;
    for (let index = 0; index < coins; index++) {
      const share = (since * 1.7 - index / 7) % 1;
      const y = HUB_Y + 180 * share - 1100 * share * (1 - share);
      painter.draw(
        byTier(tier, PROPS.coin, PROPS.cheese, PROPS.duck),
        Math.floor(time * 24 + index * 5),
        HUB_X + (PIG_X - HUB_X) * share,
        y,
      );
    }
  },
};
