// Carries out the sweeps that have been ordered, and pays the hauls.
import { isInside, type Point } from '../../../../../core/geometry';
import { remove } from '../../../../../core/lists';
import { addCounts } from '../../../../shared/rules/counts';
import { FIELD } from '../../tuning';
import { dollarsOf, placeOfCoin, type Coin } from '../coin';
import { collect } from '../grab';
import { changeWithin } from './change';
import { isInArea } from './hauls';
import { callPerks, overhear, type PerkWorks } from './hooks';
import type { Haul, Sweep } from './state';
import { leaveTrace } from './traces';

export function addCoin(works: PerkWorks, haul: Haul, coin: Coin, at: Point, sweep?: Sweep): void {
  haul.count++;
  haul.dollars += dollarsOf(coin) * (sweep?.times ?? 1);
  callPerks(works, (perk, own) => perk.onTake?.(works, own, haul, { kind: coin.kind, at, sweep }));
}

function carryOut(works: PerkWorks, sweep: Sweep, haul: Haul): void {
  const { wave, combo, machine } = works;
  const pieces = changeWithin(machine, sweep).slice(0, sweep.most);
  const places = pieces.map(({ x, y }) => ({ x, y }));
  if (pieces.length > 0 || sweep.takesCoins)
    works.events.push({ type: 'swept', sweep, pieces: places });
  for (const piece of pieces) remove(machine.change, piece);
  if (pieces.length > 0) addCounts(wave.tally.taken, { change: pieces.length });
  haul.count += pieces.length;
  haul.dollars += pieces.length * machine.changeDollars * sweep.times;
  for (const at of places)
    callPerks(works, (perk, own) => perk.onTake?.(works, own, haul, { kind: 'change', at, sweep }));

  if (!sweep.takesCoins) return;
  const isThere = (coin: Coin): boolean =>
    coin.role === 'reward' && coin.shown === 1 && isInside(coin, FIELD) && isInArea(sweep, coin);
  for (const coin of wave.falling.filter(isThere)) {
    const at = placeOfCoin(coin);
    remove(wave.falling, coin);
    leaveTrace(machine, coin, 'machine');
    overhear(works, (events) => collect(wave, combo, coin, at, events));
    addCoin(works, haul, coin, at, sweep);
  }
}

function payOut(works: PerkWorks, haul: Haul): void {
  callPerks(works, (perk, own) => perk.onHaul?.(works, own, haul));
  const { at, factor } = haul;
  const amount = Math.round(haul.dollars * factor);
  works.wave.tally.score += amount;
  works.events.push({ type: 'hauled', at, amount });
}

/** Carries out the sweeps that are due, and pays the hauls that have nothing more to come. */
export function stepHauls(works: PerkWorks): void {
  const { machine } = works;
  const due = machine.sweeps.filter((sweep) => sweep.ticksToWait-- <= 0);
  for (const sweep of due) {
    remove(machine.sweeps, sweep);
    const haul = machine.hauls.find(({ id }) => id === sweep.haulId);
    if (haul) carryOut(works, sweep, haul);
  }
  const isAwaited = ({ id }: Haul): boolean => machine.sweeps.some(({ haulId }) => haulId === id);
  const complete = machine.hauls.filter((haul) => haul.ticksOpen-- <= 0 && !isAwaited(haul));
  for (const haul of complete) {
    remove(machine.hauls, haul);
    payOut(works, haul);
  }
}
