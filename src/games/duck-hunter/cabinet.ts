import type { Cabinet } from '../../core/cabinet';
import { percent } from '../../core/message';
import cabinet from './art/cabinet.svg';
import decoy from '../shared/cast/decoy-1.svg';
import end from './art/end.svg';
import origami from '../shared/cast/origami-0.svg';
import rubber from '../shared/cast/rubber-1.svg';
import start from './art/start.svg';
import tin from '../shared/cast/tin-1.svg';
import { FIELD } from './rules/tuning';

export const duckHunter: Cabinet = {
  id: 'duck-hunter',
  place: 3,
  field: FIELD,
  readouts: 'below',
  modes: [
    {
      id: 'classic',
      schemes: ['crosshair'],
      kinds: [
        { kind: 'large', role: 'reward', picture: rubber, timbre: 'flute' },
        { kind: 'medium', role: 'reward', picture: tin, timbre: 'bell' },
        { kind: 'small', role: 'reward', picture: origami, timbre: 'pluck' },
        { kind: 'decoy', role: 'hazard', picture: decoy, timbre: 'buzz' },
      ],
      tieBreaks: [{ id: 'accuracy', show: percent }],
      versions: [
        {
          tables: [{ medals: [400, 800, 1050] }],
          load: async () => (await import('./classic')).game,
        },
      ],
    },
  ],
  dailyMode: 'classic',
  quitsByKey: true,
  pictures: { cabinet, start, lost: end },
};
