import * as v from 'valibot';
import type { Cabinet, DayRules, Mode, RulesVersion, TableInfo } from '../../core/cabinet';
import { itemAt } from '../../core/lists';
import { figure } from '../../core/message';
import pigHappy from '../shared/cast/pig-happy.svg';
import pigHurt from '../shared/cast/pig-hurt.svg';
import cabinet from './art/cabinet.svg';
import { MISSIONS } from './missions';
import { DAY_RULES_1, DAY_RULES_2 } from './dayRules/goals';
import { RIVALS } from './rivals/ladder';
import type { FormatId } from './rules/formats';
import { FIELD } from './rules/tuning';
import { VERSION_1, VERSION_2, type Version } from './rules/versions';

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

/** A version of the rules, with what the shell measures its runs by. */
interface Season {
  version: Version;
  medals: Readonly<Record<FormatId, TableInfo['medals']>>;
  /** The plain daily show changes on the same day. */
  dayRules: DayRules;
}

const SEASON_1: Season = {
  version: VERSION_1,
  medals: { classic: [15, 40, 75], daily: [8, 10, 12], practice: [3, 9, 18], turn: [1, 1, 1] },
  dayRules: DAY_RULES_1,
};

const SEASON_2: Season = {
  version: VERSION_2,
  medals: { ...SEASON_1.medals, classic: [16, 42, 80] },
  dayRules: DAY_RULES_2,
};

function mode(id: FormatId): Mode {
  const rulesVersion = ({ version, medals, dayRules }: Season): RulesVersion => ({
    tables: [{ medals: medals[id] }],
    parameters: parametersOf(id, version),
    firstDay: id === 'daily' ? dayRules.firstDay : undefined,
    dayRules: id === 'classic' ? dayRules : undefined,
    load: async (parameters) => (await import('./game')).gameIn(id, version, parameters),
  });
  return {
    id,
    isEndless: id === 'classic',
    rivals: id === 'classic' ? RIVALS : undefined,
    menu: id === 'classic' ? 'main' : 'none',
    schemes: ['picking', 'button', 'holding', 'steering'],
    kinds: [
      { kind: 'target', role: 'reward', timbre: 'bell' },
      { kind: 'danger', role: 'hazard', timbre: 'buzz' },
    ],
    tieBreaks: [{ id: 'bestStreak', show: figure }],
    versions: [rulesVersion(SEASON_1), rulesVersion(SEASON_2)],
  };
}

export const primeTime: Cabinet = {
  id: 'prime-time',
  place: 4,
  field: FIELD,
  readouts: 'beside',
  modes: [mode('classic'), mode('daily'), mode('practice'), mode('turn')],
  dailyMode: 'daily',
  letterKeys: 'move',
  layout: 'stream',
  rounds: { practiceMode: 'practice', turnMode: 'turn' },
  missions: MISSIONS,
  prizeSlots: ['hat', 'costume'],
  pictures: { cabinet, won: pigHappy, lost: pigHurt },
};
