import type { RivalInfo } from '../../../core/cabinet';
import { SKILLS } from '../../../core/bots/bot';

const { novice, regular, expert } = SKILLS;

export const RIVALS: readonly RivalInfo[] = [
  { character: 'decoy', goal: 7000, skill: novice, policy: 'careful' },
  { character: 'pig', goal: 18_000, skill: { ...regular, reaction: 0.36 }, policy: 'bold' },
  { character: 'tin', goal: 42_000, skill: { ...expert, reaction: 0.34 }, policy: 'usual' },
  { character: 'origami', goal: 85_000, skill: { ...regular, reaction: 0.15 }, policy: 'usual' },
  {
    character: 'cat',
    goal: 150_000,
    skill: {
      ...expert,
      reaction: 0.16,
      secondsPerBit: 0.08,
      aimError: 0.006,
      timingError: 0.02,
      headingErrorDegrees: 3,
    },
    policy: 'bold',
  },
];
