// Banking: money that comes slowly, and stays.
import { clamp, minBy } from '../../../../../../core/math';
import { TICKS_PER_SECOND } from '../../../../../../core/time';
import { FIELD } from '../../../tuning';
import { changeWithin, dropCloud } from '../change';
import { openHaul, orderSweep } from '../hauls';
import type { Machine } from '../state';
import { everySecond, pay, TOP } from './parts';
import type { Perk } from './perk';

export const MOUSE = { y: FIELD.height - 55, reach: 85 };

/** It runs for the lowest piece that it can get to in time. */
function runMouse({ mouse, change }: Machine, speed: number): void {
  const next = minBy(change, ({ x, y, vy }) => {
    const ticksToRun = (Math.abs(x - mouse.x) - MOUSE.reach) / speed;
    return vy > 0 && ticksToRun < (FIELD.height - y) / vy ? -y : Infinity;
  });
  const stride = clamp((next?.x ?? mouse.x) - mouse.x, -speed, speed);
  mouse.x += stride;
  mouse.way = Math.abs(stride) < speed ? 0 : Math.sign(stride);
}

export const BANK = {
  interest: {
    price: 1.2,
    powers: [12, 18, 25],
    onClose(works, { power }) {
      // The combo does not multiply it, or the pot could outgrow every goal.
      pay(works, TOP, (works.pot * power) / 100).factor = 1;
      return TOP;
    },
  },

  safe: {
    price: 0.7,
    powers: [70, 80, 90],
    keeps: (power) => power,
    onTick: ({ wave }) => (wave.tick === 1 ? TOP : undefined),
  },

  mouse: {
    price: 1,
    powers: [9, 14, 20],
    onTick(works, { power }) {
      const { machine } = works;
      const { mouse, hauls } = machine;
      runMouse(machine, power);
      const area = { at: { x: mouse.x, y: MOUSE.y }, reach: MOUSE.reach };
      if (changeWithin(machine, area).length === 0) return undefined;
      // It hands in its sack once a second.
      const sack = hauls.find(({ id }) => id === mouse.sack);
      const haul = sack ?? openHaul(works, area.at, TICKS_PER_SECOND);
      mouse.sack = haul.id;
      haul.at = area.at;
      orderSweep(machine, haul, area);
      return sack ? undefined : area.at;
    },
  },

  nestEgg: {
    price: 1,
    powers: [12, 20, 30],
    factor: (_, { power, waves }) => 1 + (power * waves) / 100,
  },

  dividend: {
    price: 0.9,
    powers: [2, 3, 4],
    onTick({ wave, machine, pot }, { power }) {
      if (!everySecond(wave)) return undefined;
      return { ...dropCloud(machine, power * String(pot).length), y: TOP.y };
    },
  },
} satisfies Record<string, Perk>;
