import { ticksIn } from '../../../../core/time';
import { KINDS as CLASSIC } from '../tuning';

export const KINDS = {
  us: CLASSIC.us,
  roman: CLASSIC.roman,
  canadian: CLASSIC.canadian,
  bag: { radius: 62, dollars: 0 },
  /** Times its number. */
  link: { radius: 52, dollars: 10 },
} as const;

export type Kind = keyof typeof KINDS;

/** Clockwise round the wheel. Neighbours are offered together, so no two of them pay alike. */
export const TWISTS = [
  'wind',
  'blackout',
  'bags',
  'flip',
  'fountain',
  'guards',
  'chain',
  'pegs',
] as const;

export type Twist = (typeof TWISTS)[number];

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

export interface WavePlan {
  us: number;
  roman: number;
  canadian: number;
  goal: number;
  /** The mean time from one reward to the next, and from top to bottom. */
  gapSeconds: number;
  fallSeconds: number;
  /** How many twists it holds. */
  stack: number;
}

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
  };
}

/** The newest twist has this share of a wave to itself before the others join it. */
export const SOLO_SHARE = 0.3;
/** The others are announced this long before they act. */
export const JOIN_WARNING_TICKS = ticksIn(0.8);
export const FEVER_GAP_TICKS = ticksIn(0.25);
/** Long enough that a late press cannot answer the question. */
export const QUESTION_DELAY_TICKS = ticksIn(1.2);
export const SPIN_TICKS = ticksIn(2);
/** Keys 1 to 5 need no aim, so they ask for timing instead. */
export const CATCH_LINE = { top: 918, bottom: 1010 } as const;
