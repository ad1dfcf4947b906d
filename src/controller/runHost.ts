import type { Progress } from '../career/progress';
import type { Run } from '../scores/run';

/** Whoever put a run on the screen: the device's owner, or a party. It is all that they differ in. */
export interface RunHost {
  /** The run is kept even before its first tick and after its last, until it is given up. */
  keepsThroughout: boolean;
  leave: () => void;
  quit: () => void;
  /** Without this, the run has no second try. */
  restart?: () => void;
  /** `isLost` if another tab has taken the run over, or has ended it. */
  onChangeElsewhere: (run: Run, isLost: boolean) => void;
  /** Called once the run has loaded, and again when it is over. */
  showAddress?: (run: Run, isOver: boolean) => void;
  onResultDue?: () => void;
  addProgress?: (more: Partial<Progress>) => void;
  /** It was given up with no score to save. */
  noteGivenUp?: (id: string) => void;
}
