// Combo: a streak that climbs higher, and pays more.
import { isFever, multiplierOf, STEPS } from '../../../../../shared/rules/combo';
import { scatter } from '../change';
import { TOP } from './parts';
import type { Perk } from './perk';

/** The grabs from each of the ladder's steps to the next. */
const RUNG = 4;

export const COMBO = {
  ladder: {
    price: 1.1,
    powers: [6, 8, 9],
    onOpen({ combo }, { power }) {
      combo.steps = Array.from({ length: power }, (_, step) => step * RUNG);
      return undefined;
    },
    onEvent: (_, __, event) =>
      event.type === 'comboRose' && event.multiplier > STEPS.length ? TOP : undefined,
  },

  thermometer: {
    price: 1,
    powers: [18, 14, 11],
    onOpen({ combo }, { power }) {
      combo.feverStreak = power;
      return undefined;
    },
    onEvent: (_, __, { type }) => (type === 'feverBegan' ? TOP : undefined),
  },

  net: {
    price: 1,
    powers: [3, 5, 8],
    onMishap({ combo }, own, mishap, at) {
      const hasCost = combo.streak > 0 && !isFever(combo);
      if (mishap === 'leaf' || !hasCost || own.count >= own.power) return undefined;
      own.count++;
      return at;
    },
  },

  encore: {
    price: 0.9,
    powers: [3, 4, 5],
    factor: ({ combo }, { power }) => (isFever(combo) ? power : 1),
  },

  drumroll: {
    price: 1,
    powers: [3, 4, 5],
    onGrab({ machine, combo }, { power }, { at }) {
      scatter(machine, { x: at.x, y: 0 }, power * multiplierOf(combo), 12, 0);
      return at;
    },
  },
} satisfies Record<string, Perk>;
