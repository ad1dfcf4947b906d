import type { Point } from '../../../../../core/geometry';
import { multiplierAfter } from '../../../../shared/rules/combo';
import { dollarsOf, type Coin } from '../coin';
import { changeWithin } from './change';
import type { PerkWorks } from './hooks';
import { PERKS } from './perks/index';

/** What the perks multiply a grab at this place by. */
export function factorAt(works: PerkWorks, at: Point): number {
  return works.perks.reduce(
    (product, own) => product * (PERKS[own.id].factor?.(works, own, at) ?? 1),
    1,
  );
}

/** What grabbing a coin now would bring in before the combo. */
export function prospectOf(works: PerkWorks, coin: Coin): number {
  const { reach, changeDollars } = works.machine;
  const pieces = changeWithin(works.machine, { at: coin, reach }).length;
  // A bag's coins are still to be grabbed, each at a factor of its own.
  const contents = coin.kind === 'bag' ? coin.value : 0;
  return (dollarsOf(coin) + pieces * changeDollars) * factorAt(works, coin) + contents;
}

/** The same as money. Chain reactions can add to it. */
export function worthOf(works: PerkWorks, coin: Coin): number {
  const multiplier = multiplierAfter(works.combo, 1) * works.machine.factor;
  return Math.round(prospectOf(works, coin) * multiplier);
}
