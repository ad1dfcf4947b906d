import type { MissionInfo } from '../../core/cabinet';
import coin from './art/coin.svg';
import cheese from './art/night/cheese.svg';
import gate from './art/night/gate.svg';

export const MISSIONS: readonly MissionInfo[] = [
  { id: 'coins', mode: 'easy', count: 'taken.coin', goal: 8, picture: coin },
  { id: 'gate', mode: 'night', count: 'maps', goal: 1, picture: gate },
  { id: 'cheese', mode: 'night', count: 'taken.cheese', goal: 1, picture: cheese },
];
