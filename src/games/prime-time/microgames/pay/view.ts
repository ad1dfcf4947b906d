import { phrase } from '../../../../audio/notation';
import { itemAt } from '../../../../core/lists';
import type { Lettering } from '../../../../core/view';
import { still } from '../../../../graphics/sprites';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDazed from '../../../shared/cast/hero-dazed.svg';
import heroSide from '../../../shared/cast/hero-side-0.svg';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import sleeper from '../../../shared/cast/sleeper.svg';
import smoke from '../../../shared/cast/smoke.svg';
import heroDown from '../../../shared/cast/hero-down-0.svg';
import { tinted } from '../../../shared/view/tints';
import { dropOn, popUp, scatter } from '../../view/gags';
import { ease, hop, sway, type MicrogameView } from '../../view/microgameView';
import cheese from './art/cheese.svg';
import five from './art/five.svg';
import one from './art/one.svg';
import tag from './art/tag.svg';
import ten from './art/ten.svg';
import two from './art/two.svg';
import { WORTHS, type Sale } from './rules';

const MOUSE = {
  calm: still(heroSide, 260),
  won: still(heroCheer, 260),
  lost: still(heroDazed, 260),
};
const PIG = { calm: still(pigCalm, 290), happy: still(pigHappy, 290) };
const COINS = [ten, five, two, one].map((url) => still(url, 186));
const CHEESE = still(cheese, 260);
const LODGER = still(heroDown, 140);
const CAT = still(sleeper, 340);
const BURP = tinted(still(smoke, 150), '#62cf5899');
const TAG = still(tag, 350);
const PRICE: Lettering = { size: 124, colour: '#fff4d6' };
const OVERPAID: Lettering = { size: 124, colour: '#ff6b6b' };
const WORTH: Lettering = { size: 88, colour: '#fff' };
const [PIG_X, MOUSE_X, SLOT_Y] = [170, 830, 335];
const TOSS_SECONDS = 0.3;

export const view: MicrogameView<Sale> = {
  sprites: [
    ...Object.values(MOUSE),
    ...Object.values(PIG),
    ...COINS,
    CHEESE,
    LODGER,
    CAT,
    BURP,
    TAG,
  ],
  sounds: {
    clink: { notes: phrase('square', 0.05, 'A5 E6 - -') },
    won: { notes: phrase('sine', 0.09, 'E7 - . boom') },
    lost: { notes: phrase('saw', 0.09, '. . . G2 . E2 . C2 -') },
  },

  draw({ owed, coins }, frame) {
    const { painter, tier, time, outcome, since } = frame;
    // Won, the cheese swells on its way over and all but flattens the mouse. Lost, the pig gulps it.
    const served = outcome === 'won' ? ease(since, 0.35) : 0;
    const eaten = outcome === 'lost' ? Math.min(1, since / 0.5) ** 2 : 0;
    const full = outcome === 'lost' ? ease(since - 0.45, 0.25) : 0;
    const girth = 1 + 0.35 * full + 0.015 * sway(frame, 1.5);
    const float = tier === 2 ? ease(since - 0.5, 0.8) * full : 0;
    painter.pose(
      outcome ? PIG.happy : PIG.calm,
      PIG_X + 30 * full + 90 * float,
      425 - 40 * full - 24 * full * hop(frame) - 170 * float,
      -2.6 * float,
      -girth,
    );
    const stagger = served * sway(frame, 3);
    painter.pose(
      MOUSE[outcome ?? 'calm'],
      MOUSE_X + 12 * stagger,
      425 + 32 * served,
      0,
      -1 - 0.15 * served,
      1 - 0.28 * served,
    );
    painter.pose(
      CHEESE,
      500 + 290 * served - 220 * eaten,
      460 - 190 * served,
      0.1 * stagger - eaten,
      1 + 0.6 * served - eaten,
    );
    // The second cheese is lived in, and as light as air. The third has a keeper, and is very ripe.
    if (outcome === 'won' && tier === 2)
      for (const place of [0, 1, 2])
        popUp(LODGER, 670 + 115 * place, 165 - 35 * place, 0.35 + 0.12 * place, frame);
    if (outcome === 'won' && tier === 3) dropOn(CAT, 800, 125, 0.35, frame);
    if (outcome === 'lost' && tier === 3) scatter(BURP, PIG_X + 200, 480, 0.55, frame);
    if (served < 0.5) {
      const y = 270 + 5 * sway(frame, 1);
      painter.draw(TAG, 0, 500, y);
      painter.write(owed, owed < 0 ? OVERPAID : PRICE, 545, y - 16);
    }

    for (const { id, x, y, worth, paidAt = Infinity } of coins) {
      const sprite = itemAt(COINS, WORTHS.indexOf(worth));
      const toss = (time - paidAt) / TOSS_SECONDS;
      if (toss < 0) {
        const bob = 4 * sway(frame, 1, id / 5);
        painter.draw(sprite, 0, x, y + bob);
        painter.write(worth, WORTH, x, y + bob - 3);
      } else if (toss < 1) {
        const height = y + (SLOT_Y - y) * toss - 900 * toss * (1 - toss);
        painter.pose(sprite, x + (PIG_X - x) * toss, height, 4 * toss, 1 - 0.7 * toss);
      }
    }
  },
};
