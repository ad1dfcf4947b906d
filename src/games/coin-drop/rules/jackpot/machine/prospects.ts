import { multiplierAfter } from '../../../../shared/rules/combo';
import { dollarsOf, type Coin } from '../coin';
import { changeWithin } from './change';
import type { PerkWorks } from './hooks';
import { PERKS } from './perks/index';

/** What grabbing a coin now would bring in before the combo, and the perks' part in that. */
export function prospectOf(works: PerkWorks, coin: Coin): { dollars: number; factor: number } {
  const { reach, changeDollars } = works.machine;
  const pieces = changeWithin(works.machine, { at: coin, reach }).length;
  const factor = works.perks.reduce(
    (product, own) => product * (PERKS[own.id].factor?.(works, own, coin) ?? 1),
    1,
  );
  // A bag's coins are still to be grabbed, each at a factor of its own.
  const contents = coin.kind === 'bag' ? coin.value : 0;
  return { dollars: (dollarsOf(coin) + pieces * changeDollars) * factor + contents, factor };
}

/** The same as money. Chain reactions can add to it. */
export function worthOf(works: PerkWorks, coin: Coin): number {
  const multiplier = multiplierAfter(works.combo, 1) * works.machine.factor;
  return Math.round(prospectOf(works, coin).dollars * multiplier);
}
