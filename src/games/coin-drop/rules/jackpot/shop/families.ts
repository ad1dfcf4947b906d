import { itemAt } from '../../../../../core/lists';
import { sum } from '../../../../../core/math';
import type { HeldPerk, PerkId } from '../machine/perks/index';
import { FAMILIES, SET_BONUS } from './tuning';

export type Family = (typeof FAMILIES)[number];

export function familyOf(id: PerkId): Family {
  return itemAt(
    FAMILIES.filter(({ perks }) => perks.includes(id)),
    0,
  );
}

export function heldOf(perks: readonly HeldPerk[], family: Family): HeldPerk[] {
  return perks.filter(({ id }) => family.perks.includes(id));
}

export function starsIn(perks: readonly HeldPerk[], family: Family): number {
  return sum(heldOf(perks, family).map(({ stars }) => stars));
}

/** The most perks of one family, and what they add to all money, in percent. */
export function setIn(perks: readonly HeldPerk[]): { size: number; bonus: number } {
  const size = Math.max(...FAMILIES.map((family) => heldOf(perks, family).length));
  return { size, bonus: itemAt(SET_BONUS, size) };
}
