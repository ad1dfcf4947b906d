import type { Setup, Status } from '../../../core/game';
import type { Input } from '../../../core/input';
import { sum } from '../../../core/math';
import { TICKS_PER_SECOND } from '../../../core/time';
import { createLevel, dropCoins, grab, hasMetGoal, isFinished } from './level';
import type { Level, LevelEvent, Tally } from './level';
import { COUNTDOWN_TICKS, LEVEL_RESULT_TICKS, LEVELS, planOf } from './tuning';
import { QUESTION_DELAY_TICKS } from './tuning';

/** One run of Coin Drop: levels in turn, with a countdown before each and a result after. */
export interface Show {
  seed: number;
  isJackpot: boolean;
  phase: Status['phase'];
  /** Ticks left of the countdown or of a level's result. */
  ticksLeft: number;
  level: Level;
  finished: Tally[];
}

export type ShowEvent = LevelEvent | { type: 'count' | 'go' | 'passed' | 'won' | 'lost' };

export const PLAY_ON = 1;
export const WALK_AWAY = 2;

export function startShow({ seed, mode }: Setup): Show {
  const isJackpot = mode === 'jackpot';
  const level = createLevel(seed, 1, planOf(isJackpot, 1));
  return { seed, isJackpot, phase: 'countdown', ticksLeft: COUNTDOWN_TICKS, level, finished: [] };
}

export function stepShow(show: Show, input: Input): ShowEvent[] {
  const events: ShowEvent[] = [];
  if (show.phase === 'countdown') countDown(show, events);
  else if (show.phase === 'playing') play(show, input, events);
  else if (show.phase === 'between') rest(show, input, events);
  return events;
}

function countDown(show: Show, events: ShowEvent[]): void {
  if (--show.ticksLeft === 0) {
    show.phase = 'playing';
    events.push({ type: 'go' });
  } else if (show.ticksLeft % TICKS_PER_SECOND === 0) {
    events.push({ type: 'count' });
  }
}

function play(show: Show, input: Input, events: ShowEvent[]): void {
  const { level } = show;
  for (const press of input.presses) events.push(grab(level, press));
  dropCoins(level, events);
  if (!isFinished(level)) return;

  show.finished.push(level.tally);
  if (!hasMetGoal(level)) {
    end(show, 'lost', events);
  } else if (!show.isJackpot && level.number === LEVELS.length) {
    end(show, 'won', events);
  } else {
    show.phase = 'between';
    show.ticksLeft = show.isJackpot ? QUESTION_DELAY_TICKS : LEVEL_RESULT_TICKS;
    events.push({ type: 'passed' });
  }
}

function rest(show: Show, { answer }: Input, events: ShowEvent[]): void {
  if (!isAsking(show)) {
    if (--show.ticksLeft === 0 && !show.isJackpot) openNextLevel(show, events);
  } else if (answer === PLAY_ON) {
    openNextLevel(show, events);
  } else if (answer === WALK_AWAY) {
    end(show, 'won', events);
  }
}

function openNextLevel(show: Show, events: ShowEvent[]): void {
  const number = show.level.number + 1;
  show.level = createLevel(show.seed, number, planOf(show.isJackpot, number));
  show.phase = 'countdown';
  show.ticksLeft = COUNTDOWN_TICKS;
  events.push({ type: 'count' });
}

function end(show: Show, type: 'won' | 'lost', events: ShowEvent[]): void {
  show.phase = 'over';
  events.push({ type });
}

/** Jackpot is waiting to hear whether the player walks away. */
export function isAsking(show: Show): boolean {
  return show.phase === 'between' && show.ticksLeft === 0;
}

export function isLevelOpen(show: Show): boolean {
  return show.phase === 'countdown' || show.phase === 'playing';
}

export function isLost(show: Show): boolean {
  return show.phase === 'over' && !hasMetGoal(show.level);
}

/** The finished levels' sum. A failed level counts in Classic; a failed wave adds nothing. */
export function banked(show: Show): number {
  const counted = show.isJackpot && isLost(show) ? show.finished.slice(0, -1) : show.finished;
  return sum(counted.map((tally) => tally.score));
}

/** What the player leaves with. Quitting a wave costs what failing it would. */
export function takings(show: Show): number {
  const isAtRisk = show.isJackpot && (isLevelOpen(show) || isLost(show));
  return isAtRisk ? banked(show) / 2 : banked(show);
}
