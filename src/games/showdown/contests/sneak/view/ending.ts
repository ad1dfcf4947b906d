import { pointBetween } from '../../../../../core/geometry';
import { clamp } from '../../../../../core/math';
import { easeOut } from '../../../../../graphics/easing';
import { still } from '../../../../../graphics/sprites';
import cheese from '../../../../shared/cast/cheese.svg';
import sleeper from '../../../../shared/cast/sleeper.svg';
import { sway, type Frame } from '../../../view/contestView';
import { INK, withPen } from '../../../view/pen';
import { drawBadge, drawPlayer } from '../../../view/players';
import { placeOf, type Sneak } from '../rules';

export const CAT = still(sleeper, 600);
export const CHEESE = still(cheese, 130);

/** The winners, and any who are level, climb their cheeses, and the cat takes the rest for a mattress. */
export function drawEnd({ thieves }: Sneak, winners: readonly number[], frame: Frame): void {
  const { painter, since } = frame;
  const share = painter.reducesMotion ? 1 : easeOut(since / 0.45);
  const flop = clamp((since - 0.35) / 0.4, 0, 1);
  const spared = [...winners, ...frame.level];
  const losers = [...thieves.keys()].filter((player) => !spared.includes(player));
  const bed = winners.length > 0 ? 670 + 90 * Math.max(0, spared.length - 2) : 500;
  withPen(painter, (pen) => {
    Object.assign(pen, { fillStyle: INK, globalAlpha: 0.7 * share }).fillRect(0, 0, 1000, 1000);
  });
  for (const [player, { seat, trips }] of thieves.entries()) {
    const from = placeOf(seat, trips);
    if (spared.includes(player)) {
      const x = 150 + 120 * spared.indexOf(player);
      const count = Math.floor(trips);
      for (let index = 0; index < count; index++)
        painter.pose(CHEESE, x, 935 - 50 * index * share, 0, index % 2 ? -1.3 : 1.3, 1.1);
      drawPlayer(frame, player, {
        ...pointBetween(from, { x, y: 895 - 50 * count }, share),
        size: 170,
      });
    } else {
      const x = bed + 175 * (losers.indexOf(player) - (losers.length - 1) / 2);
      const at = pointBetween(from, { x, y: 840 }, share);
      drawPlayer(frame, player, {
        ...at,
        size: 160,
        squash: flop === 1 ? 0.3 : 0,
        hasBadge: false,
      });
      drawBadge(frame, player, { x, y: 960 });
    }
  }
  const cat = pointBetween({ x: 500, y: 485 }, { x: bed, y: 690 }, flop);
  const breath = 0.03 * sway(frame, 0.9);
  painter.pose(
    CAT,
    cat.x,
    cat.y - 1100 * flop * (1 - flop),
    0,
    0.6 + 0.35 * flop,
    0.6 + 0.3 * flop + breath,
  );
}
