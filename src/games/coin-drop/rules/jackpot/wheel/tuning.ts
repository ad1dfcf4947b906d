// Rules version 2.
import { ticksIn } from '../../../../../core/time';
import { DECISION_AGE } from '../../tuning';
import type { Twist, WavePlan } from '../tuning';

/** What each adds to a wave's money as it goes into the pot, in percent. */
export const BONUS: Readonly<Record<Twist, number>> = {
  wind: 75,
  blackout: 300,
  bags: 10,
  flip: 250,
  fountain: 50,
  guards: 250,
  chain: 10,
  pegs: 250,
};

export const SPIN_TICKS = ticksIn(2);

export function planOfWave(wave: number): WavePlan {
  const past = wave - 1;
  return {
    us: 12 + 2 * past,
    roman: 3 + Math.floor(past / 3),
    canadian: 5 + past,
    goal: 100 + 10 * Math.floor(3 * past + (past * past) / 6),
    gapSeconds: 1 / (1.2 + 0.11 * past),
    fallSeconds: 1.3 + 1.6 / (1 + past / 12),
    stack: [2, 5, 9].filter((from) => wave >= from).length,
    decisionAge: DECISION_AGE,
    feverGapTicks: ticksIn(0.25),
  };
}
