import type { RivalInfo } from '../../../core/cabinet';
import { SKILLS } from '../../../core/bots/bot';

const { regular, expert } = SKILLS;

export const RIVALS: readonly RivalInfo[] = [
  {
    character: 'rubber',
    goal: 500,
    skill: { ...regular, reaction: 0.55, secondsPerBit: 0.2 },
    policy: 'careful',
  },
  {
    character: 'decoy',
    goal: 2000,
    skill: { ...regular, secondsPerBit: 0.24, aimError: 0.008 },
    policy: 'careful',
  },
  { character: 'mouse', goal: 20_000, skill: { ...expert, aimError: 0.018 }, policy: 'usual' },
  {
    character: 'cat',
    goal: 150_000,
    skill: { ...expert, reaction: 0.28, secondsPerBit: 0.07 },
    policy: 'usual',
  },
  {
    character: 'roman',
    goal: 1_000_000,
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
