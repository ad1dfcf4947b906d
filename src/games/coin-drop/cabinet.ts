import { dayRuleOf, type Cabinet, type Mode } from '../../core/cabinet';
import { inSeconds, percent } from '../../core/message';
import canadian from '../shared/cast/canadian.svg';
import pigHappy from '../shared/cast/pig-happy.svg';
import pigHurt from '../shared/cast/pig-hurt.svg';
import roman from '../shared/cast/roman.svg';
import us from '../shared/cast/us.svg';
import cabinet from './art/cabinet.svg';
import clock from './art/clock.svg';
import bag from './art/jackpot/bag.svg';
import link from './art/jackpot/link.svg';
import change from './art/machine/loose-change.svg';
import { MISSIONS } from './missions';
import { DAY_RULES } from './dayRules/goals';
import { RIVALS } from './rivals/ladder';
import { FIELD } from './rules/tuning';

const common: Omit<Mode, 'id' | 'menu' | 'versions'> = {
  schemes: ['lanes'],
  kinds: [
    { kind: 'us', role: 'reward', picture: us, timbre: 'bell' },
    { kind: 'roman', role: 'reward', picture: roman, timbre: 'flute' },
    { kind: 'clock', role: 'reward', picture: clock, timbre: 'pluck' },
    { kind: 'canadian', role: 'hazard', picture: canadian, timbre: 'buzz' },
  ],
  tieBreaks: [
    { id: 'accuracy', show: percent },
    { id: 'grabTime', show: (quickness, extra) => inSeconds(Math.abs(quickness), 2 + extra) },
  ],
};

export const coinDrop: Cabinet = {
  id: 'coin-drop',
  place: 1,
  field: FIELD,
  readouts: 'beside',
  modes: [
    {
      ...common,
      id: 'classic',
      menu: 'main',
      versions: [
        {
          tables: [
            { medals: [500, 850, 1150] },
            { level: 1, medals: [100, 200, 280] },
            { level: 2, medals: [150, 280, 390] },
            { level: 3, medals: [200, 350, 490] },
          ],
          load: async () => (await import('./classic')).game,
        },
      ],
    },
    {
      ...common,
      id: 'jackpot',
      menu: 'extra',
      isEndless: true,
      hasTray: true,
      rivals: RIVALS,
      kinds: [
        ...common.kinds.map((one) => (one.kind === 'clock' ? { ...one, isRetired: true } : one)),
        { kind: 'change', role: 'reward', picture: change, timbre: 'squeak' },
        { kind: 'bag', role: 'reward', picture: bag, timbre: 'knock' },
        { kind: 'link', role: 'reward', picture: link, timbre: 'drip' },
      ],
      versions: [
        {
          tables: [{ medals: [600, 1500, 3000] }],
          load: async () => (await import('./jackpotV1')).game,
        },
        {
          tables: [{ medals: [1000, 7000, 30_000] }],
          load: async () => (await import('./jackpotV2')).game,
        },
        {
          tables: [{ medals: [2000, 20_000, 300_000] }],
          dayRules: DAY_RULES,
          load: async (parameters) =>
            (await import('./jackpotV3')).gameUnder(dayRuleOf(parameters)),
        },
      ],
    },
  ],
  dailyMode: 'classic',
  letterKeys: 'move',
  layout: 'stream',
  missions: MISSIONS,
  prizeSlots: ['hat', 'costume', 'shower', 'set', 'tune'],
  pictures: { cabinet, won: pigHappy, lost: pigHurt },
};
