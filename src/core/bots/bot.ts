import type { Input } from '../input';
import type { Scene } from '../scene';

/** Sees only the scene and sends ordinary input, once for each tick of play. */
export type Bot = (scene: Scene) => Input;

/** How much a bot risks, in a mode that lets it choose. */
export type Policy = 'careful' | 'usual' | 'bold';

/** Times are in seconds, and errors are standard deviations. */
export interface Skill {
  reaction: number;
  /** Pointer travel, by Fitts's law. */
  secondsPerBit: number;
  /** A share of the field's width. */
  aimError: number;
  timingError: number;
  headingErrorDegrees: number;
}

/** Assumptions, not measurements of people. */
export const SKILLS = {
  novice: {
    reaction: 0.45,
    secondsPerBit: 0.2,
    aimError: 0.02,
    timingError: 0.07,
    headingErrorDegrees: 15,
  },
  regular: {
    reaction: 0.3,
    secondsPerBit: 0.15,
    aimError: 0.013,
    timingError: 0.05,
    headingErrorDegrees: 10,
  },
  expert: {
    reaction: 0.2,
    secondsPerBit: 0.1,
    aimError: 0.008,
    timingError: 0.03,
    headingErrorDegrees: 5,
  },
} as const satisfies Record<string, Skill>;
