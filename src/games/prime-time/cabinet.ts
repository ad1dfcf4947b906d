import * as v from 'valibot';
import type { Cabinet, Mode, RulesVersion, TableInfo } from '../../core/cabinet';
import { itemAt } from '../../core/lists';
import { figure } from '../../core/message';
import pigHappy from '../shared/cast/pig-happy.svg';
import pigHurt from '../shared/cast/pig-hurt.svg';
import cabinet from './art/cabinet.svg';
import { MISSIONS } from './missions';
import { DAY_RULES } from './dayRules/goals';
import { RIVALS } from './rivals/ladder';
import type { FormatId } from './rules/formats';
import { FIELD } from './rules/tuning';
import { VERSIONS, type Version } from './rules/versions';

function parametersOf(id: FormatId, { microgames }: Version): RulesVersion['parameters'] {
  if (id === 'practice')
    return {
      schema: v.strictObject({ round: v.picklist(microgames) }),
      fromByte: (byte) => ({ round: itemAt(microgames, byte % microgames.length) }),
    };
  if (id === 'turn')
    return {
      schema: v.strictObject({
        turnsBefore: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255)),
      }),
      fromByte: (turnsBefore) => ({ turnsBefore }),
    };
  return undefined;
}

function mode(id: FormatId, medals: TableInfo['medals']): Mode {
  const [first, ...later] = VERSIONS;
  const rulesVersion = (version: Version): RulesVersion => ({
    tables: [{ medals }],
    parameters: parametersOf(id, version),
    dayRules: id === 'classic' && version === first ? DAY_RULES : undefined,
    load: async (parameters) => (await import('./game')).gameIn(id, version, parameters),
  });
  return {
    id,
    isEndless: id === 'classic',
    rivals: id === 'classic' ? RIVALS : undefined,
    menu: id === 'classic' ? 'main' : 'none',
    schemes: ['picking', 'button', 'steering'],
    kinds: [
      { kind: 'target', role: 'reward', timbre: 'bell' },
      { kind: 'danger', role: 'hazard', timbre: 'buzz' },
    ],
    tieBreaks: [{ id: 'bestStreak', show: figure }],
    versions: [rulesVersion(first), ...later.map(rulesVersion)],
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
  letterKeys: 'move',
  layout: 'stream',
  rounds: { practiceMode: 'practice', turnMode: 'turn' },
  missions: MISSIONS,
  prizeSlots: ['hat', 'costume'],
  pictures: { cabinet, won: pigHappy, lost: pigHurt },
};
