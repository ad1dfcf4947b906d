import type { MissionInfo } from '../../core/cabinet';
import roman from '../shared/cast/roman.svg';
import us from '../shared/cast/us.svg';
import clock from './art/clock.svg';

export const MISSIONS: readonly MissionInfo[] = [
  { id: 'usCoins', mode: 'classic', count: 'taken.us', goal: 5, picture: us },
  { id: 'clock', mode: 'classic', count: 'taken.clock', goal: 1, picture: clock },
  { id: 'romanCoins', mode: 'classic', count: 'taken.roman', goal: 4, picture: roman },
];
