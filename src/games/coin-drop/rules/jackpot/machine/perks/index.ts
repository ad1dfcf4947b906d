import { itemAt } from '../../../../../../core/lists';
import { BANK } from './bank';
import { CHAIN } from './chain';
import { COMBO } from './combo';
import { DANGER } from './danger';
import { MINT } from './mint';
import type { Perk, Working } from './perk';

const ALL = { ...CHAIN, ...MINT, ...DANGER, ...COMBO, ...BANK };

export type PerkId = keyof typeof ALL;
export const PERKS: Readonly<Record<PerkId, Perk>> = ALL;

/** A perk in one of the player's slots. */
export interface HeldPerk extends Working {
  id: PerkId;
  stars: number;
  /** All that was paid for it, half of which a sale gives back. */
  paid: number;
}

export function powerOf(id: PerkId, stars: number): number {
  return itemAt(PERKS[id].powers, stars - 1);
}
