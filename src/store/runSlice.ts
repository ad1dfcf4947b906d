import type { Report } from '../runtime/playback';
import type { Run, RunRequest } from '../scores/run';
import type { ReadError } from '../storage/readRecord';
import type { StorageError } from '../storage/safeStorage';

/** Why the address leads to no run that can be shown. */
export type Obstacle =
  | {
      id: 'noRun' | 'noReplay' | 'noDay' | 'dayToCome' | 'takenOver' | 'endedElsewhere' | ReadError;
    }
  | { id: 'failure'; error: unknown };

/** What the shell shows of the run on screen. Only the controller changes it. */
export interface RunSlice {
  run: Run | null;
  /** There is none until the run's game has loaded. */
  report: Report | null;
  /** It ended before, so its result is shown with no stage. */
  isRecalled: boolean;
  /** A hand teaches a new game until it is skipped, and a legend opens a new mode. */
  lesson: 'hand' | 'skipped' | 'legend' | 'none';
  /** From 0 to 1, while a long run is being played again up to where it was left. */
  catchingUp: number | null;
  /** Why the run would not outlive this tab. */
  notKept: StorageError | 'tooLong' | null;
  /** A new run that waits to hear whether this one, which has its mode's place, is given up. */
  wanted: RunRequest | null;
  obstacle: Obstacle | null;
}

export const NO_RUN: RunSlice = {
  run: null,
  report: null,
  isRecalled: false,
  lesson: 'none',
  catchingUp: null,
  notKept: null,
  wanted: null,
  obstacle: null,
};
