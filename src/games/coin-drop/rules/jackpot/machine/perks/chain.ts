// Chain reactions: one grab takes much more than its coin.
import { changeWithin, scatter } from '../change';
import { orderSweep } from '../hauls';
import type { Perk } from './perk';

const LANE_REACH = 130;
const BURST = { reach: 430, takesCoins: true, ticksToWait: 7 };
const TIP = { reach: 190, ticksToWait: 4, most: 2 };
const BIG_HAUL = 4;
/** The magnet is seen to fire for no less. */
const NOTABLE_PIECES = 3;

export const CHAIN = {
  firecracker: {
    price: 1,
    powers: [2, 3, 4],
    onTake({ machine }, { power }, haul, { kind, at }) {
      if (kind !== 'roman') return undefined;
      orderSweep(machine, haul, { ...BURST, at, times: power });
      return at;
    },
  },

  lightning: {
    price: 1,
    powers: [3, 2, 1],
    onGrab({ machine }, own, haul) {
      if (++own.count % own.power !== 0) return undefined;
      const { at } = haul;
      orderSweep(machine, haul, { at, reach: LANE_REACH, isLane: true, takesCoins: true });
      return at;
    },
  },

  domino: {
    price: 1,
    powers: [3, 6, 12],
    onTake({ machine }, { power }, haul, { kind, at, sweep }) {
      if (kind !== 'change' || !sweep || sweep.hops > power) return undefined;
      if (sweep.hops < power) orderSweep(machine, haul, { ...TIP, at, hops: sweep.hops + 1 });
      return sweep.hops === 1 ? at : undefined;
    },
  },

  magnet: {
    price: 1,
    powers: [80, 120, 160],
    onOpen({ machine }, { power }) {
      machine.reach *= 1 + power / 100;
      return undefined;
    },
    onGrab({ machine }, _, { at }) {
      const drawn = changeWithin(machine, { at, reach: machine.reach });
      return drawn.length >= NOTABLE_PIECES ? at : undefined;
    },
  },

  snowball: {
    price: 1.2,
    powers: [10, 14, 18],
    onHaul(_, { power }, haul) {
      if (haul.count < 2) return undefined;
      haul.factor *= 1 + (power * haul.count) / 100;
      return haul.at;
    },
  },

  popcorn: {
    price: 1,
    powers: [8, 12, 16],
    onHaul({ machine }, { power }, { at, count }) {
      if (count < BIG_HAUL) return undefined;
      scatter(machine, at, power, 18, 12);
      return at;
    },
  },
} satisfies Record<string, Perk>;
