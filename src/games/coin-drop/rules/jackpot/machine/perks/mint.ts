// Minting: more change, and richer.
import { FIELD } from '../../../tuning';
import { canPay, placeOfCoin } from '../../coin';
import { isSheltering } from '../../twists/guards';
import { GRAVITY, scatter } from '../change';
import type { Perk } from './perk';

export const TRAMPOLINE_TOP = FIELD.height - 30;

export const MINT = {
  press: {
    price: 1,
    powers: [5, 9, 14],
    onGrab({ machine }, { power }, { at }) {
      scatter(machine, at, power, 14, 13);
      return at;
    },
  },

  pinball: {
    price: 0.7,
    powers: [3, 6, 10],
    fixture: 'pegs',
    onEvent({ machine }, { power }, event) {
      if (event.type !== 'bounced') return undefined;
      scatter(machine, event.at, power, 8, 4);
      return event.at;
    },
  },

  trampoline: {
    price: 0.9,
    powers: [30, 50, 80],
    onTick({ wave, machine }, { power }) {
      const speed = Math.sqrt((2 * GRAVITY * FIELD.height * power) / 100);
      for (const piece of machine.change) {
        if (piece.y < TRAMPOLINE_TOP || piece.hasBounced) continue;
        piece.hasBounced = true;
        piece.vy = -speed;
      }
      const coin = wave.falling.find(
        (one) =>
          one.y >= TRAMPOLINE_TOP &&
          one.vy > 0 &&
          canPay(one) &&
          !isSheltering(one) &&
          !machine.bounced.includes(one.id),
      );
      if (!coin) return undefined;
      machine.bounced.push(coin.id);
      coin.gravity = GRAVITY;
      coin.vy = -speed;
      return placeOfCoin(coin);
    },
  },

  sacks: {
    price: 1,
    powers: [10, 16, 24],
    fixture: 'bags',
    onTake({ machine }, { power }, _, { kind, at }) {
      if (kind !== 'bag') return undefined;
      scatter(machine, at, power, 14, 10);
      return at;
    },
  },

  polish: {
    price: 1.2,
    powers: [9, 16, 36],
    onOpen({ machine }, { power }) {
      machine.changeDollars = power;
      return undefined;
    },
    onTake: (_, own, __, { kind, at }) =>
      kind === 'change' && own.count++ % 10 === 0 ? at : undefined,
  },
} satisfies Record<string, Perk>;
