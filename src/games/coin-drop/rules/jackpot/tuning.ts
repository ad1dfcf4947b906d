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

/** In the order in which they change a line-up, and clockwise round the wheel. */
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
  /** Untimed play stops for a coin when it has fallen for this long. */
  decisionAge: number;
  /** The time between a fever's coins. */
  feverGapTicks: number;
}

/** The newest twist has this share of a wave to itself before the others join it. */
export const SOLO_SHARE = 0.3;
/** The others are announced this long before they act. */
export const JOIN_WARNING_TICKS = ticksIn(0.8);
/** A fever's last coin has this long to be grabbed. */
export const FEVER_TAIL_TICKS = ticksIn(1);
/** Long enough that a late press cannot answer the question. */
export const QUESTION_DELAY_TICKS = ticksIn(1.2);
/** Chains arrive in order at this line, at which version 2's number keys catch. */
export const CATCH_LINE = { top: 918, bottom: 1010 } as const;
