import type { RivalInfo } from '../../../core/cabinet';
import { SKILLS } from '../../../core/bots/bot';

const { novice, regular, expert } = SKILLS;

export const RIVALS: readonly RivalInfo[] = [
  { character: 'pig', goal: 7000, skill: novice, policy: 'careful' },
  { character: 'rubber', goal: 18_000, skill: { ...regular, aimError: 0.024 }, policy: 'usual' },
  { character: 'roman', goal: 85_000, skill: { ...regular, aimError: 0.009 }, policy: 'bold' },
  {
    character: 'mouse',
    goal: 330_000,
    skill: { ...expert, reaction: 0.17, aimError: 0.013 },
    policy: 'careful',
  },
  {
    character: 'tin',
    goal: 460_000,
    skill: {
      ...expert,
      reaction: 0.16,
      secondsPerBit: 0.08,
      aimError: 0.006,
      timingError: 0.02,
      headingErrorDegrees: 3,
    },
    policy: 'usual',
  },
];
