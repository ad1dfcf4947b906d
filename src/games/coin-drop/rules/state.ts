import type { Status } from '../../../core/game';
import type { Input } from '../../../core/input';
import { sum } from '../../../core/math';
import type { Counter } from '../../shared/rules/counts';
import { countDown } from './countdown';
import { countGrab, countLevel } from './counts';
import {
  createLevel,
  dropCoins,
  grab,
  hasMetGoal,
  isFinished,
  type Level,
  type LevelEvent,
  type LevelTally,
} from './level';
import { COUNTDOWN_TICKS, LEVELS, type LevelPlan } from './tuning';

/** Levels in turn, with a countdown before each. The mode says what follows one that is passed. */
export interface CoinDrop {
  seed: number;
  phase: Status['phase'];
  /** Ticks left of the countdown or of a level's result. */
  ticksLeft: number;
  level: Level;
  finished: LevelTally[];
  counts: Counter;
}

export type CoinDropEvent =
  LevelEvent | { type: 'count' | 'go' | 'passed' } | { type: 'won' | 'lost'; isPerfect: boolean };

export function startGame(seed: number, plan: LevelPlan): CoinDrop {
  const level = createLevel(seed, 1, plan);
  return { seed, phase: 'countdown', ticksLeft: COUNTDOWN_TICKS, level, finished: [], counts: {} };
}

/** One tick of the countdown or of play. Returns whether the level was passed on it. */
export function stepLevel(game: CoinDrop, input: Input, events: CoinDropEvent[]): boolean {
  const { level } = game;
  if (game.phase === 'countdown') {
    countDown(game, events);
    return false;
  }
  for (const press of input.presses) {
    const event = grab(level, press);
    countGrab(game.counts, event);
    events.push(event);
  }
  dropCoins(level, events);
  if (!isFinished(level)) return false;
  game.finished.push(level.tally);
  countLevel(game.counts, level);
  if (!hasMetGoal(level)) end(game, 'lost', events);
  return hasMetGoal(level);
}

export function rest(game: CoinDrop, ticks: number, events: CoinDropEvent[]): void {
  game.phase = 'between';
  game.ticksLeft = ticks;
  events.push({ type: 'passed' });
}

export function openNextLevel(game: CoinDrop, plan: LevelPlan, events: CoinDropEvent[]): void {
  game.level = createLevel(game.seed, game.level.number + 1, plan);
  game.phase = 'countdown';
  game.ticksLeft = COUNTDOWN_TICKS;
  events.push({ type: 'count' });
}

export function end(game: CoinDrop, type: 'won' | 'lost', events: CoinDropEvent[]): void {
  game.phase = 'over';
  events.push({ type, isPerfect: isPerfect(game) });
}

export function isLevelOpen(game: CoinDrop): boolean {
  return game.phase === 'countdown' || game.phase === 'playing';
}

export function isLost(game: CoinDrop): boolean {
  return game.phase === 'over' && !hasMetGoal(game.level);
}

export function sumOf(tallies: readonly LevelTally[]): number {
  return sum(tallies.map(({ score }) => score));
}

const PERFECT_TOTAL = 1280;

export function isPerfect({ phase, finished }: CoinDrop): boolean {
  return phase === 'over' && finished.length === LEVELS.length && sumOf(finished) === PERFECT_TOTAL;
}
