// Who leads, and the closing picture in which each player stands on what they have won.
import { pointBetween, type Point } from '../../../core/geometry';
import { clamp } from '../../../core/math';
import type { Sprite } from '../../../core/view';
import { easeOut, overshoot } from '../../../graphics/easing';
import { still } from '../../../graphics/sprites';
import crown from '../art/crown.svg';
import flatCoin from '../art/flat-coin.svg';
import { isLeading, type Purse } from '../rules/purse';
import { FIELD } from '../rules/tuning';
import type { Frame } from './contestView';
import { CREAM, INK, withPen } from './pen';
import { drawBadge, drawPlayer, type Pose } from './players';

export const CROWN = still(crown, 84);
export const FLAT_COIN = still(flatCoin, 160);

const FIGURE = { size: 76, colour: CREAM };
const GROUND_Y = 935;
const [MOST_TOKENS, TOKEN_STEP] = [8, 18];
const SIZE = 170;
/** In seconds after the end. */
const [LINES_UP_AT, JOKE_AT] = [0.3, 0.8];

export function drawCrown(frame: Frame, purses: readonly Purse[], player: number, at: Point): void {
  const age = frame.time - (purses[player]?.gainedAt ?? 0);
  if (isLeading(purses, player))
    frame.painter.pose(CROWN, at.x, at.y, -0.15, 0.6 + 0.4 * overshoot(age / 0.3));
}

export function isLinedUp({ since }: Frame): boolean {
  return since > LINES_UP_AT;
}

/** `drawLoser` has the joke. Its `age` is below 0 while they are still taking their places. */
export function drawLineup(
  frame: Frame,
  players: readonly (Point & Purse)[],
  token: Sprite,
  drawLoser: (player: number, pose: Pose, age: number) => void,
): void {
  const { painter, since, winners } = frame;
  const share = easeOut((since - LINES_UP_AT) / (JOKE_AT - LINES_UP_AT));
  const most = Math.max(MOST_TOKENS, ...players.map(({ amount }) => amount));
  withPen(painter, (pen) => {
    Object.assign(pen, { fillStyle: INK, globalAlpha: 0.7 * share });
    pen.fillRect(0, 0, FIELD.width, FIELD.height);
  });
  for (const [player, { x: fromX, y: fromY, amount }] of players.entries()) {
    const x = 500 + 240 * (player - (players.length - 1) / 2);
    const tokens = Math.floor((MOST_TOKENS * amount) / most);
    for (let index = 0; index < tokens * share; index++)
      painter.draw(token, 0, x + 5 * Math.sin(index * 2.4), GROUND_Y - 25 - index * TOKEN_STEP);
    const top = { x, y: GROUND_Y - 22 - tokens * TOKEN_STEP - 0.42 * SIZE };
    const place = pointBetween({ x: fromX, y: fromY }, top, share);
    const pose = { ...place, size: SIZE, facing: 500 - x, hasBadge: false };
    if (winners?.includes(player)) {
      drawPlayer(frame, player, { ...pose, y: place.y - 12, size: SIZE * (1 + 0.2 * share) });
      const hop = painter.reducesMotion ? 0 : 0.42 * SIZE * Math.abs(Math.sin(since * 8));
      painter.pose(CROWN, place.x, place.y - 118 - hop, -0.15, 1.15);
    } else if (frame.level.includes(player)) drawPlayer(frame, player, pose);
    else drawLoser(player, pose, since - JOKE_AT);
    drawBadge(frame, player, { x: x - 52, y: GROUND_Y + 18 }, 62 * clamp(share, 0.1, 1));
    painter.write(amount, FIGURE, x + 48, GROUND_Y + 20, share);
  }
}
