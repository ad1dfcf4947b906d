import type { Status } from '../../../../core/game';
import type { Message } from '../../../../core/message';
import { createCombo, type Combo } from '../../../shared/rules/combo';
import type { LevelTally } from '../level';
import { COUNTDOWN_TICKS } from '../tuning';
import type { WaveEvent } from './coin';
import { QUESTION_DELAY_TICKS, type Twist, type WavePlan } from './tuning';
import { hasMetGoal, type Wave } from './wave';

/** Waves without end. After each, walk away with the pot, or take a twist and risk half of it. */
export interface Jackpot {
  seed: number;
  phase: Status['phase'];
  /** Ticks left of the countdown, or of a wait between waves. */
  ticksLeft: number;
  wave: Wave;
  combo: Combo;
  pot: number;
  finished: LevelTally[];
}

export type JackpotEvent =
  WaveEvent | { type: 'count' | 'go' | 'passed' | 'won' | 'lost'; say?: Message };

type Events = Pick<JackpotEvent[], 'push'>;

export function startJackpot(seed: number, wave: Wave): Jackpot {
  const combo = createCombo();
  return {
    seed,
    phase: 'countdown',
    ticksLeft: COUNTDOWN_TICKS,
    wave,
    combo,
    pot: 0,
    finished: [],
  };
}

export function isWaveOpen({ phase }: Jackpot): boolean {
  return phase === 'countdown' || phase === 'playing';
}

export function isLost({ phase, wave }: Jackpot): boolean {
  return phase === 'over' && !hasMetGoal(wave);
}

/** What is left of the pot if a wave is failed, or left. */
export function halfOf(pot: number): number {
  return Math.floor(pot / 2);
}

/** The next wave's twists: the chosen one, and as many of the latest as there is room for. */
export function stackedOn({ twists }: Wave, chosen: Twist, { stack }: WavePlan): Twist[] {
  return [chosen, ...twists].slice(0, stack);
}

export function openWave(jackpot: Jackpot, wave: Wave, events: Events): void {
  jackpot.wave = wave;
  jackpot.phase = 'countdown';
  jackpot.ticksLeft = COUNTDOWN_TICKS;
  events.push({ type: 'count' });
}

/** A wave that has met its goal adds `prize` to the pot. Any other ends the run. */
export function closeWave(jackpot: Jackpot, prize: number, events: Events): void {
  const { wave } = jackpot;
  wave.falling = [];
  wave.inSight = [];
  jackpot.finished.push(wave.tally);
  if (hasMetGoal(wave)) {
    jackpot.pot += prize;
    jackpot.phase = 'between';
    jackpot.ticksLeft = QUESTION_DELAY_TICKS;
    events.push({ type: 'passed' });
  } else {
    jackpot.phase = 'over';
    events.push({ type: 'lost' });
  }
}

export function walkAway(jackpot: Jackpot, events: Events): void {
  jackpot.phase = 'over';
  events.push({ type: 'won' });
}
