import type { MissionInfo } from '../../core/cabinet';
import origami from '../shared/cast/origami-0.svg';
import rubber from '../shared/cast/rubber-1.svg';
import tin from '../shared/cast/tin-1.svg';

export const MISSIONS: readonly MissionInfo[] = [
  { id: 'rubberDucks', mode: 'classic', count: 'taken.large', goal: 8, picture: rubber },
  { id: 'origamiDucks', mode: 'classic', count: 'taken.small', goal: 8, picture: origami },
  { id: 'lineOfThree', mode: 'carnival', count: 'longestLine', goal: 3, picture: tin },
];
