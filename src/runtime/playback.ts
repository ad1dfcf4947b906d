import type { Choice, GameEvent, Status } from '../core/game';
import type { Point } from '../core/geometry';
import type { Simulation } from '../core/simulation';
import type { Moment, Painter } from '../core/view';

export type Phase = Status['phase'] | 'waiting' | 'paused';

/** What the shell shows of a run. It is reported only when it differs from the last report. */
export interface Report {
  phase: Phase;
  status: Status;
  /** Empty unless the clock has stopped for a decision. */
  choices: readonly Choice[];
  /** The number on show while play resumes, else 0. */
  resumingIn: number;
  /** The run is over, and the player has had a moment to see why. */
  isResultDue: boolean;
  /** Some of it was played slowed, or with the clock stopped. */
  wasAssisted?: boolean;
  rivalScore?: number;
  /** Of a rival of the cast: its score, once that is known, and whether it has been clearly ahead. */
  rivalMark?: number;
  hasRivalLed?: boolean;
  /** How far into a replay it is. */
  second?: number;
}

/** Live play or a replay: all that the loop and the display need of either. */
export interface Playback {
  readonly simulation: Simulation;
  readonly phase: Phase;
  readonly fraction: number;
  readonly showsThings: boolean;
  readonly crosshair?: Point;
  advance(elapsed: number, react: (event: GameEvent) => void): void;
  drawMarkers(moment: Moment, painter: Painter): void;
}
