import { itemAt } from '../../../../core/lists';
import type { Painter, Sprite } from '../../../../core/view';
import { still, turning } from '../../../../graphics/sprites';
import { rimmed } from '../../../shared/view/tints';
import cargo from '../../art/night/cargo.svg';
import chimney from '../../art/night/chimney.svg';
import crate from '../../art/night/crate.svg';
import hedgeFlowering from '../../art/night/hedge-flowering.svg';
import hedge from '../../art/night/hedge.svg';
import pipe from '../../art/night/pipe.svg';
import skylight from '../../art/night/skylight.svg';
import type { NightMap } from '../../rules/night/state';
import type { Place } from '../../rules/night/tuning';
import { PIPE, WALL } from '../../rules/night/walls';
import { SQUARE } from '../../rules/square';

const WIDTH = 90;
const LIFT = 4;

/** The common block and the rarer one, as they are and edged with neon in a fever. */
function blocksOf(...urls: string[]): Record<'plain' | 'lit', Sprite[]> {
  const plain = urls.map((url) => still(url, WIDTH));
  return {
    plain,
    lit: plain.map((sprite) => rimmed(sprite, '#ffc4ec', 0.05)),
  };
}

const BLOCKS = {
  square: blocksOf(hedge, hedgeFlowering),
  docks: blocksOf(crate, cargo),
  rooftops: blocksOf(chimney, skylight),
} as const satisfies Record<Place, unknown>;
const PIPE_SPRITE = turning(pipe, 108, 4);

export const WALL_SPRITES: readonly Sprite[] = [
  ...Object.values(BLOCKS).flatMap(({ plain, lit }) => plain.concat(lit)),
  PIPE_SPRITE,
];

export function drawPipe({ walls }: NightMap, cell: number, painter: Painter): void {
  const { x, y } = SQUARE.centreOf(cell);
  const runsDown = walls[cell - 1] === WALL || walls[cell + 1] === WALL;
  painter.draw(PIPE_SPRITE, runsDown ? 1 : 0, x, y);
}

/** From the top down, so that each block hides the front of the one behind it. */
export function drawWalls(map: NightMap, isLit: boolean, painter: Painter): void {
  const { walls, plan } = map;
  const blocks = BLOCKS[plan.place][isLit ? 'lit' : 'plain'];
  for (const cell of SQUARE.cells) {
    if (walls[cell] === PIPE) drawPipe(map, cell, painter);
    if (walls[cell] !== WALL) continue;
    const { x, y } = SQUARE.centreOf(cell);
    painter.draw(itemAt(blocks, cell % 3 === 0 ? 1 : 0), 0, x, y - LIFT);
  }
}
