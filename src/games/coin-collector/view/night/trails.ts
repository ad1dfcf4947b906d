import type { Thing } from '../../../../core/scene';
import type { Lettering, Painter, Sprite } from '../../../../core/view';
import { still } from '../../../../graphics/sprites';
import { rimmed, tinted } from '../../../shared/view/tints';
import token from '../../art/night/token.svg';
import { isOnTrail, type TrailCoin } from '../../rules/night/things';
import { coinsOn } from '../../rules/night/trails';
import { drawDisc, strokeArc, strokeLine } from '../shapes';

const DUE = rimmed(still(token, 64), '#ffffff', 0.07);
const WAITING = tinted(still(token, 48), '#7a3a1038');
export const TRAIL_SPRITES: readonly Sprite[] = [DUE, WAITING];

const DUE_NUMBER: Lettering = { size: 44, colour: '#ffffff' };
const WAITING_NUMBER: Lettering = { size: 30, colour: '#ffe9a8' };
/** Beads of light run along the thread, the way that it is to be taken. */
const BEADS = { apart: 21, speed: 46 };

function drawBeads(coins: readonly Thing[], seconds: number, painter: Painter): void {
  const { context, scale, reducesMotion } = painter;
  context.setLineDash([0, BEADS.apart * scale]);
  context.lineDashOffset = reducesMotion ? 0 : -((seconds * BEADS.speed) % BEADS.apart) * scale;
  strokeLine(coins, 9, '#ffdd66', painter);
  context.setLineDash([]);
}

export function drawThreads(things: readonly Thing[], seconds: number, painter: Painter): void {
  for (const head of things) {
    if (!isOnTrail(head) || !head.isDue) continue;
    const coins = coinsOn(things, head.trail);
    strokeLine(coins, 18, '#ffc93330', painter);
    // The coins' numbers say as much.
    if (!painter.isShedding) drawBeads(coins, seconds, painter);
    const beckon = painter.reducesMotion ? 0.3 : seconds % 1;
    drawDisc(head, 50, '#ffe9a840', painter);
    strokeArc(head, 38 + 26 * beckon, 1, 7 * (1 - beckon), '#fff4d6', painter);
  }
}

export function drawTrailCoin({ x, y, turn, isDue }: TrailCoin, painter: Painter): void {
  painter.draw(isDue ? DUE : WAITING, 0, x, y);
  painter.write(turn, isDue ? DUE_NUMBER : WAITING_NUMBER, x, y + 2);
}
