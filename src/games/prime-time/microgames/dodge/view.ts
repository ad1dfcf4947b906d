import { itemAt } from '../../../../core/lists';
import { still } from '../../../../graphics/sprites';
import { phrase } from '../../../../audio/notation';
import canadian from '../../../shared/cast/canadian.svg';
import rubber1 from '../../../shared/cast/rubber-1.svg';
import { DANGER, rimmed } from '../../../shared/view/tints';
import chevron from './art/chevron.svg';
import fall from './art/fall.svg';
import hole from './art/hole.svg';
import mark from './art/mark.svg';
import giant from '../leap/art/giant.svg';
import penguin from './art/penguin.svg';
import { byTier } from '../../rules/parts';
import { dropOn } from '../../view/gags';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { KEEP_OFF } from '../../view/hints';
import { drawRunner, runnerSprites } from '../../view/runner';
import { SLANT, type Dodge } from './rules';

const MOUSE = runnerSprites(190);
const PROPS = {
  coin: still(canadian, 230),
  falling: rimmed(still(canadian, 220), DANGER, 0.04),
  keepOff: KEEP_OFF,
  fall: still(fall, 220),
  chevron: still(chevron, 100),
  mark: still(mark, 312),
  hole: still(hole, 300),
  duck: still(rubber1, 200),
  penguin: still(penguin, 220),
  giant: still(giant, 400),
};
const HOVER = 370;
const FALL_HEIGHT = 330;

function drawHoles({ holes, landedAt }: Dodge, { painter, time, outcome }: RoundFrame): void {
  const age = time - landedAt;
  const sunk = ease(age, 0.3);
  for (const { x, y } of holes) {
    painter.pose(PROPS.hole, x, y, 0, 1, 1, outcome === 'won' ? 1 : 3 - 7 * age);
    if (sunk < 1) painter.pose(PROPS.coin, x, y, 0, 1 - sunk, SLANT * (1 - sunk));
  }
}

export const view: MicrogameView<Dodge> = {
  sprites: [MOUSE, PROPS].flatMap((set) => Object.values(set)),
  sounds: {
    whistle: { notes: [{ wave: 'sine', hertz: 1500, to: 600, length: 0.5 }], level: 0.5 },
    crash: { notes: phrase('sine', 0.04, 'boom tap tss tap') },
    won: { notes: [{ wave: 'saw', hertz: 520, to: 330, at: 0.35, length: 0.16 }] },
    lost: { notes: phrase('triangle', 0.06, 'boom C3 G2 C3 G2') },
  },

  draw(state, frame) {
    const { mouse, marks, holes, fallSeconds, landsAt } = state;
    const { painter, tier, time, outcome, since } = frame;
    const fallen = Math.min(1, 1 - (landsAt - time) / fallSeconds);
    // A coin swoops into view, hangs and plummets. The first are there from the start.
    const swoop = holes.length > 0 ? 700 * (1 - ease(fallen, 0.3)) : 0;
    const rebound = outcome ? 230 * ease(since - 0.2, 0.5) : 0;
    const height = HOVER * (1 - fallen ** 4) + swoop + rebound;
    drawHoles(state, frame);
    for (const { x, y } of outcome ? [] : marks) {
      painter.pose(PROPS.mark, x, y, 0, 1, 1, 0.7 + fallen);
      painter.pose(PROPS.fall, x, y - height / 2, 0, 1, height / FALL_HEIGHT);
      painter.draw(PROPS.chevron, 0, x, y - Math.max(0, height - 165) + 8 * sway(frame, 3));
    }

    if (outcome === 'won') {
      const { x, y } = itemAt(holes, 0);
      const up = ease(since - 0.2, 0.25);
      const diver = byTier(tier, PROPS.duck, PROPS.penguin, PROPS.giant);
      const rise = byTier(tier, 60, 90, 130) * up;
      const hatY = y - byTier(tier, 155, 215, 300) * up;
      painter.pose(diver, x, y - rise, 0.08 * sway(frame, 2), up);
      painter.pose(PROPS.coin, x + (tier === 1 ? 35 : 10) * up, hatY, 0.2, 0.7 * up, 0.3 * up);
      painter.draw(MOUSE.won, 0, mouse.x, mouse.y - 65 - 50 * hop(frame));
    } else if (outcome === 'lost') {
      painter.pose(MOUSE.lost, mouse.x, mouse.y, 0, 1.7, 0.3 + 0.12 * ease(since - 0.3, 0.2));
    } else {
      drawRunner(MOUSE, mouse, 65, frame);
    }

    for (const [index, { x, y }] of marks.entries()) {
      const turn = 0.15 * sway(frame, 2, index / 3);
      const squash = 1 - (1 - SLANT) * fallen ** 4;
      painter.pose(outcome ? PROPS.coin : PROPS.falling, x, y - height, turn, 1, squash);
      if (!outcome) painter.draw(PROPS.keepOff, 0, x + 92, y - height - 70 * squash);
    }
    if (outcome === 'lost' && tier > 1) {
      const [guest, lift] = tier === 2 ? [PROPS.penguin, 130] : [PROPS.giant, 190];
      dropOn(guest, mouse.x, mouse.y - lift, 0.4, frame);
    }
  },
};
