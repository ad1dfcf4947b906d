import { itemAt } from '../../../core/lists';
import type { Scenery } from '../../../core/view';
import island from '../art/sets/island.svg';
import vault from '../art/sets/vault.svg';
import stage from '../art/stage.svg';

const box = { x: -1100, y: -700, width: 3200, height: 2600 };

export const STAGE: Scenery = { url: stage, box };

/** The show's sets, in the order in which it reaches them. */
export const SETS = [
  STAGE,
  { url: island, box, isLate: true },
  { url: vault, box, isLate: true },
] as const satisfies readonly Scenery[];

/** Counted from 1, and round again after the last. */
export function setOf(level: number): Scenery {
  return itemAt<Scenery>(SETS, (level - 1) % SETS.length);
}
