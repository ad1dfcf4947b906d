import { sum } from '../../../../../core/math';
import type { Message } from '../../../../../core/message';
import { startStream } from '../../../../../core/random';
import type { Counter } from '../../../../shared/rules/counts';
import { FIELD } from '../../tuning';
import type { PerkWorks } from '../machine/hooks';
import { PERKS, type HeldPerk, type PerkId } from '../machine/perks/index';
import type { Machine, MachineEvent } from '../machine/state';
import { halfOf, type Jackpot, type JackpotEvent } from '../state';
import type { Twist, WavePlan } from '../tuning';
import type { Wave } from '../wave';
import { setIn } from './families';
import { BARE_MACHINE, BONUS, drizzleOf, planOfWave } from './tuning';

/** A perk that is not held, or another star for one that is. */
export interface Offer {
  id: PerkId;
  stars: number;
  price: number;
}

/** Nothing is bought or sold until the player plays on. */
export interface Shop {
  offers: Offer[];
  twists: Twist[];
  /** The index of the offer that is picked. */
  picked: number | null;
  /** The slot that would be sold to make room. */
  selling: number;
}

/** Between waves the pig sells perks, from which the player builds a machine. */
export interface ShopGame extends Jackpot {
  perks: HeldPerk[];
  machine: Machine;
  shop: Shop | null;
  /** A twist that the rule of the day brings to every wave. */
  fixture?: Twist;
  counts: Counter;
}

/** The events that earlier versions do not have. */
export type PerkEvent =
  MachineEvent | { type: 'shopOpened' | 'picked' } | { type: 'bought'; perk: PerkId; say: Message };

export type ShopEvent = JackpotEvent | PerkEvent;

export function createMachine(
  seed: number,
  { number, twists }: Wave,
  perks: readonly HeldPerk[],
): Machine {
  return {
    ...BARE_MACHINE,
    stream: startStream(seed, `machine ${number}`),
    nextId: 1,
    drizzle: drizzleOf(number),
    brewing: 0,
    factor: (1 + sum(twists.map((twist) => BONUS[twist])) / 100) * (1 + setIn(perks).bonus / 100),
    change: [],
    sweeps: [],
    hauls: [],
    traces: [],
    bounced: [],
    mouse: { x: FIELD.width / 2, way: 0, sack: 0 },
  };
}

export function worksOf(game: ShopGame, events: ShopEvent[] = []): PerkWorks {
  const { wave, combo, machine, pot, perks } = game;
  return { wave, combo, machine, pot, perks, events };
}

export function planWith(perks: readonly HeldPerk[], wave: number): WavePlan {
  return perks.reduce(
    (plan, { id, power }) => PERKS[id].plan?.(plan, power) ?? plan,
    planOfWave(wave),
  );
}

/** What is left of the pot if a wave is failed, or left. */
export function safeOf({ pot, perks }: Pick<ShopGame, 'pot' | 'perks'>): number {
  const percents = perks.flatMap(({ id, power }) => PERKS[id].keeps?.(power) ?? []);
  return Math.max(halfOf(pot), ...percents.map((percent) => Math.floor((pot * percent) / 100)));
}
