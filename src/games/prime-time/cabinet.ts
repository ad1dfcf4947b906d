import type { Cabinet, Mode, TableInfo } from '../../core/cabinet';
import { figure } from '../../core/message';
import pigHappy from '../shared/cast/pig-happy.svg';
import pigHurt from '../shared/cast/pig-hurt.svg';
import cabinet from './art/cabinet.svg';
import type { FormatId } from './rules/formats';
import { FIELD } from './rules/tuning';

function mode(id: FormatId, medals: TableInfo['medals']): Mode {
  return {
    id,
    isEndless: id === 'classic',
    isUnlisted: id !== 'classic',
    schemes: ['picking', 'button', 'steering'],
    kinds: [
      { kind: 'target', role: 'reward', timbre: 'bell' },
      { kind: 'danger', role: 'hazard', timbre: 'buzz' },
    ],
    tieBreaks: [{ id: 'bestStreak', show: figure }],
    versions: [{ tables: [{ medals }], load: async () => (await import('./game')).gameIn(id) }],
  };
}

export const primeTime: Cabinet = {
  id: 'prime-time',
  place: 4,
  field: FIELD,
  readouts: 'beside',
  modes: [
    mode('classic', [15, 40, 75]),
    mode('daily', [8, 10, 12]),
    mode('practice', [3, 9, 18]),
    mode('turn', [1, 1, 1]),
  ],
  dailyMode: 'daily',
  leadsDaily: true,
  practiceMode: 'practice',
  turnMode: 'turn',
  pictures: { cabinet, won: pigHappy, lost: pigHurt },
};
