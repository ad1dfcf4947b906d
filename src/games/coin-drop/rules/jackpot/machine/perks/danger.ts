// Living dangerously: the maple leaves pay.
import { distance } from '../../../../../../core/geometry';
import { FIELD } from '../../../tuning';
import { placeOfCoin, type Coin } from '../../coin';
import type { Wave } from '../../wave';
import { scatter } from '../change';
import { everySecond, pay } from './parts';
import type { Perk } from './perk';

/** From a leaf's centre. */
export const SHAVE_REACH = 270;

function leavesIn({ falling }: Wave): Coin[] {
  return falling.filter(({ kind, y }) => kind === 'canadian' && y < FIELD.height);
}

export const DANGER = {
  autumn: {
    price: 0.9,
    powers: [20, 40, 70],
    plan: (plan) => ({ ...plan, canadian: plan.canadian * 2 }),
    onEvent(works, { power }, event) {
      if (event.type !== 'fell' || event.kind !== 'canadian') return undefined;
      return pay(works, { x: event.at.x, y: FIELD.height - 60 }, power).at;
    },
  },

  closeShave: {
    price: 1.1,
    powers: [3, 5, 7],
    factor: ({ wave }, { power }, at) =>
      leavesIn(wave).some((leaf) => distance(leaf, at) <= SHAVE_REACH) ? power : 1,
  },

  daredevil: {
    price: 1.1,
    powers: [35, 60, 90],
    factor: ({ wave }, { power }) => 1 + (power * leavesIn(wave).length) / 100,
  },

  shedding: {
    price: 0.9,
    powers: [5, 8, 12],
    onTick({ wave, machine }, { power }) {
      const leaves = everySecond(wave) ? leavesIn(wave).map(placeOfCoin) : [];
      for (const at of leaves) scatter(machine, at, power, 9, 3);
      return leaves[0];
    },
  },

  umbrella: {
    price: 0.6,
    powers: [20, 40, 70],
    onMishap({ machine }, own, mishap, at) {
      if (mishap !== 'leaf' || own.count++ > 0) return undefined;
      scatter(machine, at, own.power, 18, 12);
      return at;
    },
  },
} satisfies Record<string, Perk>;
