import type { RivalInfo } from '../../../core/cabinet';
import { SKILLS } from '../../../core/bots/bot';

const { novice, regular, expert } = SKILLS;

export const RIVALS: readonly RivalInfo[] = [
  { character: 'decoy', goal: 14, skill: { ...novice, reaction: 0.52 }, policy: 'usual' },
  {
    character: 'tin',
    goal: 22,
    skill: { ...novice, reaction: 0.4, timingError: 0.02 },
    policy: 'usual',
  },
  {
    character: 'mouse',
    goal: 43,
    skill: { ...regular, reaction: 0.22, headingErrorDegrees: 18 },
    policy: 'usual',
  },
  {
    character: 'origami',
    goal: 84,
    skill: { ...expert, reaction: 0.25, aimError: 0.005 },
    policy: 'usual',
  },
  {
    character: 'pig',
    goal: 95,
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
