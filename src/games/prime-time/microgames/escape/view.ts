import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { still } from '../../../../graphics/sprites';
import { phrase } from '../../../../audio/notation';
import catCrouch from '../../../shared/cast/cat-crouch.svg';
import catPounce from '../../../shared/cast/cat-pounce.svg';
import catSit from '../../../shared/cast/cat-sit.svg';
import arrow from './art/arrow.svg';
import burrow from '../../../shared/cast/burrow.svg';
import hedgeDown from './art/hedge-down.svg';
import hedge from './art/hedge.svg';
import feather from '../../../shared/cast/feather.svg';
import sleeper from '../../../shared/cast/sleeper.svg';
import mallet from '../guard/art/mallet.svg';
import { dropOn, popUp } from '../../view/gags';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { drawRunner, runnerSprites } from '../../view/runner';
import { CELL, type Maze } from './maze';
import type { Escape } from './rules';

const MOUSE = runnerSprites(150);
const CAT = {
  calm: still(catCrouch, 230),
  leaping: still(catPounce, 230),
  smug: still(catSit, 230),
  kitten: still(catSit, 150),
  grandmother: still(sleeper, 440),
};
const PROPS = {
  hedge: still(hedge, CELL + 48),
  hedgeDown: still(hedgeDown, 60),
  burrow: still(burrow, 160),
  arrow: still(arrow, 70),
  feather: still(feather, 130),
  mallet: still(mallet, 220),
};
const HALF = CELL / 2;

function drawMaze({ columns, cells }: Maze, { painter }: RoundFrame): void {
  const corner = itemAt(cells, 0);
  painter.fill(
    '#f1dca4',
    corner.x - HALF,
    corner.y - HALF,
    columns * CELL,
    (cells.length / columns) * CELL,
  );
  for (const [index, { x, y, exits }] of cells.entries()) {
    if (index % columns === 0) painter.draw(PROPS.hedgeDown, 0, x - HALF, y);
    if (!exits.includes('right')) painter.draw(PROPS.hedgeDown, 0, x + HALF, y);
  }
  for (const [index, { x, y, exits }] of cells.entries()) {
    if (index < columns) painter.draw(PROPS.hedge, 0, x, y - HALF);
    if (!exits.includes('down')) painter.draw(PROPS.hedge, 0, x, y + HALF);
  }
}

/** At the later tiers the mouse comes round by the back door, with a feather and then a mallet. */
function drawRevenge({ x, y }: Point, side: number, frame: RoundFrame): void {
  const { painter, tier, since } = frame;
  if (tier === 1) return;
  popUp(MOUSE.won, x - 190 * side, y - 70, 0.4, frame);
  const swing = tier === 2 ? 0.4 * sway(frame, 6) : 0.9 * hop(frame) - 0.2;
  const tool = tier === 2 ? PROPS.feather : PROPS.mallet;
  const size = ease(since - 0.45, 0.15);
  painter.pose(tool, x - 85 * side, y - 160, -side * swing, (tier === 2 ? side : -side) * size);
}

export const view: MicrogameView<Escape> = {
  sprites: [MOUSE, CAT, PROPS].flatMap((set) => Object.values(set)),
  sounds: {
    turn: { notes: phrase('noise', 0.03, 'tss tss'), level: 0.5 },
    won: { notes: [{ wave: 'sine', hertz: 180, to: 900, at: 0.35, length: 0.09 }] },
    lost: { notes: phrase('triangle', 0.09, '. . . . boom E6') },
  },

  draw({ maze, mouse, hole }, frame) {
    const { painter, tier, outcome, since } = frame;
    // It lurks on the side away from the hole, so that the hole looks safe.
    const side = hole.x < 500 ? -1 : 1;
    const lairX = 500 + side * (itemAt(maze.cells, 0).x - 470);
    const lairY = itemAt(maze.cells, 0).y - HALF - 95;
    if (!outcome) painter.pose(CAT.calm, lairX, lairY, 0.05 * sway(frame, 3), side);
    drawMaze(maze, frame);

    const leap = Math.min(1, since / 0.35);
    const end = outcome === 'won' ? hole : mouse;
    if (outcome !== 'won' || leap < 1) painter.draw(PROPS.burrow, 0, hole.x, hole.y);
    if (!outcome) painter.draw(PROPS.arrow, 0, hole.x, hole.y - 85 + 10 * sway(frame, 2));
    if (outcome === 'won') painter.pose(MOUSE.won, hole.x, hole.y + 20, 0, 1 - leap);
    else if (leap < 1) drawRunner(MOUSE, mouse, 5, frame);
    else painter.pose(MOUSE.lost, mouse.x, mouse.y + 40, 0, 1.4, 0.55);
    if (!outcome) return;

    if (leap < 1) {
      const y = lairY + (end.y - 80 - lairY) * leap - 500 * leap * (1 - leap);
      painter.pose(CAT.leaping, lairX + (end.x - lairX) * leap, y, side * leap, side);
    } else if (outcome === 'won') {
      // Head first, with its back legs kicking.
      painter.pose(CAT.leaping, hole.x - 20, hole.y - 65, 1.6 + 0.15 * sway(frame, 5));
      painter.pose(PROPS.burrow, hole.x, hole.y, 0, 1.15 + 0.04 * sway(frame, 5), 1.05);
      drawRevenge(hole, side, frame);
    } else {
      // Its kitten joins it, and then its grandmother sits on them both.
      const flat = tier === 3 ? ease(since - 0.6, 0.1) : 0;
      painter.pose(CAT.smug, mouse.x, mouse.y - 85 + 70 * flat, 0, 1 + 0.5 * flat, 1 - 0.6 * flat);
      if (tier === 2) dropOn(CAT.kitten, mouse.x, mouse.y - 250, 0.4, frame);
      if (tier === 3) dropOn(CAT.grandmother, mouse.x, mouse.y - 165, 0.4, frame);
    }
  },
};
