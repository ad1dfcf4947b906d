import { phrase } from '../../../../audio/notation';
import { itemAt } from '../../../../core/lists';
import { still } from '../../../../graphics/sprites';
import catPounce from '../../../shared/cast/cat-pounce.svg';
import catSit from '../../../shared/cast/cat-sit.svg';
import us from '../../../shared/cast/us.svg';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import cup from './art/cup.svg';
import fishbone from './art/fishbone.svg';
import paw from './art/paw.svg';
import table from './art/table.svg';
import { SHUFFLE_BEGINS, swapsMadeBy, type Shuffle } from './rules';

const CAT = { calm: still(catSit, 520), shocked: still(catPounce, 520) };
const PROPS = {
  table: still(table, 1000),
  cup: still(cup, 205),
  paw: still(paw, 110),
  coin: still(us, 130),
  fishbone: still(fishbone, 190),
};
const [CUP_Y, PRIZE_Y, LIFT] = [670, 715, 170];
const TOWER_COINS = 6;

/** A cup on its way from `from` to `to`. It passes behind on a side of -1, and in front on 1. */
function drawMovingCup(
  from: number,
  to: number,
  share: number,
  side: number,
  { painter }: RoundFrame,
): void {
  const arc = Math.sin(share * Math.PI);
  const x = from + (to - from) * share * share * (3 - 2 * share);
  const y = CUP_Y + side * 75 * arc;
  painter.pose(PROPS.cup, x, y, side * 0.14 * arc, 1 + side * 0.08 * arc);
  painter.pose(PROPS.paw, x + side * 14 * arc, y - 125, side * 0.3 * arc);
}

function drawRestingCups(
  { places, firstPlace, picked }: Shuffle,
  swap: readonly number[] | undefined,
  frame: RoundFrame,
): void {
  const { painter, time, outcome, since } = frame;
  const shown = 1 - ease(time - SHUFFLE_BEGINS + 0.35, 0.3);
  for (const { id, x, value } of places) {
    if (swap?.includes(id)) continue;
    let lift = id === firstPlace ? LIFT * shown : 0;
    if (outcome === 'won' && id === picked) {
      // The prize is far too tall to have fitted.
      const height = 34 * ease(since, 0.45);
      for (let coin = 0; coin < TOWER_COINS; coin++)
        painter.pose(
          PROPS.coin,
          x + 2.5 * coin * sway(frame, 2, coin / 9),
          PRIZE_Y + 20 - coin * height,
          0,
          1.15,
          0.7,
        );
      lift = (TOWER_COINS + 1.5) * height;
    } else if (outcome === 'lost' && (id === (picked ?? id) || value > 0)) {
      lift = LIFT * ease(since - (value > 0 ? 0.25 : 0), 0.2);
      painter.pose(
        value > 0 ? PROPS.coin : PROPS.fishbone,
        x,
        PRIZE_Y,
        value > 0 ? 0 : 0.15 * sway(frame, 4),
        Math.min(1, lift / 60),
      );
    } else if (lift > 0) {
      painter.draw(PROPS.coin, 0, x, PRIZE_Y);
      painter.draw(PROPS.paw, 0, x, CUP_Y - lift - 125);
    }
    painter.pose(PROPS.cup, x, CUP_Y - lift, -lift / 1500);
  }
}

export const view: MicrogameView<Shuffle> = {
  sprites: [...Object.values(CAT), ...Object.values(PROPS)],
  sounds: {
    swish: { notes: [{ wave: 'noise', hertz: 1200, to: 5000, length: 0.2, gain: 0.6 }] },
    still: { notes: phrase('triangle', 0.07, 'boom G5 -') },
    won: { notes: phrase('square', 0.05, 'C5 D5 E5 G5 A5 C6 D6 E6', 0.6) },
    lost: { notes: phrase('saw', 0.08, 'A4 . A4 . A4 . F4 -', 0.6) },
  },

  draw(shuffle, frame) {
    const { painter, time, outcome, since } = frame;
    const start = outcome === 'won' ? ease(since, 0.25) : 0;
    const chuckle = outcome === 'lost' ? hop(frame) : 0;
    painter.pose(
      start > 0 ? CAT.shocked : CAT.calm,
      440,
      400 - 30 * chuckle - 110 * start,
      0.03 * sway(frame, 1) - 0.5 * start,
    );
    painter.draw(PROPS.table, 0, 500, 765);

    const made = swapsMadeBy(shuffle, time);
    const swap = made < 0 ? undefined : shuffle.swaps[Math.floor(made)];
    const left = swap ? itemAt(shuffle.places, swap[0]).x : 0;
    const right = swap ? itemAt(shuffle.places, swap[1]).x : 0;
    if (swap) drawMovingCup(right, left, made % 1, -1, frame);
    drawRestingCups(shuffle, swap, frame);
    if (swap) drawMovingCup(left, right, made % 1, 1, frame);
  },
};
