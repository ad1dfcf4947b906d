import {
  dayRuleOf,
  startOf,
  type Cabinet,
  type KindInfo,
  type Mode,
  type RulesVersion,
  type TableInfo,
} from '../../core/cabinet';
import { figure, inSeconds } from '../../core/message';
import cat from '../shared/cast/cat-sit.svg';
import explosive from '../shared/cast/explosive.svg';
import cheer from '../shared/cast/hero-cheer.svg';
import dazed from '../shared/cast/hero-dazed.svg';
import cabinet from './art/cabinet.svg';
import coin from './art/coin.svg';
import ambusher from './art/night/ambusher.svg';
import cart from './art/night/cart.svg';
import cheese from './art/night/cheese.svg';
import fleeing from './art/night/fleeing-1.svg';
import follower from './art/night/follower-1.svg';
import gate from './art/night/gate.svg';
import gem from './art/night/gem.svg';
import searchlight from './art/night/searchlight.svg';
import slick from './art/night/slick.svg';
import pothole from './art/pothole.svg';
import { MISSIONS } from './missions';
import { DAY_RULES } from './dayRules/goals';
import { RIVALS } from './rivals/ladder';
import { FIELD, MEDALS, type DifficultyId } from './rules/tuning';

const COIN: KindInfo = { kind: 'coin', role: 'reward', picture: coin, timbre: 'bell' };
const EXPLOSIVE: KindInfo = {
  kind: 'explosive',
  role: 'hazard',
  picture: explosive,
  timbre: 'buzz',
};

function difficulty(id: DifficultyId, firstMedals: TableInfo['medals']): Mode {
  const version = (number: 1 | 2, medals: TableInfo['medals']): RulesVersion => ({
    tables: [{ medals }],
    load: async () => (await import('./classic')).gameOn(id, number),
  });
  return {
    id,
    menu: 'main',
    schemes: ['steering'],
    kinds: [
      COIN,
      EXPLOSIVE,
      { kind: 'cat', role: 'hazard', picture: cat, timbre: 'growl' },
      { kind: 'pothole', role: 'hazard', picture: pothole, timbre: 'knock' },
    ],
    tieBreaks: [{ id: 'timeLeft', show: (seconds, extra) => inSeconds(seconds, 1 + extra) }],
    versions: [version(1, firstMedals), version(2, MEDALS[id])],
  };
}

const night: Mode = {
  id: 'night',
  menu: 'extra',
  isEndless: true,
  rivals: RIVALS,
  schemes: ['steering'],
  kinds: [
    COIN,
    { kind: 'gem', role: 'reward', picture: gem, timbre: 'flute' },
    { kind: 'cheese', role: 'reward', picture: cheese, timbre: 'pluck' },
    { kind: 'fleeing', role: 'reward', picture: fleeing, timbre: 'squeak' },
    { kind: 'gate', role: 'reward', picture: gate, timbre: 'horn' },
    { kind: 'patroller', role: 'hazard', picture: cat, timbre: 'growl' },
    { kind: 'follower', role: 'hazard', picture: follower, timbre: 'mew' },
    { kind: 'ambusher', role: 'hazard', picture: ambusher, timbre: 'hiss' },
    EXPLOSIVE,
    { kind: 'cart', role: 'hazard', picture: cart, timbre: 'knock' },
    { kind: 'slick', role: 'hazard', picture: slick, timbre: 'drip' },
    { kind: 'searchlight', role: 'hazard', picture: searchlight, timbre: 'siren' },
  ],
  tieBreaks: [{ id: 'maps', show: figure }],
  versions: [
    {
      tables: [{ medals: [5000, 15_000, 30_000] }],
      load: async () => (await import('./night')).nightRun(1, 1),
    },
    {
      tables: [{ medals: [12_000, 48_000, 120_000] }],
      laterStarts: [4, 8],
      dayRules: DAY_RULES,
      load: async (parameters) =>
        (await import('./night')).nightRun(2, startOf(parameters), dayRuleOf(parameters)),
    },
  ],
};

export const coinCollector: Cabinet = {
  id: 'coin-collector',
  place: 2,
  field: FIELD,
  readouts: 'beside',
  modes: [
    difficulty('easy', [130, 270, 360]),
    difficulty('medium', [210, 300, 370]),
    difficulty('hard', [310, 370, 430]),
    night,
  ],
  dailyMode: 'medium',
  letterKeys: 'move',
  layout: 'map',
  missions: MISSIONS,
  prizeSlots: ['hat', 'costume', 'character', 'trail', 'shower', 'tune'],
  pictures: { cabinet, won: cheer, lost: dazed },
};
