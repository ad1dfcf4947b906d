import type { Point } from '../../../../core/geometry';
import { placeAfter } from '../../../../core/scene';
import type { Lettering, Painter } from '../../../../core/view';
import { spinning } from '../../../../graphics/sprites';
import change from '../../art/machine/change.svg';
import { CHANGE_RADIUS, changeWithin } from '../../rules/jackpot/machine/change';
import type { PerkWorks } from '../../rules/jackpot/machine/hooks';
import { factorAt } from '../../rules/jackpot/machine/prospects';
import type { Change } from '../../rules/jackpot/machine/state';

export const CHANGE = spinning(change, 2 * CHANGE_RADIUS, '#b5651d');

const TIMES: Lettering = { size: 44, colour: '#5ff0e0' };
/** A factor that is smaller than this, such as a nest egg's, is not worth waiting for. */
const NOTABLE_FACTOR = 2;
const MOST_THREADS = 12;

export function drawChange(pieces: readonly Change[], fraction: number, painter: Painter): void {
  for (const { id, age, x, y, vx, vy } of pieces)
    painter.draw(CHANGE, id * 7 + (age >> 1), x + vx * fraction, y + vy * fraction);
}

/** A thread from a coin to each piece that grabbing it now would draw in. */
function drawThreads(
  from: Point,
  pieces: readonly Change[],
  fraction: number,
  painter: Painter,
): void {
  const { context, scale, left, top } = painter;
  for (const piece of pieces) {
    const { x, y } = placeAfter(piece, fraction);
    // One path of many crossing lines takes twice as long as the lines one by one.
    context.beginPath();
    context.moveTo(left + from.x * scale, top + from.y * scale);
    context.lineTo(left + x * scale, top + y * scale);
    context.stroke();
  }
}

/** Shows what each coin is worth just now, so that the player can pick the grab. */
export function drawProspects(
  works: PerkWorks,
  fraction: number,
  painter: Painter,
  sayTimes: (factor: number) => string,
): void {
  const { machine, wave } = works;
  const { context, scale } = painter;
  const coins = wave.inSight.filter(({ role, value }) => role === 'reward' && value > 0);
  context.strokeStyle = '#fff4d6c0';
  context.lineWidth = 5 * scale;
  for (const coin of coins) {
    const pieces = changeWithin(machine, { at: coin, reach: machine.reach });
    drawThreads(placeAfter(coin, fraction), pieces.slice(0, MOST_THREADS), fraction, painter);
  }

  for (const coin of coins) {
    const factor = factorAt(works, coin);
    const { x, y } = placeAfter(coin, fraction);
    if (factor >= NOTABLE_FACTOR)
      painter.write(sayTimes(Math.floor(factor)), TIMES, x, y - coin.radius - 24);
  }
}
