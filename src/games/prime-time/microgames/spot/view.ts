import { phrase } from '../../../../audio/notation';
import type { Sprite } from '../../../../core/view';
import { still } from '../../../../graphics/sprites';
import origami from '../../../shared/cast/origami-1.svg';
import rubber from '../../../shared/cast/rubber-1.svg';
import tin from '../../../shared/cast/tin-1.svg';
import duckling from '../../art/fluffy-duckling.svg';
import thought from '../../art/thought.svg';
import catPounce from '../../../shared/cast/cat-pounce.svg';
import { dropOn, popUp, scatter } from '../../view/gags';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import catParts from './art/cat-parts.svg';
import key from './art/key.svg';
import mallard from './art/mallard.svg';
import wheels from './art/wheels.svg';
import type { Bath, Duck } from './rules';

const MALLARD = still(mallard, 265);
const TOYS: Partial<Record<Duck['look'], Sprite>> = {
  rubber: still(rubber, 220),
  tin: still(tin, 220),
  paper: still(origami, 220),
};
const GIVEAWAYS: Partial<Record<Duck['look'], Sprite>> = {
  key: still(key, 265),
  wheels: still(wheels, 265),
  cat: still(catParts, 265),
};
const DUCKLING = still(duckling, 160);
const SIBLING = still(duckling, 115);
const CAT = still(catPounce, 280);
const THOUGHT = still(thought, 250);
const PERCH = { x: 190, y: 325 };

/** At the second tier the whole brood turns up, and at the third the cat throws off its disguise. */
function drawCompany({ ducks, picked }: Bath, frame: RoundFrame): void {
  const { tier, outcome } = frame;
  const { x, y } = ducks.find(({ id }) => id === picked) ?? { x: 500, y: 700 };
  if (tier === 2 && outcome === 'lost') scatter(SIBLING, x, y, 0.3, frame);
  if (tier === 2 && outcome === 'won')
    for (const place of [0, 1, 2])
      dropOn(SIBLING, x - 95 + 20 * place, y - 70 - 100 * place, 0.2 + 0.15 * place, frame);
  const impostor = ducks.find(({ look }) => look === 'cat');
  if (tier === 3 && impostor) popUp(CAT, impostor.x, impostor.y - 130, 0.35, frame);
}

export const view: MicrogameView<Bath> = {
  sprites: [
    MALLARD,
    ...Object.values(TOYS),
    ...Object.values(GIVEAWAYS),
    DUCKLING,
    SIBLING,
    CAT,
    THOUGHT,
  ],
  sounds: {
    slip: { notes: [{ wave: 'triangle', hertz: 220, to: 880, length: 0.12 }] },
    won: { notes: phrase('sine', 0.07, 'E7 . G7 . E7 G7', 0.6) },
    lost: {
      notes: [0, 0.2, 0.4].map((at) => ({ wave: 'saw', hertz: 480, to: 300, length: 0.14, at })),
    },
  },

  draw(state, frame) {
    const { ducks, picked } = state;
    const { painter, time, outcome, since } = frame;
    // The duckling leaps on to whichever was picked. A fake capsizes under it, and the real one leaves.
    const upset = outcome === 'lost' ? ease(since - 0.25, 0.4) : 0;
    for (const { id, x, y, look, slipsAt, slippedAt = -Infinity } of ducks) {
      const flight = look === 'real' ? upset * since : 0;
      const jolt = 1 - ease(time - slippedAt, 0.35);
      const turn =
        0.06 * sway(frame, 0.8, id / 3) + (id === picked ? Math.PI * upset : 0) - 0.5 * flight;
      // A disguise shivers before it slips, which a sharp eye can use.
      const strain = slipsAt === undefined || outcome ? 0 : 6 / (1 + slipsAt - time);
      const across = x + 160 * flight + strain * sway(frame, 6, id / 3);
      const down = y + 6 * sway(frame, 0.8, id / 3 + 0.25) - 380 * flight - 30 * jolt;
      const giveaway = slipsAt === undefined || outcome ? GIVEAWAYS[look] : undefined;
      painter.pose(
        TOYS[look] ?? MALLARD,
        across,
        down,
        turn,
        1,
        1 + 0.12 * flight * sway(frame, 5),
      );
      if (giveaway) painter.pose(giveaway, across, down, turn, 1 + 0.3 * jolt);
    }

    if (!outcome) {
      painter.pose(THOUGHT, 390, 250, 0.7);
      painter.pose(MALLARD, 402, 226, 0, 0.58);
    }
    const chosen = picked === undefined ? undefined : ducks[picked];
    const leap = Math.min(1, since / 0.3);
    const x = PERCH.x + (chosen ? chosen.x + 45 - PERCH.x : 0) * leap;
    const y = PERCH.y + (chosen ? chosen.y - 165 - PERCH.y : 0) * leap - 500 * leap * (1 - leap);
    const bounce = outcome === 'won' ? 45 * hop(frame) : 0;
    painter.pose(
      DUCKLING,
      x + (chosen ? 60 : 0) * upset,
      y - bounce + (chosen ? 150 : 20) * upset,
      0.1 * sway(frame, 1.2) + (chosen ? 2.8 : -1.4) * upset,
    );
    drawCompany(state, frame);
  },
};
