import { clamp } from '../../../core/math';
import type { Words } from '../../../core/message';
import type { Sound } from '../../../core/sound';
import type { Painter, Sprite } from '../../../core/view';
import type { Outcome, Tier } from '../rules/microgame';

/** One frame of a microgame. Times are its own: seconds at the first pace. */
export interface RoundFrame {
  painter: Painter;
  words: Words;
  /** Each has a joke of its own. */
  tier: Tier;
  /** Since the round began. It runs on through the joke, but stands still before the start. */
  time: number;
  /** How far past the last tick to draw what has a velocity. It is 0 unless the round is in play. */
  fraction: number;
  outcome: Outcome | undefined;
  /** Since the outcome. A joke has one second, and up to half a second more. */
  since: number;
}

/** A microgame's picture and sounds. What it draws follows from its state and the time. */
export interface MicrogameView<State = unknown> {
  sprites: readonly Sprite[];
  /** For the effects that its rules emit, and for `won` and `lost` if the joke has a sound of its own. */
  sounds: Readonly<Record<string, Sound>>;
  /** Its own sounds make the music, so the show's tune rests while it is on. */
  hasOwnBand?: boolean;
  draw(state: State, frame: RoundFrame): void;
}

/** From 0 to 1 over `seconds`, easing out. */
export function ease(since: number, seconds: number): number {
  return 1 - (1 - clamp(since / seconds, 0, 1)) ** 3;
}

/** From -1 to 1 and back, `rate` times a second. It is idle movement, which reduced motion stills. */
export function sway({ time, painter }: RoundFrame, rate: number, phase = 0): number {
  return painter.reducesMotion ? 0 : Math.sin((time * rate + phase) * 2 * Math.PI);
}

/** The height of a happy bounce, from 0 to 1. */
export function hop({ since, painter }: RoundFrame): number {
  return painter.reducesMotion ? 0 : Math.abs(Math.sin(since * 9));
}
