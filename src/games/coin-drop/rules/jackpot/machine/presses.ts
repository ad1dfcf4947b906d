import { distance, type Point } from '../../../../../core/geometry';
import { placeOf, type Press } from '../../../../../core/input';
import { remove } from '../../../../../core/lists';
import { breakCombo } from '../../../../shared/rules/combo';
import { addCounts } from '../../../../shared/rules/counts';
import { FIELD } from '../../tuning';
import type { Coin } from '../coin';
import { coinUnder, collect, grab, penalise } from '../grab';
import { addCoin } from './gathering';
import { openHaul, orderSweep } from './hauls';
import { callPerks, isSpared, overhear, type PerkWorks } from './hooks';
import { factorAt } from './prospects';
import { isOnTrace, leaveTrace } from './traces';

/** A press this near to a piece of change picks it up. */
const PICK_UP_REACH = 32;

function takeByHand(works: PerkWorks, coin: Coin, at: Point): void {
  const { wave, combo, machine } = works;
  // The factors are those of the picture that was pressed, before a fever changes it.
  const factor = factorAt(works, at);
  callPerks(works, (perk, own) => ((perk.factor?.(works, own, at) ?? 1) > 1 ? at : undefined));
  overhear(works, (events) => collect(wave, combo, coin, at, events));
  leaveTrace(machine, coin, 'hand');
  const haul = openHaul(works, at);
  haul.factor *= factor;
  orderSweep(machine, haul, { at, reach: machine.reach });
  addCoin(works, haul, coin, at);
  callPerks(works, (perk, own) => perk.onGrab?.(works, own, haul));
}

/** It is no grab and no miss, and sets nothing off, so that quick clicking gains next to nothing. */
function pickUpChange(works: PerkWorks, at: Point): boolean {
  const { wave, machine } = works;
  const piece = machine.change.find((one) => distance(one, at) <= PICK_UP_REACH);
  if (!piece) return false;
  remove(machine.change, piece);
  addCounts(wave.tally.taken, { change: 1 });
  const { changeDollars: dollars, factor } = machine;
  Object.assign(openHaul(works, at), { count: 1, dollars, factor });
  return true;
}

export function judge(works: PerkWorks, press: Press): void {
  const place = placeOf(press, FIELD);
  const { wave, combo } = works;
  const coin = coinUnder(wave, press);
  if (!coin && (pickUpChange(works, place) || isOnTrace(works.machine, place))) return;
  const at = grab(wave, coin, press);
  if (coin?.role === 'reward') {
    takeByHand(works, coin, at);
    return;
  }
  const isLeaf = coin?.kind === 'canadian';
  const spared = isSpared(works, isLeaf ? 'leaf' : 'miss', at);
  // A leaf takes the money that is on its way as well.
  if (isLeaf && !spared) for (const haul of works.machine.hauls) haul.dollars = 0;
  overhear(works, (events) => {
    if (!(spared && isLeaf)) penalise(wave, coin, at, events);
    if (!spared) breakCombo(combo, events);
  });
}
