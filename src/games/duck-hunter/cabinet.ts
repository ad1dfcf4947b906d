import {
  dayRuleOf,
  startOf,
  type Cabinet,
  type KindInfo,
  type RulesVersion,
  type TableInfo,
} from '../../core/cabinet';
import { percent } from '../../core/message';
import decoy from '../shared/cast/decoy-1.svg';
import origami from '../shared/cast/origami-0.svg';
import rubber from '../shared/cast/rubber-1.svg';
import tin from '../shared/cast/tin-1.svg';
import cabinet from './art/cabinet.svg';
import balloon from './art/carnival/balloon.svg';
import golden from './art/carnival/golden-1.svg';
import weakPoint from './art/carnival/weak-point.svg';
import end from './art/end.svg';
import start from './art/start.svg';
import { MISSIONS } from './missions';
import { DAY_RULES } from './dayRules/goals';
import { RIVALS } from './rivals/ladder';
import { VERSION_1, VERSION_2, type Version } from './rules/carnival/versions';
import { FIELD } from './rules/tuning';

const KINDS: readonly KindInfo[] = [
  { kind: 'large', role: 'reward', picture: rubber, timbre: 'flute' },
  { kind: 'medium', role: 'reward', picture: tin, timbre: 'bell' },
  { kind: 'small', role: 'reward', picture: origami, timbre: 'pluck' },
  { kind: 'decoy', role: 'hazard', picture: decoy, timbre: 'buzz' },
];
const TIE_BREAKS = [{ id: 'accuracy', show: percent }] as const;

function carnival(version: Version, medals: TableInfo['medals']): RulesVersion {
  return {
    tables: [{ medals }],
    laterStarts: Object.keys(version.laterStart?.bonuses ?? {}).map(Number),
    load: async (parameters) =>
      (await import('./carnival')).gameOf(version, startOf(parameters), dayRuleOf(parameters)),
  };
}

export const duckHunter: Cabinet = {
  id: 'duck-hunter',
  place: 3,
  field: FIELD,
  readouts: 'below',
  modes: [
    {
      id: 'classic',
      menu: 'main',
      schemes: ['crosshair'],
      kinds: KINDS,
      tieBreaks: TIE_BREAKS,
      versions: [
        {
          tables: [{ medals: [400, 800, 1050] }],
          load: async () => (await import('./classic')).game,
        },
      ],
    },
    {
      id: 'carnival',
      menu: 'extra',
      isEndless: true,
      rivals: RIVALS,
      schemes: ['crosshair'],
      kinds: [
        ...KINDS,
        { kind: 'golden', role: 'reward', picture: golden, timbre: 'squeak' },
        { kind: 'balloon', role: 'reward', picture: balloon, timbre: 'drip' },
        { kind: 'weakPoint', role: 'reward', picture: weakPoint, timbre: 'knock' },
      ],
      tieBreaks: TIE_BREAKS,
      versions: [
        carnival(VERSION_1, [12_000, 35_000, 80_000]),
        { ...carnival(VERSION_2, [12_000, 100_000, 400_000]), dayRules: DAY_RULES },
      ],
    },
  ],
  dailyMode: 'classic',
  letterKeys: 'quit',
  layout: 'stream',
  missions: MISSIONS,
  prizeSlots: ['trail', 'crosshair', 'shower', 'tune'],
  pictures: { cabinet, start, lost: end },
};
