import type { Cabinet, Mode, TableInfo } from '../../core/cabinet';
import { inSeconds } from '../../core/message';
import cabinet from './art/cabinet.svg';
import cat from '../shared/cast/cat-sit.svg';
import coin from './art/coin.svg';
import explosive from '../shared/cast/explosive.svg';
import cheer from '../shared/cast/hero-cheer.svg';
import dazed from '../shared/cast/hero-dazed.svg';
import pothole from './art/pothole.svg';
import { FIELD, type DifficultyId } from './rules/tuning';

function difficulty(id: DifficultyId, medals: TableInfo['medals']): Mode {
  return {
    id,
    schemes: ['steering'],
    kinds: [
      { kind: 'coin', role: 'reward', picture: coin, timbre: 'bell' },
      { kind: 'explosive', role: 'hazard', picture: explosive, timbre: 'buzz' },
      { kind: 'cat', role: 'hazard', picture: cat, timbre: 'growl' },
      { kind: 'pothole', role: 'hazard', picture: pothole, timbre: 'knock' },
    ],
    tieBreaks: [{ id: 'timeLeft', show: (seconds, extra) => inSeconds(seconds, 1 + extra) }],
    versions: [{ tables: [{ medals }], load: async () => (await import('./classic')).gameOn(id) }],
  };
}

export const coinCollector: Cabinet = {
  id: 'coin-collector',
  place: 2,
  field: FIELD,
  readouts: 'beside',
  modes: [
    difficulty('easy', [130, 270, 360]),
    difficulty('medium', [210, 300, 370]),
    difficulty('hard', [310, 370, 430]),
  ],
  difficulties: ['easy', 'medium', 'hard'],
  dailyMode: 'medium',
  offersRepeat: true,
  pictures: { cabinet, won: cheer, lost: dazed },
};
