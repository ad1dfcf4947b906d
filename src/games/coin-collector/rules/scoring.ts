import type { CoinCollectorGame } from './coinCollectorGame';
import { secondsLeft, type Timer } from './timer';
import { COIN, FULL_BONUS, POINTS_PER_SECOND_LEFT } from './tuning';

/** All that the rules versions differ in. */
export interface Scoring {
  winBonus(timer: Timer): number;
  /** Whether the result shows how the score adds up. */
  showsSum: boolean;
}

export const BY_SECONDS_LEFT: Scoring = {
  winBonus: (timer) => secondsLeft(timer) * POINTS_PER_SECOND_LEFT,
  showsSum: false,
};

/** A long map pays no more than a short one. */
export const BY_SHARE_LEFT: Scoring = {
  winBonus: ({ ticksLeft, ticksAllowed }) => Math.round((FULL_BONUS * ticksLeft) / ticksAllowed),
  showsSum: true,
};

export function scoreOf(
  { player, timer, fate }: CoinCollectorGame,
  scoring: Scoring,
): { coins: number; bonus: number; score: number } {
  const coins = player.collected * COIN.points;
  const bonus = fate === 'won' ? scoring.winBonus(timer) : 0;
  return { coins, bonus, score: coins + bonus };
}
