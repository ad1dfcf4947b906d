import { itemAt } from '../../../core/lists';
import { message, type Message } from '../../../core/message';
import { secondsShown, TICKS_PER_SECOND, ticksIn } from '../../../core/time';
import type { Coin } from './coins';
import { SQUARE, START_CELL } from './square';
import { PLAYER, URGENT_SECONDS } from './tuning';

export interface Timer {
  ticksAllowed: number;
  ticksLeft: number;
}

/** A good route: always on to the nearest coin, around the obstacles. */
function routeSeconds(coins: readonly Coin[], blocked: ReadonlySet<number>): number {
  const remaining = new Set(coins.map((coin) => SQUARE.cellAt(coin)));
  let cell = START_CELL;
  let steps = 0;
  while (remaining.size > 0) {
    const walk = SQUARE.walk(cell, remaining, blocked) ?? [];
    cell = itemAt(walk, walk.length - 1);
    steps += walk.length;
    remaining.delete(cell);
  }
  return (steps * SQUARE.stride) / PLAYER.speed / TICKS_PER_SECOND;
}

export function createTimer(
  coins: readonly Coin[],
  blocked: ReadonlySet<number>,
  slack: number,
): Timer {
  const ticksAllowed = ticksIn(Math.ceil(routeSeconds(coins, blocked) * slack));
  return { ticksAllowed, ticksLeft: ticksAllowed };
}

/** Returns whether the seconds on show have changed. */
export function runTimer(timer: Timer): boolean {
  return --timer.ticksLeft % TICKS_PER_SECOND === 0;
}

export function secondsLeft(timer: Timer): number {
  return secondsShown(timer.ticksLeft);
}

export function isUrgent(timer: Timer): boolean {
  return secondsLeft(timer) <= URGENT_SECONDS;
}

export function secondPassed(timer: Timer): { type: 'second'; isUrgent: boolean; say?: Message } {
  const say =
    secondsLeft(timer) === URGENT_SECONDS
      ? message('say.secondsLeft', { count: URGENT_SECONDS })
      : undefined;
  return { type: 'second', isUrgent: isUrgent(timer), say };
}
