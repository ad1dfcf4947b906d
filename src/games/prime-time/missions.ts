import type { MissionInfo } from '../../core/cabinet';
import microphone from './art/microphone.svg';
import tick from './art/tick.svg';
import topHat from './art/top-hat.svg';

export const MISSIONS: readonly MissionInfo[] = [
  { id: 'rounds', mode: 'classic', count: 'roundsWon', goal: 3, picture: microphone },
  { id: 'streak', mode: 'classic', count: 'bestStreak', goal: 5, picture: tick },
  { id: 'longStreak', mode: 'classic', count: 'bestStreak', goal: 15, picture: topHat },
];
