import type { Random } from '../../../core/random';
import type { Thing } from '../../../core/scene';
import { somewhereIn, SQUARE, START_CELL, vacantCells } from './square';
import { COIN } from './tuning';

export interface Coin extends Thing {
  kind: 'coin';
}

/** Scatters coins where the player can walk. It returns fewer only if obstacles wall off the start. */
export function createCoins(count: number, blocked: ReadonlySet<number>, random: Random): Coin[] {
  const coins: Coin[] = [];
  for (const cell of vacantCells(blocked, random)) {
    if (coins.length === count) break;
    if (!SQUARE.walk(START_CELL, new Set([cell]), blocked)) continue;
    coins.push({
      id: cell,
      kind: 'coin',
      role: 'reward',
      value: COIN.points,
      radius: COIN.radius,
      ...somewhereIn(cell, COIN.scatter, random),
      vx: 0,
      vy: 0,
    });
  }
  return coins;
}
